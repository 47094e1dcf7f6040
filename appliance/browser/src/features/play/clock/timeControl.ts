import type { ClockConfig, Speed } from "../../../api/operations.gen";
import { count } from "../../../words/formats";

export const DEFAULT_CONTROL: ClockConfig = { initial: 600, increment: 0 };

/** What one tap offers. They are few, so that a small club meets in the same ones. */
export const PRESETS: { clock?: ClockConfig; note: string }[] = [
  { clock: { initial: 60, increment: 0 }, note: "Bullet" },
  { clock: { initial: 180, increment: 2 }, note: "+ 2 s · Blitz" },
  { clock: { initial: 300, increment: 3 }, note: "+ 3 s · Blitz" },
  { clock: DEFAULT_CONTROL, note: "Rapid" },
  { clock: { initial: 900, increment: 10 }, note: "+ 10 s · Rapid" },
  { note: "Take your time" },
];

export const SPEED_NAMES: Record<Speed, string> = {
  bullet: "Bullet",
  blitz: "Blitz",
  rapid: "Rapid",
  classical: "Classical",
  correspondence: "Daily",
};

export function duration(seconds: number): string {
  return seconds >= 60 && seconds % 30 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function hasOdds(control?: ClockConfig): boolean {
  if (!control) return false;
  const { initial = 0, increment = 0, blackInitial = initial, blackIncrement = increment } = control;
  return blackInitial !== initial || blackIncrement !== increment;
}

/** A short name, which is the same for two controls only if they are the same. */
export function controlName(control?: ClockConfig): string {
  if (!control) return "No clock";
  if (control.days) return `${count(control.days, "day")} a move`;
  const { initial = 0, increment = 0, blackInitial = initial, blackIncrement = increment } = control;
  const side = (start: number, bonus: number) => duration(start) + (bonus ? ` + ${bonus} s` : "");
  const white = side(initial, increment);
  return hasOdds(control) ? `White ${white}, Black ${side(blackInitial, blackIncrement)}` : white;
}

/** What a game is played on, as in "5 min + 3 s · Rated". Chess960 comes first, where no phone cuts it off. */
export function termsName(terms: { clock?: ClockConfig; rated?: boolean; variant?: string }): string {
  const parts = [controlName(terms.clock), terms.rated ? "Rated" : "Casual"];
  return (terms.variant === "chess960" ? ["Chess960", ...parts] : parts).join(" · ");
}
