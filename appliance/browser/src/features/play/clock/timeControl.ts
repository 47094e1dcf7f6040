import type { ClockConfig, Speed } from "../../../api/operations.gen";
import { t } from "../../../words/words";

export const DEFAULT_CONTROL: ClockConfig = { initial: 600, increment: 0 };

export const SPEED_NAMES: Record<Speed, string> = {
  bullet: t("Bullet", { context: "a speed of chess" }),
  blitz: t("Blitz", { context: "a speed of chess" }),
  rapid: t("Rapid", { context: "a speed of chess" }),
  classical: t("Classical", { context: "a speed of chess" }),
  correspondence: t("Daily", { context: "a speed of chess" }),
};

/** What one tap offers. They are few, so that a small club meets in the same ones. */
export const PRESETS: { clock?: ClockConfig; note: string }[] = [
  { clock: { initial: 60, increment: 0 }, note: SPEED_NAMES.bullet },
  { clock: { initial: 180, increment: 2 }, note: `+ ${inSeconds(2)} · ${SPEED_NAMES.blitz}` },
  { clock: { initial: 300, increment: 3 }, note: `+ ${inSeconds(3)} · ${SPEED_NAMES.blitz}` },
  { clock: DEFAULT_CONTROL, note: SPEED_NAMES.rapid },
  { clock: { initial: 900, increment: 10 }, note: `+ ${inSeconds(10)} · ${SPEED_NAMES.rapid}` },
  { note: t("Take your time") },
];

export function inSeconds(seconds: number): string {
  return t("{seconds, number} s", { seconds });
}

export function duration(seconds: number): string {
  return seconds >= 60 && seconds % 30 === 0
    ? t("{minutes, number} min", { minutes: seconds / 60 })
    : inSeconds(seconds);
}

export function hasOdds(control?: ClockConfig): boolean {
  if (!control) return false;
  const { initial = 0, increment = 0, blackInitial = initial, blackIncrement = increment } = control;
  return blackInitial !== initial || blackIncrement !== increment;
}

/** The same for two controls only if they are the same. */
export function controlKey(control?: ClockConfig): string {
  const {
    days = 0,
    initial = 0,
    increment = 0,
    blackInitial = initial,
    blackIncrement = increment,
  } = control ?? {};
  return (days ? [days] : [initial, increment, blackInitial, blackIncrement]).join();
}

export function controlName(control?: ClockConfig): string {
  if (!control) return t("No clock");
  if (control.days)
    return t("{count, plural, one {# day a move} other {# days a move}}", { count: control.days });
  const { initial = 0, increment = 0, blackInitial = initial, blackIncrement = increment } = control;
  const side = (start: number, bonus: number) => duration(start) + (bonus ? ` + ${inSeconds(bonus)}` : "");
  const white = side(initial, increment);
  if (!hasOdds(control)) return white;
  return t("White {whiteTime}, Black {blackTime}", {
    whiteTime: white,
    blackTime: side(blackInitial, blackIncrement),
  });
}

/** What a game is played on, as in "5 min + 3 s · Rated". Chess960 comes first, where no phone cuts it off. */
export function termsName(terms: { clock?: ClockConfig; rated?: boolean; variant?: string }): string {
  const parts = [
    controlName(terms.clock),
    terms.rated
      ? t("Rated", { context: "a game that counts for ratings" })
      : t("Casual", { context: "a game that is not rated" }),
  ];
  return (terms.variant === "chess960" ? [t("Chess960"), ...parts] : parts).join(" · ");
}
