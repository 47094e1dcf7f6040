import { useState } from "preact/hooks";
import type { ClockConfig } from "../../../api/operations.gen";
import { Choice, type Option } from "../../../ui/forms/Choice";
import { Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { controlKey, controlName, duration, hasOdds, inSeconds, PRESETS } from "./timeControl";

const OWN = "own";
const MINUTES = [0.25, 0.5, 1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const STARTS = MINUTES.map((minutes) => ({ value: minutes * 60, label: duration(minutes * 60) }));
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180].map((value) => ({
  value,
  label: value ? inSeconds(value) : t("Nothing", { context: "no time is added per move" }),
}));
const DAYS = [1, 2, 3, 5, 7, 10, 14].map((value) => ({
  value,
  label: t("{count, plural, one {# day} other {# days}}", { count: value }),
}));

const FIRST_OF_KIND = {
  even: { initial: 1200, increment: 5 },
  odds: { initial: 600, increment: 0, blackInitial: 300, blackIncrement: 0 },
  days: { days: 3 },
};
type Kind = keyof typeof FIRST_OF_KIND;

const KINDS: Option<Kind>[] = [
  { value: "even", label: t("Minutes") },
  { value: "odds", label: t("Time odds") },
  { value: "days", label: t("Days") },
];

interface Props {
  value?: ClockConfig;
  onChange: (control?: ClockConfig) => void;
}

export function ClockPicker({ value, onChange }: Props) {
  const offered = PRESETS.map(({ clock }) => clock);
  const [isOwn, setOwn] = useState(!offered.map(controlKey).includes(controlKey(value)));
  const options = offered.map((control) => ({ value: controlKey(control), label: controlName(control) }));

  function choose(key: string): void {
    setOwn(key === OWN);
    onChange(key === OWN ? FIRST_OF_KIND.even : offered.find((control) => controlKey(control) === key));
  }

  return (
    <div class="stack">
      <Select
        label={t("Clock", { context: "the time control" })}
        options={[...options, { value: OWN, label: t("Another clock…") }]}
        value={isOwn ? OWN : controlKey(value)}
        onChange={choose}
        hint={meaning(value)}
      />
      {isOwn && value && <OwnClock value={value} onChange={onChange} />}
    </div>
  );
}

function meaning(control?: ClockConfig): string | undefined {
  if (!control) return undefined;
  if (control.days) return t("Come back whenever you like, as long as you move in time.");
  if (hasOdds(control)) return t("Give the stronger player less time, to make it fair.");
  const time = duration(control.initial ?? 0);
  if (!control.increment) return t("Each player has {time} for the whole game.", { time });
  return t("Each player has {time} for the whole game, and gains {increment} with every move.", {
    time,
    increment: inSeconds(control.increment),
  });
}

function OwnClock({ value, onChange }: Required<Props>) {
  const kindInMinutes = value.blackInitial === undefined ? "even" : "odds";
  const kind = value.days ? "days" : kindInMinutes;
  const field = (name: keyof ClockConfig, label: string, options: typeof DAYS) => (
    <Select
      label={label}
      options={options}
      value={value[name] ?? 0}
      onChange={(chosen) => onChange({ ...value, [name]: chosen })}
    />
  );
  return (
    <>
      <Choice
        legend={t("Kind of clock")}
        isLegendHidden
        options={KINDS}
        value={kind}
        onChange={(chosen) => onChange(FIRST_OF_KIND[chosen])}
      />
      {kind === "days" && field("days", t("Time for each move"), DAYS)}
      {kind === "even" && (
        <div class="pair">
          {field("initial", t("Start with", { context: "label: time on the clock" }), STARTS)}
          {field("increment", t("Gain each move", { context: "label: time added to the clock" }), INCREMENTS)}
        </div>
      )}
      {kind === "odds" && (
        <div class="pair">
          {field("initial", t("White starts with", { context: "label: time on the clock" }), STARTS)}
          {field("increment", t("White gains", { context: "label: time added per move" }), INCREMENTS)}
          {field("blackInitial", t("Black starts with", { context: "label: time on the clock" }), STARTS)}
          {field("blackIncrement", t("Black gains", { context: "label: time added per move" }), INCREMENTS)}
        </div>
      )}
    </>
  );
}
