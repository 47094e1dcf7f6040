import type { NormalMove } from "chessops/types";
import { makeSquare, parseUci } from "chessops/util";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { explain } from "../../../api/explain";
import type { HomeworkMarking, Message } from "../../../api/operations.gen";
import { arrow, badge, type Mark, ring } from "../../../board/marks";
import type { LegalMove } from "../../../rules/moves";
import { type Step, stepAfter, stepAt } from "../../../rules/timeline";
import { playMoveSound, playSound } from "../../play/sounds";

const WRONG_MOVE_SHOWN_MS = 1500;
const MOST_THINK_MS = 3_600_000;
const RIGHT_GREEN = "#1f8a5c";
const WRONG_RED = "#c0392b";

/** What the markings of cards and of homework share. */
export type Marking = Omit<HomeworkMarking, "result">;

export interface Puzzle {
  fen: string;
  variant: "standard" | "chess960";
  promptMessage: Message;
  lastMove?: string;
  /** The mistake that was made here. */
  played?: string;
}

/** The server's side of a puzzle. Only it knows the answer. */
export interface Examiner {
  answer: (move: string, thinkMs: number) => Promise<Marking>;
  hint: () => Promise<Marking>;
  reveal: () => Promise<Marking>;
}

/** Right at once, right in the end, or given up. */
export type Result = "clean" | "helped" | "shown";

/** How a puzzle has gone so far. A session keeps this, so that a reload does not forget a miss. */
export interface Progress {
  hasSlipped?: boolean;
  result?: Result;
  /** The marking that solved it or showed the answer. */
  ending?: Marking;
}

export function progressAfter({ hasSlipped }: Progress, marking: Marking): Progress {
  if (marking.outcome === "shown") return { result: "shown", ending: marking };
  if (marking.outcome === "right") return { result: hasSlipped ? "helped" : "clean", ending: marking };
  return { hasSlipped: hasSlipped || marking.outcome !== "other" };
}

interface Attempt {
  /** The move that stands on the board. */
  move?: string;
  marking?: Marking;
  isWaiting?: boolean;
  problem?: string;
}

function firstStep({ fen, lastMove }: Puzzle): Step {
  const step = stepAt(fen);
  if (!lastMove) return step;
  return { ...step, played: { move: parseUci(lastMove) as NormalMove, uci: lastMove, san: "" } };
}

function marksOn(puzzle: Puzzle, { move, marking }: Attempt, hinted?: string): Mark[] {
  if (!move) {
    const mistake = puzzle.played ? [arrow(puzzle.played, "paleRed")] : [];
    return hinted ? [...mistake, ring(hinted)] : mistake;
  }
  const square = makeSquare((parseUci(move) as NormalMove).to);
  if (marking?.outcome === "right") return [badge(square, "✓", RIGHT_GREEN)];
  if (marking?.outcome === "shown") return [arrow(move)];
  if (marking?.outcome !== "wrong" || marking.isClose) return [];
  return [badge(square, "✗", WRONG_RED), ...(marking.reply ? [arrow(marking.reply, "red")] : [])];
}

/** One go at one puzzle, which may have had its `ending` already. Mount its component anew for the next. */
export function usePuzzle(puzzle: Puzzle, examiner: Examiner, ending?: Marking) {
  const start = useMemo(() => firstStep(puzzle), []);
  const [attempt, setAttempt] = useState<Attempt>({ marking: ending, move: ending?.answer?.move });
  const [hinted, setHinted] = useState<string>();
  const shownAt = useRef(performance.now());
  const { move, marking } = attempt;
  const isDone = Boolean(marking?.answer);

  useEffect(() => {
    if (!move || !marking || isDone) return undefined;
    const timer = setTimeout(() => setAttempt({ marking }), WRONG_MOVE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [attempt]);

  function take(marking: Marking, tried?: string): void {
    setAttempt({ marking, move: marking.answer?.move ?? tried });
    if (marking.square) setHinted(marking.square);
    if (marking.outcome === "right") playSound("win");
  }

  function ask(question: () => Promise<Marking>, tried?: string): void {
    if (attempt.isWaiting || isDone) return;
    setAttempt({ move: tried, isWaiting: true });
    question().then(
      (marking) => take(marking, tried),
      (error) => setAttempt({ problem: explain(error) }),
    );
  }

  function play({ uci, san }: LegalMove): void {
    const thinkMs = Math.min(Math.round(performance.now() - shownAt.current), MOST_THINK_MS);
    playMoveSound(san);
    ask(() => examiner.answer(uci, thinkMs), uci);
  }

  return {
    ...attempt,
    start,
    isDone,
    step: useMemo(() => (move ? stepAfter(start, move) : start), [move]),
    marks: marksOn(puzzle, attempt, hinted),
    canMove: !move && !attempt.isWaiting,
    hasHint: hinted !== undefined,
    play,
    hint: () => ask(examiner.hint),
    reveal: () => ask(examiner.reveal),
  };
}
