import type { VNode } from "preact";
import { call, unlessMissing } from "../../api/call";
import { useServer } from "../../api/session";
import { lastOf } from "../../rules/lists";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import type { Situation } from "../play/table/situation";
import { roundName } from "./stages";
import { isOn, isPending, nameAt, type Tournament, useTournament } from "./tournament";
import { byeInWords } from "./words";

interface Props {
  gameId: string;
  ending: Situation;
  show: (situation: Situation) => VNode;
}

/** How one's tournament game ended, until the next round is paired. No game on a screen may follow to say so. */
export function TournamentStatus({ gameId, ending, show }: Props) {
  const found = useLoad(() => unlessMissing(call("tournaments.ofGame", { gameId })), [gameId]).value;
  if (!found || found.phase === "closed") return show(ending);
  return <Followed tournamentId={found.tournamentId} {...{ gameId, ending, show }} />;
}

function Followed({ tournamentId, gameId, ending, show }: Props & { tournamentId: string }) {
  const tournament = useTournament(tournamentId).value;
  const userId = useServer().me?.userId;
  const next = tournament && userId && nextAfter(gameId, tournament, userId);
  const choices = ending.choices?.slice(0, 1);
  return show(next ? { ...next, choices, tone: "attention" } : ending);
}

function nextAfter(gameId: string, tournament: Tournament, userId: string): Situation | undefined {
  const me = tournament.entrants.find((entrant) => entrant.userId === userId)?.startNumber ?? 0;
  const round = lastOf(tournament.rounds);
  const board = lastOf(round?.boards.filter((one) => isOn(one, me)));
  const onScreens = tournament.rounds.flatMap(({ boards }) =>
    boards.filter((one) => one.gameId && isOn(one, me)),
  );
  // An earlier game is open only because somebody went looking for it.
  if (!round || !board || board.gameId || lastOf(onScreens)?.gameId !== gameId) return undefined;
  if (!board.black && tournament.phase === "playing")
    return {
      headline: t("{round}: no game", { round: roundName(round.stage) }),
      detail: byeInWords(tournament),
    };
  if (!isPending(board)) return undefined;
  const [side, opponent] = board.white === me ? ["white", board.black] : ["black", board.white];
  return {
    headline: board.table ? t("Go to table {table}", { table: board.table }) : t("Ask for a table"),
    detail: t("{round}: you are {side, side} against {opponent}.", {
      round: roundName(round.stage),
      side,
      opponent: nameAt(tournament, opponent),
    }),
  };
}
