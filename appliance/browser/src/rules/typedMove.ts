import { type Chess, pseudoDests } from "chessops/chess";
import { type CastlingSide, FILE_NAMES, RANK_NAMES, type Role, type Square } from "chessops/types";
import { charToRole, makeSquare, parseSquare, squareFile, squareRank } from "chessops/util";
import { pieceLetters, shownMove, t } from "../words/words";
import type { LegalMove } from "./moves";

export type TypedMove = { move: LegalMove; problem?: undefined } | { move?: undefined; problem: string };

/** One way to understand what was typed. With no role, it is whatever stands on the named square. */
interface Reading {
  role?: Role;
  file?: string;
  rank?: string;
  to: Square;
  promotion?: Role;
}

// In the order of the language's letters.
const PIECES: Role[] = ["king", "queen", "rook", "bishop", "knight"];
const FIGURINES = ["♔♚", "♕♛", "♖♜", "♗♝", "♘♞"];

const SQUARES_AND_PROMOTION = /^([a-h])?([1-8])?([a-h][1-8])(\D*)$/;

/** Reads a move as people type it: the language's letters, any case, 0-0, e8Q, e2-e4, figurines, "12... Nxe4!". */
export function readTypedMove(typed: string, position: Chess, legal: LegalMove[]): TypedMove {
  const text = withoutDecoration(typed);
  const written = (move: LegalMove) => withoutDecoration(shownMove(move.san));
  // Correct notation has one meaning, even where a looser reading would find two: bxc3 is the pawn's move.
  const exact = legal.find((move) => move.uci === text || written(move) === text);
  if (exact) return { move: exact };

  const bare = text.replace(/[-–—x×:=/()]/gi, "");
  if (/^[o0]{2,3}$/i.test(bare)) return castle(bare.length === 2 ? "h" : "a", position, legal);

  const readings = readingsOf(bare);
  const matches = legal.filter((move) => readings.some((reading) => describes(reading, move)));
  const [first] = matches;
  if (!first) return { problem: whyIllegal(readings, position) };
  if (matches.length === 1) return { move: first };
  if (matches.every((move) => move.from === first.from && move.to === first.to)) {
    return {
      problem: t("Add the piece that the pawn becomes, as in {example}.", { example: written(first) }),
    };
  }
  const moves = matches.map((move) => shownMove(move.san));
  return { problem: t("That could be {moves, or}. Type the one you mean.", { moves }) };
}

function withoutDecoration(typed: string): string {
  const letters = pieceLetters();
  return typed
    .replace(/[\s♙♟]/g, "")
    .replace(/[♔-♞]/g, (figurine) => letters[FIGURINES.findIndex((pair) => pair.includes(figurine))] ?? "")
    .replace(/^\d+[.…]+/, "")
    .replace(/[+#!?]/g, "")
    .replace(/e\.?p\.?$/i, "");
}

/** The piece that a text in small letters starts with. Standard letters count where the language has no use for them. */
function leadingPiece(text: string): { role?: Role; rest: string } {
  const own = pieceLetters().map((letter, index) => ({ letter: letter.toLowerCase(), role: PIECES[index] }));
  const longestFirst = own.sort((one, other) => other.letter.length - one.letter.length);
  const found = longestFirst.find(({ letter }) => text.startsWith(letter));
  if (found) return { role: found.role, rest: text.slice(found.letter.length) };
  return { role: charToRole(text.charAt(0)), rest: text.slice(1) };
}

function readingsOf(bare: string): Reading[] {
  const lower = bare.toLowerCase();
  const { role, rest } = leadingPiece(lower);
  const withPiece = role && read(rest, role);
  // A capital B among small letters is a bishop. Otherwise it may as well be the b-file.
  const isSurelyPiece = withPiece && bare[0] !== lower[0] && bare !== bare.toUpperCase();
  const withoutPiece = isSurelyPiece ? undefined : read(lower);
  return [withoutPiece, withPiece].filter((reading) => reading !== undefined);
}

function read(text: string, namedRole?: Role): Reading | undefined {
  const [, file, rank, target, suffix = ""] = SQUARES_AND_PROMOTION.exec(text) ?? [];
  const to = parseSquare(target ?? "");
  const promotion = leadingPiece(suffix);
  if (to === undefined || (suffix && (!promotion.role || promotion.rest))) return undefined;
  const role = namedRole ?? (file && rank ? undefined : "pawn");
  // A pawn whose file is not given goes straight ahead: "d5" never means exd5.
  const impliedFile = role === "pawn" ? FILE_NAMES[squareFile(to)] : undefined;
  return {
    role,
    file: file ?? impliedFile,
    rank,
    to,
    promotion: promotion.role,
  };
}

function couldStartFrom({ role, file, rank }: Reading, square: Square, piece?: Role): boolean {
  return (
    (!role || role === piece) &&
    (!file || file === FILE_NAMES[squareFile(square)]) &&
    (!rank || rank === RANK_NAMES[squareRank(square)])
  );
}

function describes(reading: Reading, move: LegalMove): boolean {
  return (
    couldStartFrom(reading, move.from, move.role) &&
    move.targets.includes(reading.to) &&
    (!reading.promotion || reading.promotion === move.promotion)
  );
}

function castle(side: CastlingSide, position: Chess, legal: LegalMove[]): TypedMove {
  const move = legal.find(({ castling }) => castling === side);
  if (move) return { move };
  const { castles, turn, board } = position;
  if (castles.rook[turn][side] === undefined) {
    return { problem: t("You cannot castle on that side: the king or that rook has already moved.") };
  }
  if (position.isCheck()) return { problem: t("You cannot castle while your king is in check.") };
  if (castles.path[turn][side].intersects(board.occupied)) {
    return { problem: t("You cannot castle yet: a piece is in the way.") };
  }
  return { problem: t("You cannot castle through or into check.") };
}

function whyIllegal(readings: Reading[], position: Chess): string {
  const [firstReading] = readings;
  if (!firstReading)
    return t("That does not look like a move. Try e4, {move, move}, O-O or e2e4.", { move: "Nf3" });
  const { board, turn } = position;
  const piecesFor = (reading: Reading) =>
    [...board[turn]].filter((square) => couldStartFrom(reading, square, board.getRole(square)));
  const reaches = (reading: Reading) =>
    piecesFor(reading).filter((square) => pseudoDests(position, square, position.ctx()).has(reading.to));

  const reading = readings.find((candidate) => reaches(candidate).length > 0) ?? firstReading;
  const target = makeSquare(reading.to);
  if (reaches(reading).some((square) => position.dests(square).has(reading.to))) {
    return t("Only a pawn on the last rank is promoted, to a queen, rook, bishop or knight.");
  }
  if (reaches(reading).length > 0) {
    return position.isCheck()
      ? t("Your king is in check, and that move does not get it out.")
      : t("That move would put your king in check.");
  }
  const [start, another] = piecesFor(reading);
  const piece = start === undefined ? reading.role : board.getRole(start);
  if (!piece) return t("You have no piece on {square}.", { square: `${reading.file}${reading.rank}` });
  if (start !== undefined && another === undefined) {
    return t("Your {piece, piece} on {square} cannot go to {target}.", {
      piece,
      square: makeSquare(start),
      target,
    });
  }
  if (board.pieces(turn, piece).isEmpty()) return t("You have no {piece, piece}.", { piece });
  return t("No {piece, piece} of yours can go to {target} that way.", { piece, target });
}
