import type { TournamentBoard, TournamentRound } from "../../../api/operations.gen";
import { t } from "../../../words/words";
import { upTo } from "../fields";
import { nameAt, type Tournament } from "../tournament";
import { calendarDay } from "../words";

export interface Game {
  round: TournamentRound;
  board: TournamentBoard;
}

export function gamesWhere({ rounds }: Tournament, isWanted: (board: TournamentBoard) => unknown): Game[] {
  return rounds.flatMap((round) => round.boards.filter(isWanted).map((board) => ({ round, board })));
}

export function opponents(tournament: Tournament, board: TournamentBoard): Record<"white" | "black", string> {
  return { white: nameAt(tournament, board.white), black: nameAt(tournament, board.black) };
}

export function gameName(tournament: Tournament, board: TournamentBoard): string {
  const { white, black } = opponents(tournament, board);
  return t("{white} v {black}", { white, black });
}

export function postponement({ postponedTo }: TournamentBoard): string {
  return postponedTo
    ? t("Postponed to {day}", { day: calendarDay(postponedTo) })
    : t("Postponed", { context: "of a game" });
}

/** With its day, if it has one. */
export function datedRound({ roundDays }: Tournament, number: number): string {
  const [name, day] = [t("Round {number}", { number }), roundDays[number]];
  return day ? `${name} · ${calendarDay(day)}` : name;
}

/** In a knockout or an arena, nobody can be paired until the game before is over. */
export function hasPlannedRounds({ settings }: Tournament): boolean {
  return settings.format !== "knockout" && settings.format !== "arena";
}

export function planTitle(tournament: Tournament): string {
  if (hasPlannedRounds(tournament)) return t("Dates and absences");
  return tournament.settings.format === "arena" ? t("Reported results") : t("Dates and reported results");
}

/** Each set of a knockout's tie-break games is one more. */
export function roundsToDate({ roundCount, rounds }: Tournament): number[] {
  return upTo(roundCount + rounds.filter(({ stage }) => stage.playOff).length);
}
