import { useEffect, useRef, useState } from "preact/hooks";
import { call, callOnce, type Reply, type Request, unlessMissing } from "../../api/call";
import type {
  Operations,
  TournamentBoard,
  TournamentDetails,
  TournamentEntrant,
  TournamentSettings,
  TournamentStandings,
} from "../../api/operations.gen";
import { type Load, useLoad } from "../../ui/hooks/useLoad";
import { alphabetically } from "../../words/formats";
import { markedName } from "../accounts/names/BotTag";
import { inReadersWords } from "../accounts/names/standIns";
import { useNews } from "./news";

/** The server fills in whatever a director left out. */
export type Settings = Required<TournamentSettings>;
export type Result = NonNullable<TournamentBoard["result"]>;

type ChangeName = Extract<keyof Operations, `tournaments.${string}`>;
type Fields<Name extends ChangeName> = Omit<Request<Name>, "tournamentId">;

export interface Tournament extends TournamentDetails {
  settings: Settings;
  /** The `performance.now()` that goes with `now`. */
  receivedAt: number;
  /** Makes a director's change, based on what is on screen. It resolves once the screen has the outcome. */
  change: <Name extends ChangeName>(name: Name, fields: Fields<Name>) => Promise<Reply<Name>>;
  refresh: () => Promise<void>;
  /** Only in a website's file, which is drawn at once and cannot wait for them. */
  standings?: TournamentStandings;
}

type Received = TournamentDetails & { receivedAt: number };

/** The boards of earlier rounds are most of a tournament, and are not sent again for each result. */
async function receiveAfter(tournamentId: string, last?: Received): Promise<Received> {
  const known = last?.tournamentId === tournamentId ? last : undefined;
  const details = await call("tournaments.get", { tournamentId, since: known?.version });
  const rounds = details.rounds.map((round, index) =>
    round.isUnchanged ? { ...round, boards: known?.rounds[index]?.boards ?? [] } : round,
  );
  return { ...details, rounds, receivedAt: performance.now() };
}

/** Follows a tournament. The value is null if there is none that this person may see. */
export function useTournament(tournamentId: string): Load<Tournament | null> {
  const last = useRef<Received | undefined>(undefined);
  async function receive(): Promise<Received> {
    const received = await receiveAfter(tournamentId, last.current);
    last.current = received;
    return received;
  }
  const load = useNews(() => unlessMissing(receive()), [tournamentId], tournamentId);
  const [own, setOwn] = useState<Received>();
  if (!load.value) return { ...load, value: load.value };

  const isOwnNewer = own?.tournamentId === tournamentId && own.version > load.value.version;
  const details = isOwnNewer ? own : load.value;
  const refresh = () => receive().then(setOwn, load.reload);

  async function change<Name extends ChangeName>(name: Name, fields: Fields<Name>) {
    try {
      return await callOnce(name, { tournamentId, ifMatch: details.version, ...fields } as Request<Name>);
    } finally {
      await refresh();
    }
  }

  return { ...load, value: { ...details, settings: details.settings as Settings, change, refresh } };
}

export function useStandings(tournament: Tournament): Load<TournamentStandings> {
  const { standings } = tournament;
  const load = useInStep(
    tournament,
    async (tournamentId) => standings ?? call("tournaments.standings", { tournamentId }),
  );
  return { ...load, value: standings ?? load.value };
}

/** What is read follows the tournament's version, and the last value stays on show meanwhile. */
export function useInStep<T extends { version: number }>(
  { tournamentId, version }: Tournament,
  read: (tournamentId: string) => Promise<T>,
): Load<T> {
  const load = useLoad(() => read(tournamentId), [tournamentId]);
  const isBehind = load.value !== undefined && load.value.version < version;
  useEffect(() => {
    if (isBehind || load.problem) load.reload();
  }, [isBehind, load.value?.version, load.problem && version]);
  return load;
}

export function isDirector(tournament: Tournament): boolean {
  return tournament.directors !== undefined;
}

export function canChange(tournament: Tournament): boolean {
  return isDirector(tournament) && tournament.phase !== "closed";
}

export function nameOf(
  { realNames }: Tournament,
  person?: { name: string; userId?: string; bot?: boolean },
): string {
  if (person?.bot) return markedName(person);
  return realNames[person?.userId ?? ""] ?? inReadersWords(person?.name ?? "");
}

export function entrantAt(tournament: Tournament, startNumber?: number): TournamentEntrant | undefined {
  return tournament.entrants[(startNumber ?? 0) - 1];
}

export function nameAt(tournament: Tournament, startNumber?: number): string {
  return nameOf(tournament, entrantAt(tournament, startNumber));
}

export function byName(tournament: Tournament): TournamentEntrant[] {
  return [...tournament.entrants].sort((one, other) =>
    alphabetically(nameOf(tournament, one), nameOf(tournament, other)),
  );
}

/** Whether it is an arena with time left. */
export function isArenaPairing({ settings, rounds, now }: Tournament): boolean {
  return settings.format === "arena" && Date.parse(rounds[0]?.endsAt ?? now) > Date.parse(now);
}

export function isPending(board: TournamentBoard): boolean {
  return board.black !== undefined && !board.result && !board.isPostponed;
}

/** It was postponed, and is still to be played. */
export function isOutstanding(board: TournamentBoard): boolean {
  return Boolean(board.isPostponed) && !board.result;
}

export function isOn(board: TournamentBoard, startNumber: number): boolean {
  return board.white === startNumber || board.black === startNumber;
}

export function hasBeenPaired({ rounds }: Tournament, startNumber: number): boolean {
  return rounds.some(({ boards }) => boards.some((board) => isOn(board, startNumber)));
}

/** An arena's list grows all evening, so the games under way come first, and then the newest. */
export function inViewingOrder(tournament: Tournament, boards: TournamentBoard[]): TournamentBoard[] {
  if (tournament.settings.format !== "arena") return boards;
  return [...boards.filter(isPending), ...boards.filter((board) => !isPending(board)).reverse()];
}
