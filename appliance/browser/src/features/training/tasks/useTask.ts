import type { Square } from "chessops/types";
import { parseSquare } from "chessops/util";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { hasCode } from "../../../api/call";
import { explain } from "../../../api/explain";
import { arrow, badge, type Mark, ring, star } from "../../../board/marks";
import type { LegalMove } from "../../../rules/moves";
import { useKeptState } from "../../../state/useKeptState";
import { playMoveSound, playSound } from "../../play/sounds";
import { freeMoves, stepIn } from "./positions";
import type { Examiner, FreeBoard, Marking, Task } from "./task";

const REPLY_AFTER_MS = 350;
const LINE_MOVE_MS = 700;
const TAKEN_BACK_AFTER_MS = 1300;
const MOST_THINK_MS = 3_600_000;
const RIGHT_GREEN = "#1f8a5c";
const WRONG_RED = "#c0392b";

/** Where the solver stands. */
interface Place {
  /** The task's, as a page may go on to another. */
  fen: string;
  moves: string[];
  board?: FreeBoard;
  promptMessage?: Task["promptMessage"];
  /** The longest that a move has taken. */
  thinkMs?: number;
}

/** What is happening on the board. */
interface Scene {
  moves: string[];
  /** Moves that are about to be played, one by one. */
  coming?: string[];
  /** Where the solver's latest move is in `moves`. */
  triedAt?: number;
  marking?: Marking;
  isWaiting?: boolean;
  problem?: string;
}

function isTakenBack({ outcome }: Marking): boolean {
  return outcome === "wrong" || outcome === "other";
}

function sceneAfter(marking: Marking, before: string[], tried?: string): Scene {
  const triedAt = tried ? before.length : undefined;
  const moves = tried ? [...before, tried] : before;
  const refutation = marking.refutation ?? [];
  if (isTakenBack(marking)) return { marking, moves, triedAt, coming: refutation };
  // A line that is shown starts at once.
  const now = Math.max(moves.length, marking.outcome === "shown" ? before.length + 1 : 0);
  const coming = [...marking.moves.slice(now), ...refutation];
  return { marking, moves: marking.moves.slice(0, now), triedAt, coming };
}

function marksOfMarking({ moves, triedAt, marking }: Scene): Mark[] {
  const last = moves[moves.length - 1];
  if (!marking || !last) return [];
  if (marking.outcome === "shown") return [arrow(last)];
  if (triedAt === undefined || marking.isClose) return [];
  const isRefuted = marking.outcome === "wrong" || marking.outcome === "failed";
  if (triedAt < moves.length - 1) return isRefuted ? [arrow(last, "red")] : [];
  if (isRefuted) return [badge(last.slice(2, 4), "✗", WRONG_RED)];
  return marking.outcome === "right" ? [badge(last.slice(2, 4), "✓", RIGHT_GREEN)] : [];
}

function marksOfHint(hint?: Marking): Mark[] {
  if (hint?.arrow) return [arrow(hint.arrow)];
  return hint?.square ? [ring(hint.square)] : [];
}

