import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { NameAliases } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded } from "../../../ui/feedback/states";
import { Form } from "../../../ui/forms/Form";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";

// Not words: one player's name.
const TWO_SPELLINGS = "Korchnoi, Viktor\nKortschnoj, Viktor";

interface Props {
  onSaved?: () => void;
  onClose: () => void;
}

/** Which names in the games are the reader's, and which are one person's. */
export function NamesDialog(props: Props) {
  const load = useLoad(() => call("library.aliases", {}), []);
  return (
    <Dialog title={t("Names and spellings")} onClose={props.onClose}>
      <Loaded load={load}>{(aliases) => <NamesForm {...props} aliases={aliases} />}</Loaded>
    </Dialog>
  );
}

function NamesForm({ aliases, onSaved, onClose }: Props & { aliases: NameAliases }) {
  const [groups, setGroups] = useState(aliases.groups.length > 0 ? aliases.groups : [[]]);

  async function save(field: (name: string) => string): Promise<void> {
    const lines = (name: string) =>
      field(name)
        .split(/[\r\n]+/)
        .filter((line) => line.trim());
    await call("library.setAliases", {
      mine: lines("own"),
      groups: groups.map((_, index) => lines(`group-${index}`)),
    });
    onSaved?.();
    onClose();
  }

  return (
    <Form submitLabel={t("Save")} onSubmit={save}>
      <p class="hint">
        {t("Put each spelling on its own line. Case, accents and the order of the words need no new line.")}
      </p>
      <Spellings name="own" label={t("My names in imported games")} names={aliases.mine} />
      {groups.map((names, index) => (
        <Spellings
          key={index}
          name={`group-${index}`}
          label={t("Spellings of another player")}
          names={names}
          example={TWO_SPELLINGS}
        />
      ))}
      <Button icon="plus" onClick={() => setGroups([...groups, []])}>
        {t("Add a player")}
      </Button>
    </Form>
  );
}

function Spellings({
  name,
  label,
  names,
  example,
}: {
  name: string;
  label: string;
  names: string[];
  example?: string;
}) {
  return (
    <label>
      <span class="label">{label}</span>
      <textarea
        name={name}
        rows={Math.max(2, names.length + 1)}
        defaultValue={names.join("\n")}
        placeholder={example}
        spellcheck={false}
      />
    </label>
  );
}
