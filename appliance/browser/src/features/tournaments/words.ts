import type { TournamentBoard, TournamentSummary } from "../../api/operations.gen";
import { count, day } from "../../words/formats";
import type { Result, Settings, Tournament } from "./tournament";

export const FORMATS: Record<Settings["format"], { name: string; meaning: string }> = {
  swiss: {
    name: "Swiss",
    meaning: "Everyone plays every round, against someone with the same score. Best for a class or a club.",
  },
  round_robin: { name: "Round robin", meaning: "Everyone plays everyone once. Best for up to ten players." },
  double_round_robin: {
    name: "Double round robin",
    meaning: "Everyone plays everyone twice, once with each colour.",
  },
  knockout: { name: "Knockout", meaning: "The winner goes through. A draw is settled by quicker games." },
  arena: {
    name: "Arena",
    meaning: "No rounds: finish a game and get the next, until the time is up. Best for a casual night.",
  },
};

export type TieBreak = Settings["tieBreaks"][number];

export const TIE_BREAKS: Record<TieBreak, string> = {
  "BH/C1": "Buchholz cut 1: opponents' points, less the lowest",
  BH: "Buchholz: opponents' points",
  "BH/M1": "Median Buchholz: opponents' points, less the highest and lowest",
  SB: "Sonneborn-Berger: points of those beaten, and half of those drawn with",
  DE: "Direct encounter: place among the tied players, by their own games",
  WIN: "Wins, with forfeits and full byes",
  WON: "Wins over the board",
  BPG: "Games with Black",
  BWG: "Wins with Black",
  PS: "Progressive score: the totals after each round, added up",
  KS: "Koya: points against those who scored half or more",
  AOB: "Average of the opponents' Buchholz",
  ARO: "Average rating of the opponents",
  TPR: "Performance rating",
};

export const RESULTS: Record<Result, string> = {
  "1-0": "1–0",
  "0-1": "0–1",
  "1/2-1/2": "½–½",
  "+/-": "+ / −",
  "-/+": "− / +",
  "-/-": "− / −",
  "0-0": "0–0",
  "1/2-0": "½–0",
  "0-1/2": "0–½",
};

export const BYES = { zero: "Away", half: "Half-point bye", full: "Full-point bye" };

export function winnerOf({ result, white, black }: TournamentBoard): number | undefined {
  if (result === "1-0" || result === "+/-") return white;
  return result === "0-1" || result === "-/+" ? black : undefined;
}

export function points(value: number): string {
  return value % 1 === 0.5 ? `${Math.floor(value) || ""}½` : String(value);
}

export function pointsInWords(value: number): string {
  return `${points(value)} ${value > 0 && value <= 1 ? "point" : "points"}`;
}

export function byeInWords({ settings }: Tournament): string {
  if (settings.format === "swiss") return `Bye, for ${pointsInWords(settings.scoring.bye)}`;
  return settings.format === "knockout" ? "Goes through" : "Rests";
}

/** A date alone would be read as UTC, which is the day before in the west. */
export function calendarDay(date?: string): string {
  return date ? day(`${date}T12:00`) : "";
}

export function stageInWords(phase: TournamentSummary["phase"], roundName = ""): string {
  const [stage = ""] = roundName.split(",");
  const stages = {
    entering: "Not started",
    playing: stage === "Arena" ? "Playing" : stage,
    between: `After ${stage.toLowerCase()}`,
    complete: "All played",
    closed: "Finished",
  };
  return stages[phase];
}

export function outline({ settings, roundCount, entrants }: Tournament): string {
  const length = settings.format === "arena" ? `${settings.minutes} min` : count(roundCount, "round");
  const parts = [FORMATS[settings.format].name, length, count(entrants.length, "player")];
  return [...parts, calendarDay(settings.day)].join(" · ");
}
