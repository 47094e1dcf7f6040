import type { Fixture, TeamMatch, TournamentBoard, TournamentRound } from "../../../api/operations.gen";
import { t } from "../../../words/words";
import { entrantAt, isOn, type Tournament } from "../tournament";
import { points, RESULTS } from "../words";

/** One board of a match, with the home player first. */
export interface MatchBoard {
  number: number;
  home?: number;
  away?: number;
  isHomeWhite: boolean;
  /** There is none if a chair is empty. */
  game?: TournamentBoard;
}

export function teamName({ league }: Tournament, team: number): string {
  return league?.teams[team]?.name ?? "";
}

/** A player's team in a league, or their club or school where that counts. */
export function teamOf(tournament: Tournament, startNumber: number): string | undefined {
  const team = tournament.league?.teams.find(({ players }) => players.includes(startNumber));
  return team?.name ?? entrantAt(tournament, startNumber)?.school;
}

export function fixtureName(tournament: Tournament, { home, away }: Fixture): string {
  return t("{home} v {away}", { home: teamName(tournament, home), away: teamName(tournament, away) });
}

export function matchScore({ homePoints, awayPoints }: TeamMatch): string {
  return `${points(homePoints)}–${points(awayPoints)}`;
}

export function boardsOf(tournament: Tournament, round: TournamentRound, match: TeamMatch): MatchBoard[] {
  return (tournament.league?.homeColors ?? []).map((color, index) => {
    const home = match.homePlayers[index] ?? undefined;
    const away = match.awayPlayers[index] ?? undefined;
    const game = home && away ? round.boards.find((board) => isOn(board, home)) : undefined;
    return { number: index + 1, home, away, game, isHomeWhite: game ? game.white === home : color === "w" };
  });
}

/** With the home player's score first. */
export function resultOf({ home, away, game, isHomeWhite }: MatchBoard): string | undefined {
  if (!game) return RESULTS[home ? "+/-" : away ? "-/+" : "-/-"];
  const written = game.result && RESULTS[game.result];
  return written && !isHomeWhite ? [...written].reverse().join("") : written;
}

export function restingIn(tournament: Tournament, fixtures: Fixture[]): string | undefined {
  const isPlaying = (team: number) => fixtures.some(({ home, away }) => home === team || away === team);
  const names = tournament.league?.teams.filter((_, team) => !isPlaying(team)).map(({ name }) => name);
  return names?.length ? t("No match this round: {names, list}", { names }) : undefined;
}

export function lineUpsPath({ tournamentId }: Tournament, round: number): string {
  return `/tournaments/${tournamentId}/line-ups?round=${round}`;
}

export const EMPTY_BOARD = t("Nobody", { context: "in place of a player, on a team's empty board" });
