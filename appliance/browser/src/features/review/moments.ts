import type { Color } from "chessops/types";
import type { ReviewedMove } from "../../api/operations.gen";
import { arrow, badge, type Mark } from "../../board/marks";
import { letterOf } from "../../rules/colors";
import { ERRORS, errorOf } from "./grades";

const MOST_MOMENTS = 3;
const PRAISE_INK = "#2c8a6c";
/** Themes whose point shows only with the attacker's second move. */
const TWO_MOVE_THEMES = /Fork|Pin|Skewer/;

/** One with a reason teaches more than a worse one without. */
function weight(move: ReviewedMove): number {
  const severity = ERRORS.findIndex(({ grade }) => grade === move.grade);
  return (move.commentMessage ? 1000 : 0) + 100 * severity + move.loss;
}

/** A side's move that was done well, then its worst errors in the order played. With no side, either's. */
export function momentsOf(moves: ReviewedMove[], side?: Color): ReviewedMove[] {
  const own = moves.filter((move) => !side || move.color === letterOf(side));
  const errors = own
    .filter((move) => errorOf(move) && (move.commentMessage || move.grade !== "inaccuracy"))
    .sort((one, other) => weight(other) - weight(one));
  // A piece that hangs for three moves is one lesson.
  const lessons = errors.filter(
    (move, index) => !move.comment || errors.findIndex(({ comment }) => comment === move.comment) === index,
  );
  const worst = lessons.slice(0, MOST_MOMENTS).sort((one, other) => one.ply - other.ply);
  return [...own.filter((move) => move.praise).slice(-1), ...worst];
}

/** Whether the sentence is about what the move let the opponent do. Otherwise it is about the choice of move. */
export function isAboutTheReply({ theme }: ReviewedMove): boolean {
  return theme !== undefined && !theme.startsWith("missed");
}

/** For the position after the move. */
export function marksAfter(move: ReviewedMove): Mark[] {
  const error = errorOf(move);
  const square = move.uci.slice(2, 4);
  if (!error) return [arrow(move.uci), badge(square, "★", PRAISE_INK)];
  const [answer, , next] = move.reply ?? [];
  const marks = [badge(square, error.sign, error.ink)];
  if (answer) marks.push(arrow(answer, "red"));
  if (next && TWO_MOVE_THEMES.test(move.theme ?? "")) marks.push(arrow(next, "paleRed"));
  return marks;
}

/** For the position before the move. */
export function marksBefore(move: ReviewedMove): Mark[] {
  const marks = [arrow(move.uci, "paleRed"), arrow(move.best)];
  const next = move.line?.[2];
  const showsNext = next && !isAboutTheReply(move) && TWO_MOVE_THEMES.test(move.theme ?? "");
  return showsNext ? [...marks, arrow(next, "paleGreen")] : marks;
}
