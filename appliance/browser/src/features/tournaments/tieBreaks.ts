import { t } from "../../words/words";
import type { Settings } from "./tournament";

export type TieBreak = Settings["tieBreaks"][number];

/** By FIDE's code. Each language has its own abbreviations. */
export const TIE_BREAKS: Record<TieBreak, { short: string; meaning: string }> = {
  "BH/C1": {
    short: t("BH/C1", { context: "tie-break, abbreviated: Buchholz cut 1" }),
    meaning: t("Buchholz cut 1: opponents' points, less the lowest"),
  },
  BH: {
    short: t("BH", { context: "tie-break, abbreviated: Buchholz" }),
    meaning: t("Buchholz: opponents' points"),
  },
  "BH/M1": {
    short: t("BH/M1", { context: "tie-break, abbreviated: median Buchholz" }),
    meaning: t("Median Buchholz: opponents' points, less the highest and lowest"),
  },
  SB: {
    short: t("SB", { context: "tie-break, abbreviated: Sonneborn-Berger" }),
    meaning: t("Sonneborn-Berger: points of those beaten, and half of those drawn with"),
  },
  DE: {
    short: t("DE", { context: "tie-break, abbreviated: direct encounter" }),
    meaning: t("Direct encounter: place among the tied players, by their own games"),
  },
  WIN: {
    short: t("WIN", { context: "tie-break, abbreviated: wins, with forfeits" }),
    meaning: t("Wins, with forfeits and full byes"),
  },
  WON: {
    short: t("WON", { context: "tie-break, abbreviated: wins over the board" }),
    meaning: t("Wins over the board"),
  },
  BPG: {
    short: t("BPG", { context: "tie-break, abbreviated: games with Black" }),
    meaning: t("Games with Black"),
  },
  BWG: {
    short: t("BWG", { context: "tie-break, abbreviated: wins with Black" }),
    meaning: t("Wins with Black"),
  },
  PS: {
    short: t("PS", { context: "tie-break, abbreviated: progressive score" }),
    meaning: t("Progressive score: the totals after each round, added up"),
  },
  KS: {
    short: t("KS", { context: "tie-break, abbreviated: Koya" }),
    meaning: t("Koya: points against those who scored half or more"),
  },
  AOB: {
    short: t("AOB", { context: "tie-break, abbreviated: opponents' average Buchholz" }),
    meaning: t("Average of the opponents' Buchholz"),
  },
  ARO: {
    short: t("ARO", { context: "tie-break, abbreviated: opponents' average rating" }),
    meaning: t("Average rating of the opponents"),
  },
  TPR: {
    short: t("TPR", { context: "tie-break, abbreviated: performance rating" }),
    meaning: t("Performance rating"),
  },
};