/** One go at one task, which may have had its `ending` already. Mount its component anew for the next. */
export function useTask(task: Task, examiner: Examiner, ending?: Marking) {
  const start: Place = { fen: task.fen, moves: [], board: task.board };
  const [kept, keep] = useKeptState<Place | null>("place", null);
  const place = kept?.fen === task.fen ? kept : start;
  const [scene, setScene] = useState<Scene>(() => {
    if (!ending) return { moves: place.moves };
    // A page from before an upgrade may have kept an ending that has no moves.
    const moves = ending.moves ?? [];
    return { marking: ending, moves, triedAt: moves.length - 1 };
  });
  const [hint, setHint] = useState<Marking>();
  const shownAt = useRef(performance.now());
  const { moves, marking, coming = [], isWaiting, problem } = scene;
  const isDone = marking?.outcome === "right" || marking?.outcome === "shown";
  const hasFailed = marking?.outcome === "failed";
  const isOver = isDone || hasFailed;
  const isAtPlace = moves.length === place.moves.length && coming.length === 0 && !isOver;
  const step = useMemo(() => stepIn(task, moves), [moves.join()]);
  const placeStep = useMemo(() => stepIn(task, place.moves), [place.moves.join()]);
  const board = (isOver && marking?.board) || place.board;
  const legal = useMemo(() => place.board && freeMoves(place.board, placeStep), [placeStep]);

  useEffect(() => {
    const [next, ...later] = coming;
    if (!marking || (!next && (isAtPlace || isOver))) return undefined;
    const goOn = (uci: string) => {
      playMoveSound(stepIn(task, [...moves, uci]).played?.san ?? "");
      setScene({ ...scene, moves: [...moves, uci], coming: later });
    };
    const timer = next
      ? setTimeout(() => goOn(next), marking.outcome === "more" ? REPLY_AFTER_MS : LINE_MOVE_MS)
      : setTimeout(() => setScene({ marking, moves: place.moves }), TAKEN_BACK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [scene]);

  function take(marking: Marking, tried?: string, thinkMs?: number): void {
    if (marking.outcome === "more") {
      const { moves, board, promptMessage } = marking;
      keep({ fen: task.fen, moves, board, promptMessage, thinkMs });
      shownAt.current = performance.now();
      setHint(undefined);
    }
    if (["right", "shown", "failed"].includes(marking.outcome)) keep(null);
    if (marking.outcome === "hinted") setHint(marking);
    if (marking.outcome === "right") playSound("win");
    setScene(sceneAfter(marking, place.moves, tried));
  }

  function ask(question?: (moves: string[]) => Promise<Marking>, tried?: string, thinkMs?: number): void {
    if (!question || isWaiting || isOver) return;
    setScene({ moves: tried ? [...place.moves, tried] : place.moves, isWaiting: true });
    question(place.moves).then(
      (marking) => take(marking, tried, thinkMs),
      (error) => {
        // The server no longer takes the moves so far, so there is no going on from them.
        const isAstray = hasCode(error, "INVALID_REQUEST");
        if (isAstray) keep(null);
        setScene({ moves: isAstray ? [] : place.moves, problem: explain(error) });
      },
    );
  }

  function play({ uci, san }: LegalMove): void {
    const spentMs = Math.min(Math.round(performance.now() - shownAt.current), MOST_THINK_MS);
    const thinkMs = Math.max(spentMs, place.thinkMs ?? 0);
    playMoveSound(san);
    ask((moves) => examiner.answer(uci, moves, thinkMs), uci, thinkMs);
  }

  function restart(): void {
    if (isWaiting) return;
    keep(null);
    setHint(undefined);
    setScene({ moves: [] });
  }

  const standing = isOver ? (marking?.moves ?? []) : place.moves;

  /** Undoes the solver's last move, and the reply to it if there was one. */
  function takeBack(): void {
    if (isWaiting) return;
    const moves = standing.slice(0, standing.length % 2 ? -1 : -2);
    keep({ fen: task.fen, moves });
    setHint(undefined);
    setScene({ moves });
  }

  const mistake = task.played && moves.length === 0 ? [arrow(task.played, "paleRed")] : [];
  const stars = (board?.targets ?? [])
    .filter((square) => square !== step.played?.uci.slice(2, 4))
    .map((square) => star(square, step.position.board.has(parseSquare(square) as Square)));
  return {
    marking,
    isWaiting,
    problem,
    /** The question as it now stands. */
    prompt: place.promptMessage ?? task.promptMessage,
    /** Solved, or given up. */
    isDone,
    hasFailed,
    /** The moves that stand, by both sides. */
    moves: standing,
    /** What the board shows. */
    step,
    /** Where the next move is played from. */
    placeStep,
    /** Only for a board that needs no kings. */
    legal,
    side: useMemo(() => stepIn(task, []).position.turn, []),
    marks: [...stars, ...mistake, ...(isAtPlace ? marksOfHint(hint) : marksOfMarking(scene))],
    canMove: isAtPlace && !isWaiting,
    hasHint: hint !== undefined,
    play,
    restart,
    takeBack,
    hint: () => ask(examiner.hint),
    reveal: () => ask(examiner.reveal),
  };
}

export type Go = ReturnType<typeof useTask>;
