import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { call, unlessMissing } from "../../api/call";
import type { Game, Simul } from "../../api/operations.gen";
import { address, navigate } from "../../state/router";
import { useStore } from "../../state/store";
import { usePoll } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { winnerOf } from "../play/outcome";
import { isOver } from "../play/seats";
import type { Situation } from "../play/table/situation";

const REFRESH_MS = 1000;
/** Time to see one's move land, or how the game ended. */
const LINGER_MS = { move: 500, result: 2500 };

/** At this address the screen goes on to whichever board has waited longest, after a reload too. */
export function simulPath(gameId: string): string {
  return `/game/${gameId}?simul`;
}

interface Props {
  game: Game;
  situation: Situation;
  show: (situation: Situation) => VNode;
}

/** For the coach who gives a simul: the score, and the way to the next board. */
export function SimulStatus({ game, situation, show }: Props) {
  const { gameId } = game;
  const load = usePoll(() => unlessMissing(call("classes.simul", { gameId })), [gameId], REFRESH_MS);
  const simul = load.value;
  const next = simul?.waiting[0] === gameId ? undefined : simul?.waiting[0];
  const goTo = (id: string) => navigate(simulPath(id), { replace: true });

  // A board that was chosen by hand stays until the coach has moved on it.
  const isGoingRound = useStore(address).searchParams.has("simul");
  const ownMoves = Math.ceil(game.moves.length / 2);
  const ownMovesAtFirst = useRef(ownMoves);
  useEffect(() => {
    if (ownMoves <= ownMovesAtFirst.current) return;
    goTo(gameId);
    load.reload();
  }, [ownMoves]);

  useEffect(() => {
    if (!next || !isGoingRound) return undefined;
    const timer = setTimeout(() => goTo(next), isOver(game) ? LINGER_MS.result : LINGER_MS.move);
    return () => clearTimeout(timer);
  }, [next, isGoingRound]);

  if (!simul) return show(situation);
  // An offer, or a way out of a deserted game, needs its own words and buttons.
  if (!isOver(game) && situation.choices) return show(situation);
  const choice =
    next && !isGoingRound
      ? { label: t("Next board"), act: () => goTo(next) }
      : { label: t("All boards"), act: () => navigate(`/classes/${simul.classId}`) };
  const detail = [situation.detail, scoreOf(simul)].filter(Boolean).join(" ");
  return show({ ...situation, detail, choices: [choice] });
}

function scoreOf({ boards, waiting }: Simul): string {
  const finished = boards.filter((board) => isOver(board) && board.state !== "aborted");
  const draws = finished.filter((board) => !winnerOf(board)).length;
  const mine = finished.filter((board) => winnerOf(board) === "white").length + draws / 2;
  const theirs = finished.length - mine;
  return boards.every(isOver)
    ? t("The simul is over: you {mine, number}, the class {theirs, number}.", { mine, theirs })
    : t(
        "You {mine, number}, the class {theirs, number} · {count, plural, =0 {No board is waiting} one {# board is waiting} other {# boards are waiting}}",
        { mine, theirs, count: waiting.length },
      );
}
