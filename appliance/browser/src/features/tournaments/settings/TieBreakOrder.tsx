import { IconButton } from "../../../ui/buttons";
import { Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { TIE_BREAKS, type TieBreak } from "../tieBreaks";

const MOST_TIE_BREAKS = 6;

interface Props {
  tieBreaks: TieBreak[];
  onChange: (tieBreaks: TieBreak[]) => void;
}

export function TieBreakOrder({ tieBreaks, onChange }: Props) {
  const without = (code: TieBreak) => tieBreaks.filter((other) => other !== code);
  const others = (Object.keys(TIE_BREAKS) as TieBreak[])
    .filter((code) => !tieBreaks.includes(code))
    .map((code) => ({ value: code, label: TIE_BREAKS[code].meaning }));

  function moveUp(code: TieBreak, place: number): void {
    const order = without(code);
    order.splice(place - 1, 0, code);
    onChange(order);
  }

  return (
    <fieldset class="stack">
      <legend class="label">{t("Tie-breaks, in order")}</legend>
      <ol class="rows">
        {tieBreaks.map((code, place) => (
          <li key={code} class="row">
            <span class="row-words">{TIE_BREAKS[code].meaning}</span>
            {place > 0 && (
              <IconButton
                icon="up"
                label={t("Move {tieBreak} up", { tieBreak: TIE_BREAKS[code].short })}
                onClick={() => moveUp(code, place)}
              />
            )}
            <IconButton
              icon="close"
              label={t("Remove {tieBreak}", { tieBreak: TIE_BREAKS[code].short })}
              onClick={() => onChange(without(code))}
            />
          </li>
        ))}
      </ol>
      {tieBreaks.length < MOST_TIE_BREAKS && (
        <Select<TieBreak | "">
          label={t("Add a tie-break")}
          options={[{ value: "", label: t("Choose…") }, ...others]}
          value=""
          onChange={(code) => code && onChange([...tieBreaks, code])}
        />
      )}
    </fieldset>
  );
}
