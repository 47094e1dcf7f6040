// Only PGN that the server or this file wrote is read here. The server's reader is the one for people's files.

import { INITIAL_FEN } from "chessops/fen";
import {
  ChildNode,
  makeComment,
  makePgn,
  Node,
  type PgnNodeData,
  parseComment,
  parsePgn,
} from "chessops/pgn";
import { parseSan } from "chessops/san";
import { makeUci } from "chessops/util";
import { lastOf } from "../../../rules/lists";
import { type Step, stepAfter, stepAt } from "../../../rules/timeline";
import { continuation, isOwn, lineFrom, type MoveNode, newNode, PASS, stepAfterPass } from "./tree";

export interface Study {
  tags: Map<string, string>;
  root: MoveNode;
  isChess960: boolean;
}

const COMMAND = /\[%\w+\s[^\]]*\]/g;

export function pgnOfPosition(fen: string, isChess960: boolean): string {
  const step = stepAt(fen);
  if (step.fen === INITIAL_FEN && !isChess960) return "*\n";
  const { castles, board } = step.position;
  const isShuffled = [...castles.castlingRights].some(
    (rook) =>
      ![0, 7].includes(rook % 8) || ![4, 60].includes(board.kingOf(rook < 8 ? "white" : "black") ?? 0),
  );
  return `${isChess960 || isShuffled ? '[Variant "Chess960"]\n' : ""}[SetUp "1"]\n[FEN "${step.fen}"]\n\n*\n`;
}

/** PGN breaks its lines wherever they are full, so a break in a comment means nothing. */
export function unwrapped(texts: string[]): string {
  return texts.join(" ").replace(/\s+/g, " ").trim();
}

function readComments(node: MoveNode, comments: string[] = []): void {
  const texts = comments.map((comment) =>
    comment.replace(COMMAND, (command) => {
      const { shapes } = parseComment(command);
      if (shapes.length > 0) node.shapes.push(...shapes);
      else node.commands.push(command);
      return "";
    }),
  );
  node.comment = unwrapped(texts);
}

function stepAfterSan(step: Step, san: string): Step {
  if (san === PASS) return stepAfterPass(step);
  const move = parseSan(step.position, san);
  if (!move) throw new Error(`the move ${san} cannot be played`);
  return stepAfter(step, makeUci(move));
}

function readMoves(parent: MoveNode, from: Node<PgnNodeData>): void {
  for (const child of from.children) {
    const { san, comments, startingComments = [], nags = [] } = child.data;
    const node = newNode(stepAfterSan(parent.step, san), parent);
    node.nags = nags;
    node.commentBefore = unwrapped(startingComments);
    readComments(node, comments);
    readMoves(node, child);
  }
}

function commentsOf({ comment, shapes, commands }: MoveNode): string[] {
  // PGN cannot hold braces in a comment.
  const text = unwrapped([comment]).replaceAll("{", "(").replaceAll("}", ")");
  const whole = [text, makeComment({ shapes }), ...commands].filter(Boolean).join(" ");
  return whole ? [whole] : [];
}

/** Undoes what `writeMoves` does with the moves tried after a game's end. */
function rejoinAfterEnd(last: MoveNode): void {
  const { parent } = last;
  const isBareRepeat = (node: MoveNode) =>
    node !== last &&
    node.san === last.san &&
    commentsOf(node).length + node.nags.length === 0 &&
    !node.commentBefore;
  const repeat = parent?.children.find(isBareRepeat);
  if (!parent || !repeat) return;
  parent.children = parent.children.filter((child) => child !== repeat);
  last.children = repeat.children;
  for (const child of last.children) child.parent = last;
}

/** With `isGame`, the main line is a stored game's, and stays as it is. */
export function readStudy(pgn: string, isGame: boolean): Study {
  const [game] = parsePgn(pgn, () => new Map());
  const tags = game?.headers ?? new Map<string, string>();
  const root = newNode(stepAt(tags.get("FEN") ?? INITIAL_FEN));
  readComments(root, game?.comments);
  if (game) readMoves(root, game.moves);
  const mainLine = lineFrom(root);
  const last = lastOf(mainLine);
  if (isGame && last) {
    for (const node of [root, ...mainLine]) node.isPlayed = true;
    rejoinAfterEnd(last);
  }
  // Not words: a tag's name.
  return { tags, root, isChess960: /960|fischer/i.test(tags.get("Variant") ?? "") };
}

function writeMoves(parent: Node<PgnNodeData>, from: MoveNode): void {
  for (const node of from.children.filter(isOwn)) {
    const { san, nags, commentBefore } = node;
    const startingComments = commentBefore ? [commentBefore] : [];
    let child = new ChildNode<PgnNodeData>({ san, nags, startingComments, comments: commentsOf(node) });
    parent.children.push(child);
    // Moves after the end would lengthen the game, so they follow a repeat of its last move.
    if (!continuation(node) && node.children.some(isOwn)) {
      child = new ChildNode({ san });
      parent.children.push(child);
    }
    writeMoves(child, node);
  }
}

export function writeStudy({ tags, root }: Study): string {
  const moves = new Node<PgnNodeData>();
  writeMoves(moves, root);
  return makePgn({ headers: tags, comments: commentsOf(root), moves });
}
