import { useState } from "preact/hooks";
import type { ClockConfig } from "../../../api/operations.gen";
import { Choice, type Option } from "../../../ui/forms/Choice";
import { Select } from "../../../ui/forms/Select";
import { count } from "../../../words/formats";
import { controlName, duration, hasOdds, PRESETS } from "./timeControl";

const OWN = "own";
const MINUTES = [0.25, 0.5, 1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180];
const STARTS = MINUTES.map((minutes) => ({ value: minutes * 60, label: duration(minutes * 60) }));
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180].map((value) => ({
  value,
  label: value ? `${value} s` : "Nothing",
}));
const DAYS = [1, 2, 3, 5, 7, 10, 14].map((value) => ({ value, label: count(value, "day") }));

const FIRST_OF_KIND = {
  even: { initial: 1200, increment: 5 },
  odds: { initial: 600, increment: 0, blackInitial: 300, blackIncrement: 0 },
  days: { days: 3 },
};
type Kind = keyof typeof FIRST_OF_KIND;

const KINDS: Option<Kind>[] = [
  { value: "even", label: "Minutes" },
  { value: "odds", label: "Time odds" },
  { value: "days", label: "Days" },
];

interface Props {
  value?: ClockConfig;
  onChange: (control?: ClockConfig) => void;
}

export function ClockPicker({ value, onChange }: Props) {
  const offered = PRESETS.map(({ clock }) => clock);
  const [isOwn, setOwn] = useState(!offered.map(controlName).includes(controlName(value)));
  const options = offered.map(controlName).map((name) => ({ value: name, label: name }));

  function choose(name: string): void {
    setOwn(name === OWN);
    onChange(name === OWN ? FIRST_OF_KIND.even : offered.find((control) => controlName(control) === name));
  }

  return (
    <div class="stack">
      <Select
        label="Clock"
        options={[...options, { value: OWN, label: "Another clock…" }]}
        value={isOwn ? OWN : controlName(value)}
        onChange={choose}
        hint={meaning(value)}
      />
      {isOwn && value && <OwnClock value={value} onChange={onChange} />}
    </div>
  );
}

function meaning(control?: ClockConfig): string | undefined {
  if (!control) return undefined;
  if (control.days) return "Come back whenever you like, as long as you move in time.";
  if (hasOdds(control)) return "Give the stronger player less time, to make it fair.";
  const each = `Each player has ${duration(control.initial ?? 0)} for the whole game`;
  return control.increment ? `${each}, and gains ${control.increment} s with every move.` : `${each}.`;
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
        legend="Kind of clock"
        isLegendHidden
        options={KINDS}
        value={kind}
        onChange={(chosen) => onChange(FIRST_OF_KIND[chosen])}
      />
      {kind === "days" && field("days", "Time for each move", DAYS)}
      {kind === "even" && (
        <div class="pair">
          {field("initial", "Start with", STARTS)}
          {field("increment", "Gain each move", INCREMENTS)}
        </div>
      )}
      {kind === "odds" && (
        <div class="pair">
          {field("initial", "White starts with", STARTS)}
          {field("increment", "White gains", INCREMENTS)}
          {field("blackInitial", "Black starts with", STARTS)}
          {field("blackIncrement", "Black gains", INCREMENTS)}
        </div>
      )}
    </>
  );
}
