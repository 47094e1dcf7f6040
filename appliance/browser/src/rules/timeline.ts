import { Chess, equalsIgnoreMoves, normalizeMove } from "chessops/chess";
import { makeFen, parseFen } from "chessops/fen";
import { makeSanAndPlay } from "chessops/san";
import type { NormalMove } from "chessops/types";
import { parseUci } from "chessops/util";

/** A position in a game, with the move that led to it unless it is the first. */
export interface Step {
  position: Chess;
  fen: string;
  played?: { move: NormalMove; san: string };
}

/** A game's positions, indexed by ply. */
export type Timeline = [Step, ...Step[]];

export function replay(initialFen: string, moves: string[]): Timeline {
  let position = Chess.fromSetup(parseFen(initialFen).unwrap()).unwrap();
  const timeline: Timeline = [{ position, fen: makeFen(position.toSetup()) }];
  for (const uci of moves) {
    const move = parseUci(uci) as NormalMove;
    position = position.clone();
    const san = makeSanAndPlay(position, normalizeMove(position, move));
    timeline.push({ position, fen: makeFen(position.toSetup()), played: { move, san } });
  }
  return timeline;
}

export function latest(timeline: Timeline): Step {
  return timeline.at(-1) ?? timeline[0];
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
