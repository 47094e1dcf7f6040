import { t } from "../../../words/words";

// PGN's numeric annotation glyphs. A move has at most one from each group.
export interface Nag {
  nag: number;
  sign: string;
  meaning: string;
  tone?: string;
}

export const MOVE_NAGS: Nag[] = [
  { nag: 3, sign: "!!", meaning: t("Brilliant move"), tone: "good" },
  { nag: 1, sign: "!", meaning: t("Good move"), tone: "good" },
  { nag: 5, sign: "!?", meaning: t("Interesting move") },
  { nag: 6, sign: "?!", meaning: t("Doubtful move"), tone: "inaccuracy" },
  { nag: 2, sign: "?", meaning: t("Mistake"), tone: "mistake" },
  { nag: 4, sign: "??", meaning: t("Blunder"), tone: "blunder" },
];

export const POSITION_NAGS: Nag[] = [
  { nag: 18, sign: "+−", meaning: t("White is winning") },
  { nag: 16, sign: "±", meaning: t("White is better") },
  { nag: 14, sign: "+=", meaning: t("White is a little better") },
  { nag: 10, sign: "=", meaning: t("The position is level") },
  { nag: 13, sign: "∞", meaning: t("The position is unclear") },
  { nag: 15, sign: "=+", meaning: t("Black is a little better") },
  { nag: 17, sign: "∓", meaning: t("Black is better") },
  { nag: 19, sign: "−+", meaning: t("Black is winning") },
];

/** Those that have a sign here. Any others are kept, unseen. */
export function knownNags(nags: number[]): Nag[] {
  return [...MOVE_NAGS, ...POSITION_NAGS].filter(({ nag }) => nags.includes(nag));
}

export function withNagToggled(nags: number[], nag: number, group: Nag[]): number[] {
  const others = nags.filter((other) => !group.some((member) => member.nag === other));
  return nags.includes(nag) ? others : [...others, nag].sort((one, other) => one - other);
}
