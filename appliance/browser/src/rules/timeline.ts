import { Chess, equalsIgnoreMoves, normalizeMove } from "chessops/chess";
import { INITIAL_FEN, makeFen, parseFen } from "chessops/fen";
import { makeSanAndPlay } from "chessops/san";
import type { NormalMove } from "chessops/types";
import { parseUci } from "chessops/util";
import { Diagram, lacksAKing } from "./diagram";
import { lastOf } from "./lists";

/** A position in a game, with the move that led to it unless it is the first. */
export interface Step {
  position: Chess;
  fen: string;
  played?: { move: NormalMove; uci: string; san: string };
}

/** A game's positions, indexed by ply. */
export type Timeline = [Step, ...Step[]];

export function isPossible(fen: string): boolean {
  return parseFen(fen).chain((setup) => Chess.fromSetup(setup)).isOk;
}

/** For a position of chess, or a diagram. */
export function stepAt(fen: string): Step {
  const setup = parseFen(fen).unwrap();
  const position = lacksAKing(setup.board) ? Diagram.of(setup) : Chess.fromSetup(setup).unwrap();
  return { position, fen: makeFen(position.toSetup()) };
}

export function replay(initialFen: string, moves: string[]): Timeline {
  return follow([stepAt(initialFen)], moves);
}

/** From the usual start, for UCI moves with spaces between, as a link has them. Nothing unless all are legal. */
export function timelineOf(line: string): Timeline | undefined {
  const timeline: Timeline = [stepAt(INITIAL_FEN)];
  for (const uci of line.split(" ")) {
    const [step, move] = [latest(timeline), parseUci(uci)];
    if (!move || !step.position.isLegal(move)) return undefined;
    timeline.push(stepAfter(step, uci));
  }
  return timeline;
}

/** The timeline of these moves from the same start, reusing the steps that `known` has in common with it. */
export function follow(known: Timeline, moves: string[]): Timeline {
  const timeline: Timeline = [known[0]];
  let isShared = true;
  for (const uci of moves) {
    const step = known[timeline.length];
    isShared &&= step?.played?.uci === uci;
    timeline.push(step && isShared ? step : stepAfter(latest(timeline), uci));
  }
  return timeline;
}

export function stepAfter(previous: Step, uci: string): Step {
  const move = parseUci(uci) as NormalMove;
  const position = previous.position.clone();
  const san = makeSanAndPlay(position, normalizeMove(position, move));
  return { position, fen: makeFen(position.toSetup()), played: { move, uci, san } };
}

export function latest(timeline: Timeline): Step {
  return lastOf(timeline) ?? timeline[0];
}

/** The ending that the rules force, named as in the API. It stops play before the server has confirmed it. */
export function forcedEnding(timeline: Timeline) {
  const { position } = latest(timeline);
  if (position.isCheckmate()) return "checkmate";
  if (position.isStalemate()) return "stalemate";
  if (position.isInsufficientMaterial()) return "insufficient_material";
  const occurrences = timeline.filter((step) => equalsIgnoreMoves(step.position, position)).length;
  if (occurrences >= 3) return "threefold_repetition";
  if (position.halfmoves >= 100) return "fifty_move_rule";
  return undefined;
}
