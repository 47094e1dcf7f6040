import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { NameCount } from "../../../api/operations.gen";
import { Check } from "../../../ui/forms/Check";
import { attempt } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";

const MOST_OFFERED = 4;

/** Offers a file's commonest names, since the games that one played oneself count in training. */
export function WhichIsMe({ names }: { names: NameCount[] }) {
  const aliases = useLoad(() => call("library.aliases", {}), []);
  const [chosen, setChosen] = useState<string[]>();
  const mine = chosen ?? aliases.value?.mine;
  if (!mine || names.length === 0) return null;

  async function claim(name: string, isMe: boolean): Promise<void> {
    const changed = (known: string[]) => [...known.filter((each) => each !== name), ...(isMe ? [name] : [])];
    setChosen(changed(mine ?? []));
    try {
      // Another file's card may have added a name meanwhile.
      await call("library.setAliases", { mine: changed((await call("library.aliases", {})).mine) });
    } catch (error) {
      setChosen(mine);
      throw error;
    }
  }

  return (
    <fieldset>
      <legend class="label">{t("Is one of these you?")}</legend>
      {names.slice(0, MOST_OFFERED).map(({ name, games }) => (
        <Check key={name} isChecked={mine.includes(name)} onChange={(isMe) => attempt(claim(name, isMe))}>
          <span>
            {name}{" "}
            <span class="hint">{t("{count, plural, one {# game} other {# games}}", { count: games })}</span>
          </span>
        </Check>
      ))}
      <p class="hint">
        {t("Games that you played count in your drills and insights, once they are reviewed.")}
      </p>
    </fieldset>
  );
}
