// Between a chapter's nodes and the analysis board's tree.
import type { CommentShape } from "chessops/pgn";
import type { Color, SquareName } from "chessops/types";
import { makeSquare, parseSquare } from "chessops/util";
import type { BoardMark, Chapter, Drawn, WrittenNode } from "../../../api/operations.gen";
import { stepAfter } from "../../../rules/timeline";
import { say } from "../../../words/words";
import { pgnOfPosition, readStudy, type Study, unwrapped, writeStudy } from "../../analysis/moves/pgn";
import { type MoveNode, newNode, stepAfterPass } from "../../analysis/moves/tree";

export const PASS_IN_UCI = "0000";

export function sideOf({ orientation }: Chapter): Color {
  return orientation === "b" ? "black" : "white";
}

export function shapeOf({ brush = "green", orig, dest }: Drawn): CommentShape {
  return {
    color: brush,
    from: parseSquare(orig as SquareName),
    to: parseSquare((dest ?? orig) as SquareName),
  };
}

export function markOf({ color, from, to }: CommentShape): BoardMark {
  return { brush: color, orig: makeSquare(from), dest: from === to ? undefined : makeSquare(to) };
}

export function emptyStudy(fen: string, isChess960 = false): Study {
  return readStudy(pgnOfPosition(fen, isChess960), false);
}

/** With its comments in the reader's language. */
export function pgnOf({ nodes, variant }: Chapter): string {
  const study = emptyStudy(nodes[0]?.fen ?? "", variant === "chess960");
  const made: MoveNode[] = [];
  for (const { parent, uci = PASS_IN_UCI, comment, nags, marks } of nodes) {
    const before = made[parent ?? -1];
    const step = before && (uci === PASS_IN_UCI ? stepAfterPass(before.step) : stepAfter(before.step, uci));
    const node = step ? newNode(step, before) : study.root;
    made.push(
      Object.assign(node, { comment: comment ? say(comment) : "", nags, shapes: marks.map(shapeOf) }),
    );
  }
  return writeStudy(study);
}

/** A comment that is still one of the chapter's messages is sent as that, and so stays translatable. */
export function nodesOf({ root }: Study, chapter: Chapter): WrittenNode[] {
  const messages = chapter.nodes.flatMap(({ comment }) => (comment?.id ? [comment] : []));
  const wordings = new Map(messages.map((message) => [unwrapped([say(message)]), message.id]));
  const nodes: WrittenNode[] = [];
  // The loop also reaches those that it adds.
  const waiting: { node: MoveNode; parent?: number }[] = [{ node: root }];
  for (const { node, parent } of waiting) {
    const { step, comment, nags, shapes, children } = node;
    const uci = node.parent && (step.played?.uci ?? PASS_IN_UCI);
    waiting.push(...children.map((child) => ({ node: child, parent: nodes.length })));
    const wording = wordings.get(unwrapped([comment]));
    nodes.push({ parent, uci, comment, wording, nags, marks: shapes.map(markOf) });
  }
  return nodes;
}
