import type { LadderRules } from "../../../api/operations.gen";
import { Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { numberOptions, upTo } from "../fields";
import { SIXTHS } from "./ladder";

const EVERY_ROUND = 60;

export const USUAL_LADDER: Required<LadderRules> = {
  awaySixths: 2,
  byeSixths: 4,
  dutySixths: 4,
  paidAbsences: 5,
  roundsApart: 4,
};

export function LadderSettings(props: { rules: LadderRules; onChange: (rules: LadderRules) => void }) {
  const rules = { ...USUAL_LADDER, ...props.rules };
  const bound = (name: keyof LadderRules) => ({
    value: rules[name],
    onChange: (value: number) => props.onChange({ ...rules, [name]: value }),
  });
  const shares = SIXTHS.map((share, value) => ({ value, label: t("{share} × their own value", { share }) }));
  const absences = (count: number) =>
    count === EVERY_ROUND
      ? t("No limit")
      : t("{count, number} for each player", { count, context: "absences" });
  return (
    <>
      <Select label={t("Points for a bye")} options={shares} {...bound("byeSixths")} />
      <Select label={t("Points for club duty")} options={shares} {...bound("dutySixths")} />
      <Select label={t("Points for an absence")} options={shares} {...bound("awaySixths")} />
      <Select
        label={t("Absences that get points")}
        options={numberOptions([...upTo(10), EVERY_ROUND], rules.paidAbsences, absences)}
        {...bound("paidAbsences")}
      />
      <Select
        label={t("Rounds before two players meet again")}
        options={numberOptions([0, ...upTo(10)], rules.roundsApart, String)}
        {...bound("roundsApart")}
        hint={t("Fewer, on an evening when too few have come.")}
      />
    </>
  );
}
