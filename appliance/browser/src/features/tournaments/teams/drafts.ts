// Line-ups as a director types them.
import type { Fixture, LeagueDetails, LineUpSeat, TournamentEntrant } from "../../../api/operations.gen";
import { entrantAt, nameOf, type Tournament } from "../tournament";

export interface Seat {
  text: string;
  /** Until the text is changed. Two entrants can be shown under one name. */
  entrantId?: number;
}

/** Only what was typed, so that another director's changes to other matches show, and stay. */
export interface Draft {
  /** By team, from board 1. */
  lineUps: Record<number, Seat[]>;
  /** On a single match's card, which sets these too. */
  names?: string[];
  colors?: LeagueDetails["homeColors"];
}

export function teamsOf({ home, away }: Fixture): number[] {
  return [home, away];
}

/** A team's line-up in this round or, failing that, its latest one, without whoever is away. */
export function likeliestSeats(tournament: Tournament, round: number, team: number): Seat[] {
  const latest = tournament.rounds
    .flatMap(({ matches = [], round: number }) => matches.map((match) => ({ match, number })))
    .reverse()
    .find(({ match }) => teamsOf(match).includes(team));
  const players = latest?.match[latest.match.home === team ? "homePlayers" : "awayPlayers"];
  return (players ?? tournament.league?.teams[team]?.players ?? []).map((player) => {
    const entrant = entrantAt(tournament, player ?? 0);
    const isSeated = entrant && (latest?.number === round || isAvailable(entrant, round));
    return isSeated ? { text: nameOf(tournament, entrant), entrantId: entrant.entrantId } : { text: "" };
  });
}

function isAvailable({ withdrawn, byes }: TournamentEntrant, round: number): boolean {
  return !withdrawn && !byes[round];
}

/** Those of a team who will miss a round, so that their boards are not left empty unawares. */
export function awayFrom(tournament: Tournament, round: number, team: number): string[] {
  const squad = tournament.league?.teams[team]?.players ?? [];
  return tournament.entrants
    .filter(({ startNumber, byes }) => squad.includes(startNumber) && byes[round])
    .map((entrant) => nameOf(tournament, entrant));
}

/** The team's own players, and those who are in no team yet. */
export function candidates(tournament: Tournament, round: number, team: number): string[] {
  const others = tournament.league?.teams.flatMap(({ players }, index) => (index === team ? [] : players));
  return tournament.entrants
    .filter((entrant) => !others?.includes(entrant.startNumber) && isAvailable(entrant, round))
    .map((entrant) => nameOf(tournament, entrant));
}

/** A new name may end in a rating. */
export function asRequested(tournament: Tournament, seat?: Seat): LineUpSeat {
  if (seat?.entrantId) return { entrantId: seat.entrantId };
  const text = seat?.text.trim() ?? "";
  const [, name = text, rating] = text.match(/^(.*\S)\s+([1-9]\d\d|[1-3]\d{3})$/) ?? [];
  const called = (wanted: string) =>
    tournament.entrants.find((one) => nameOf(tournament, one).toLowerCase() === wanted.toLowerCase());
  const known = called(text) ?? called(name);
  if (known) return { entrantId: known.entrantId };
  return name ? { name, rating: Number(rating) || undefined } : {};
}
