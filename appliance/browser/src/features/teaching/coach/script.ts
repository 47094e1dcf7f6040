// A chapter as the coach walks through it. The server holds only the moves up to the position on show.
import type { BoardToShow, Chapter, ChapterNode } from "../../../api/operations.gen";
import { stepAt } from "../../../rules/timeline";
import { lineTo, type MoveNode, newNode, PASS, play, stepAfterPass } from "../../analysis/moves/tree";
import { markOf, PASS_IN_UCI, shapeOf } from "../../lessons/board/study";

const MOST_DRAWN = 64;
const GOOD_NAGS = [1, 3];
const BAD_NAGS = [2, 4, 6];

export interface Script {
  root: MoveNode;
  /** What the chapter says of each of its own moves. Those tried during the lesson are not here. */
  prepared: Map<MoveNode, ChapterNode>;
}

/** A chapter that has been given another start since it was opened no longer fits, and is left out. */
export function scriptOf(startFen: string, chapter?: Chapter): Script {
  const root = newNode(stepAt(startFen));
  const prepared = new Map<MoveNode, ChapterNode>();
  const [start] = chapter?.nodes ?? [];
  if (!chapter || !start || stepAt(start.fen).fen !== root.step.fen) return { root, prepared };

  const made: MoveNode[] = [];
  for (const written of chapter.nodes) {
    const node = written.uci ? after(made[written.parent ?? 0] ?? root, written.uci) : root;
    node.nags = written.nags;
    node.shapes = written.marks.map(shapeOf);
    made.push(node);
    prepared.set(node, written);
  }
  return { root, prepared };
}

export function after(node: MoveNode, uci: string): MoveNode {
  if (uci !== PASS_IN_UCI) return play(node, uci);
  return node.children.find(({ san }) => san === PASS) ?? newNode(stepAfterPass(node.step), node);
}

/** The tree takes in any new moves, and the drawings, so that they are there to come back to. */
export function nodeOnShow({ root }: Script, { moves = [], drawn = [] }: BoardToShow): MoveNode {
  const node = moves.reduce(after, root);
  node.shapes = drawn.map(shapeOf);
  return node;
}

export function boardAt(node: MoveNode, shapes = node.shapes): Pick<BoardToShow, "moves" | "drawn"> {
  const moves = lineTo(node).map(({ step }) => step.played?.uci ?? PASS_IN_UCI);
  return { moves, drawn: shapes.slice(-MOST_DRAWN).map(markOf) };
}

export function openingOf(
  lessonId: string,
  { chapterId, nodes, orientation, variant }: Chapter,
): BoardToShow {
  const [start] = nodes;
  const chess960 = variant === "chess960";
  return {
    lessonId,
    chapterId,
    startFen: start?.fen,
    drawn: start?.marks.slice(-MOST_DRAWN),
    orientation,
    chess960,
  };
}

/** The chapter's next move, unless it is marked as a mistake, and any other that is marked as good. */
export function preparedAnswers({ prepared }: Script, { children }: MoveNode): string[] {
  const isRight = ({ nags }: MoveNode, place: number) =>
    place === 0 ? !nags.some((nag) => BAD_NAGS.includes(nag)) : nags.some((nag) => GOOD_NAGS.includes(nag));
  return children
    .filter((child) => prepared.has(child))
    .filter(isRight)
    .flatMap(({ step }) => step.played?.uci ?? []);
}

/** A ready lesson's first note sets the task, and gives nothing away. A coach's own might, so it stays theirs. */
export function preparedWording({ root, prepared }: Script, node: MoveNode): string | undefined {
  return (node === root && prepared.get(node)?.comment?.id) || undefined;
}

/** Whether the chapter has no more to show or ask. A coach's own bare position may well be a question. */
export function endsChapter(script: Script, node: MoveNode): boolean {
  const isBarePosition = node === script.root && !preparedWording(script, node);
  return script.prepared.has(node) && node.children.length === 0 && !isBarePosition;
}
