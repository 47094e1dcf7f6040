import type { Board } from "chessops/board";
import { isImpossibleCheck, isStandardMaterialSide } from "chessops/chess";
import { INITIAL_BOARD_FEN, makeBoardFen, parseBoardFen, parseFen } from "chessops/fen";
import { defaultSetup } from "chessops/setup";
import { SquareSet } from "chessops/squareSet";
import { COLORS, type Color } from "chessops/types";
import { opposite } from "chessops/util";
import { t } from "../words/words";
import { letterOf } from "./colors";
import { Diagram, lacksAKing } from "./diagram";
import { forcedEnding, replay, stepAt } from "./timeline";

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

function armyProblem(board: Board, side: Color): string | undefined {
  const kings = board.pieces(side, "king").size();
  if (kings === 0) return t("{side, side} needs a king.", { side });
  if (kings > 1) return t("{side, side} can have only one king.", { side });
  if (board.pieces(side, "pawn").size() > 8) return t("{side, side} can have at most eight pawns.", { side });
  if (!isStandardMaterialSide(board, side)) {
    return t(
      "{side, side} has too many pieces. Each extra one must have been a pawn, so take a pawn or a piece off.",
      { side },
    );
  }
  return undefined;
}

function pawnProblem(board: Board): string | undefined {
  if (!board.pawn.intersects(SquareSet.backranks())) return undefined;
  return t("Pawns cannot stand on the first or last rank.");
}

function turnProblem(board: Board, mover: Color): string | undefined {
  const waiter = opposite(mover);
  const king = board.kingOf(waiter);
  const position = Diagram.of({ ...defaultSetup(), board });
  if (king === undefined || position.kingAttackers(king, mover, board.occupied).isEmpty()) return undefined;
  return t("{waiter, side} is in check, so it cannot be {mover, side}'s turn.", { waiter, mover });
}

/** Why no game could have come to this position, if that is so. */
function impossibility(setup: Setup): string | undefined {
  const board = boardOf(setup);
  const mover = setup.turn;
  const army = COLORS.map((color) => armyProblem(board, color)).find(Boolean);
  const problem = army ?? pawnProblem(board) ?? turnProblem(board, mover);
  if (problem || !isImpossibleCheck(stepAt(fenOf(setup)).position)) return problem;
  return t("No move could have put {mover, side} in check like that.", { mover });
}

/** Why a lesson cannot show this, if that is so. It may lack kings, or be a game's end. */
export function diagramProblem(setup: Setup): string | undefined {
  const board = boardOf(setup);
  if (!lacksAKing(board)) return impossibility(setup);
  const side = COLORS.find((color) => board.pieces(color, "king").moreThanOne());
  if (side) return t("{side, side} can have only one king.", { side });
  return pawnProblem(board) ?? turnProblem(board, setup.turn);
}

/** Why no game can start from here, if that is so. */
export function setupProblem(setup: Setup): string | undefined {
  const problem = impossibility(setup);
  if (problem) return problem;

  const mover = setup.turn;
  const ending = forcedEnding(replay(fenOf(setup), []));
  if (ending === "checkmate") return t("{mover, side} is already checkmated.", { mover });
  if (ending === "stalemate") return t("{mover, side} has no move, so this is already stalemate.", { mover });
  if (ending) return t("Neither side has enough pieces to checkmate. Add some more.");
  return undefined;
}
