import type { Board } from "chessops/board";
import { Chess, isImpossibleCheck, isStandardMaterialSide } from "chessops/chess";
import { INITIAL_BOARD_FEN, makeBoardFen, parseBoardFen, parseFen } from "chessops/fen";
import { SquareSet } from "chessops/squareSet";
import { COLORS, type Color } from "chessops/types";
import { opposite } from "chessops/util";
import { COLOR_NAMES, letterOf } from "./colors";
import { forcedEnding, replay } from "./timeline";

/** A position as someone is arranging it, which need not be a possible one. */
export interface Setup {
  /** The first field of a FEN. */
  placement: string;
  turn: Color;
  /** The FEN letters of the castling rights wanted. They count only while the king and rook are at home. */
  castling: string;
}

export const STANDARD_SETUP: Setup = { placement: INITIAL_BOARD_FEN, turn: "white", castling: "KQkq" };

export const CASTLING_RIGHTS = [
  { letter: "K", color: "white", wing: "kingside", king: 4, rook: 7 },
  { letter: "Q", color: "white", wing: "queenside", king: 4, rook: 0 },
  { letter: "k", color: "black", wing: "kingside", king: 60, rook: 63 },
  { letter: "q", color: "black", wing: "queenside", king: 60, rook: 56 },
] as const;

/** Nothing, if the text is not a FEN. */
export function setupOf(fen: string): Setup | undefined {
  const parsed = parseFen(fen.trim());
  if (parsed.isErr) return undefined;
  const { board, turn, castlingRights } = parsed.value;
  const rights = CASTLING_RIGHTS.filter(({ rook }) => castlingRights.has(rook));
  return { placement: makeBoardFen(board), turn, castling: rights.map(({ letter }) => letter).join("") };
}

export function boardOf(setup: Setup): Board {
  return parseBoardFen(setup.placement).unwrap();
}

export function possibleRights(setup: Setup) {
  const board = boardOf(setup);
  return CASTLING_RIGHTS.filter(
    ({ color, king, rook }) => board.pieces(color, "king").has(king) && board.pieces(color, "rook").has(rook),
  );
}

export function fenOf(setup: Setup): string {
  const letters = possibleRights(setup).map(({ letter }) => letter);
  const castling = letters.filter((letter) => setup.castling.includes(letter)).join("") || "-";
  return `${setup.placement} ${letterOf(setup.turn)} ${castling} - 0 1`;
}

function armyProblem(board: Board, color: Color): string | undefined {
  const name = COLOR_NAMES[color];
  const kings = board.pieces(color, "king").size();
  if (kings === 0) return `${name} needs a king.`;
  if (kings > 1) return `${name} can have only one king.`;
  if (board.pieces(color, "pawn").size() > 8) return `${name} can have at most eight pawns.`;
  if (!isStandardMaterialSide(board, color)) {
    return `${name} has too many pieces. Each extra one must have been a pawn, so take a pawn or a piece off.`;
  }
  return undefined;
}

/** Why no game can start from here, if that is so. */
export function setupProblem(setup: Setup): string | undefined {
  const board = boardOf(setup);
  const army = COLORS.map((color) => armyProblem(board, color)).find(Boolean);
  if (army) return army;
  if (board.pawn.intersects(SquareSet.backranks())) return "Pawns cannot stand on the first or last rank.";

  const fen = fenOf(setup);
  const mover = COLOR_NAMES[setup.turn];
  const waiter = COLOR_NAMES[opposite(setup.turn)];
  const position = Chess.fromSetup(parseFen(fen).unwrap());
  if (position.isErr) return `${waiter} is in check, so it cannot be ${mover}'s turn.`;
  if (isImpossibleCheck(position.value)) return `No move could have put ${mover} in check like that.`;

  const ending = forcedEnding(replay(fen, []));
  if (ending === "checkmate") return `${mover} is already checkmated.`;
  if (ending === "stalemate") return `${mover} has no move, so this is already stalemate.`;
  if (ending) return "Neither side has enough pieces to checkmate. Add some more.";
  return undefined;
}
