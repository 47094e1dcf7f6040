// What every screen of a lesson draws on its board.
import type { Color, NormalMove } from "chessops/types";
import { parseUci } from "chessops/util";
import type { AnswerCount, BoardOnShow, ClassQuestion } from "../../api/operations.gen";
import { arrow, type Mark, ring } from "../../board/marks";
import { type Step, stepAt } from "../../rules/timeline";
import { shownMove } from "../../words/words";

const THINNEST_ARROW = 7;
const THICKEST_ARROW = 16;

export function stepOf({ fen, lastMove = "", lastSan = "" }: BoardOnShow): Step {
  const move = parseUci(lastMove) as NormalMove | undefined;
  return { ...stepAt(fen), played: move && { move, uci: lastMove, san: lastSan } };
}

export function sideOf({ orientation }: Pick<Partial<BoardOnShow>, "orientation">): Color {
  return orientation === "b" ? "black" : "white";
}

export function drawingsOn({ drawn }: BoardOnShow): Mark[] {
  return drawn.map(({ orig, dest, brush }) => (dest ? arrow(orig + dest, brush) : ring(orig, brush)));
}

export function rightMoves(question: ClassQuestion): string[] {
  return question.right.map(({ move }) => move);
}

export function rightMoveNames(question: ClassQuestion): string[] {
  return question.right.map(({ san }) => shownMove(san));
}

/** An arrow for each answer, with how many gave it. The right ones are green, even if nobody found them. */
export function answerArrows(counts: AnswerCount[], right: string[]): Mark[] {
  // A pawn's promotions share an arrow, unless only some of them are right.
  const arrows = new Map<string, { mark: Mark; count: number }>();
  const add = (move: string, count: number) => {
    const brush = right.includes(move) ? "green" : "blue";
    const key = move.slice(0, 4) + brush;
    arrows.set(key, { mark: arrow(move, brush), count: count + (arrows.get(key)?.count ?? 0) });
  };
  for (const { move, count } of counts) add(move, count);
  for (const move of right) add(move, 0);

  const most = Math.max(1, ...[...arrows.values()].map(({ count }) => count));
  return [...arrows.values()].map(({ mark, count }) => {
    if (count === 0) return mark;
    const lineWidth = Math.round(THINNEST_ARROW + ((THICKEST_ARROW - THINNEST_ARROW) * count) / most);
    return {
      ...mark,
      modifiers: { lineWidth },
      customSvg: { html: countDisc(count, mark), center: "label" },
    };
  });
}

/** Chessground's own labels are too small for the back of a room. */
function countDisc(count: number, { brush }: Mark): string {
  const fill = brush === "green" ? "#15781b" : "#003088";
  return `<circle cx="50" cy="50" r="25" fill="${fill}" stroke="#fff" stroke-width="4"/>
    <text x="50" y="50" dy=".35em" font-size="${count < 100 ? 32 : 23}" text-anchor="middle" fill="#fff">${count}</text>`;
}
