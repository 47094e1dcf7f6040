import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { MemberList, MemberListRequest, RegisterFilled } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Problem } from "../../../ui/feedback/states";
import { FactList } from "../../../ui/figures/FactList";
import { Check } from "../../../ui/forms/Check";
import { Form } from "../../../ui/forms/Form";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { asText, ColumnsTaken, ListedPerson } from "../../classes/coach/ListedPeople";
import { Alphabet, ListFileButton, ListNotes } from "../../classes/coach/ListParts";

const MOST_SHOWN = 5;

interface Props {
  onSaved: () => void;
  onClose: () => void;
}

export function FillDialog({ onSaved, onClose }: Props) {
  const [text, setText] = useState("");
  const [list, setList] = useState<MemberList & { file?: string }>();
  const [isPrivate, setPrivate] = useState(false);
  const [filled, setFilled] = useState<RegisterFilled>();
  const reading = useAction();
  const read = (request: MemberListRequest) =>
    reading.run(async () => setList({ ...(await call("members.readList", request)), file: request.file }));

  async function save({ people }: MemberList): Promise<void> {
    setFilled(await call("members.fill", { people, isShared: !isPrivate }));
    onSaved();
  }

  function change({ people }: MemberList): void {
    if (list?.file) setText(asText(people));
    setList(undefined);
  }

  return (
    <Dialog title={t("Add from a list")} onClose={onClose}>
      {filled ? (
        <Outcome {...{ filled, onClose }} />
      ) : list?.people.length ? (
        <Form
          submitLabel={t("{count, plural, one {Save # person} other {Save # people}}", {
            count: list.people.length,
          })}
          onSubmit={() => save(list)}
        >
          <People people={list.people} />
          <ColumnsTaken columns={list.columns} />
          <ListNotes notes={list.notes} />
          {list.encoding && (
            <Alphabet value={list.encoding} onChange={(encoding) => read({ file: list.file, encoding })} />
          )}
          <Check isChecked={isPrivate} onChange={setPrivate}>
            {t("Only I and the admins see these people")}
          </Check>
          <Problem text={reading.problem} />
          <Button onClick={() => change(list)}>{t("Change the list")}</Button>
        </Form>
      ) : (
        <Form submitLabel={t("Check the list")} onSubmit={() => read({ text })}>
          <textarea
            aria-label={t("Names")}
            rows={7}
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <p class="hint">
            {t(
              "Paste a spreadsheet's rows with their headings, or type one name on each line. Those who are members already are updated.",
            )}
          </p>
          <ListFileButton onChosen={(file) => read({ file })} />
          <Problem text={reading.problem ?? (list && t("No names were found in that."))} />
          {list && <ListNotes notes={list.notes} />}
        </Form>
      )}
    </Dialog>
  );
}

/** The first few, so that the columns and the notes stay in sight. */
function People({ people }: Pick<MemberList, "people">) {
  const [showsAll, setShowsAll] = useState(people.length <= MOST_SHOWN);
  return (
    <>
      <ol class="steps">
        {(showsAll ? people : people.slice(0, MOST_SHOWN)).map((person, index) => (
          <li key={index}>
            <ListedPerson person={person} />
          </li>
        ))}
      </ol>
      {!showsAll && <Button onClick={() => setShowsAll(true)}>{t("Show more")}</Button>}
    </>
  );
}

function Outcome({ filled, onClose }: { filled: RegisterFilled; onClose: () => void }) {
  return (
    <>
      <div role="status">
        <FactList
          facts={{
            [t("New members")]: filled.added,
            [t("Updated", { context: "how many members were" })]: filled.updated,
            [t("Unchanged", { context: "how many members were" })]: filled.unchanged,
          }}
        />
      </div>
      {filled.unclear.length > 0 && (
        <p class="callout warning">
          {t(
            "Left out, as several members have that name: {names, semicolons}. Add an id or a year of birth.",
            {
              names: filled.unclear,
            },
          )}
        </p>
      )}
      <Button look="primary" onClick={onClose}>
        {t("Done", { context: "button: close a dialog" })}
      </Button>
    </>
  );
}
