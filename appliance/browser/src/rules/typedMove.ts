import { type Chess, pseudoDests } from "chessops/chess";
import { type CastlingSide, FILE_NAMES, RANK_NAMES, type Role, type Square } from "chessops/types";
import { charToRole, makeSquare, parseSquare, squareFile, squareRank } from "chessops/util";
import { alternatives } from "../words/words";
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

const FIGURINES: Record<string, string> = { "♔♚": "K", "♕♛": "Q", "♖♜": "R", "♗♝": "B", "♘♞": "N", "♙♟": "" };
const SQUARES_AND_PROMOTION = /^([a-h])?([1-8])?([a-h][1-8])([qrbnkp])?$/;

/** Reads SAN or UCI as people type them: any case, 0-0, e8Q, e2-e4, figurines, "12... Nxe4!". */
export function readTypedMove(typed: string, position: Chess, legal: LegalMove[]): TypedMove {
  const text = withoutDecoration(typed);
  // Correct notation has one meaning, even where a looser reading would find two: bxc3 is the pawn's move.
  const exact = legal.find((move) => move.uci === text || withoutDecoration(move.san) === text);
  if (exact) return { move: exact };

  const bare = text.replace(/[-–—x×:=/()]/gi, "");
  if (/^[o0]{2,3}$/i.test(bare)) return castle(bare.length === 2 ? "h" : "a", position, legal);

  const readings = readingsOf(bare);
  const matches = legal.filter((move) => readings.some((reading) => describes(reading, move)));
  const [first] = matches;
  if (!first) return { problem: whyIllegal(readings, position) };
  if (matches.length === 1) return { move: first };
  if (matches.every((move) => move.from === first.from && move.to === first.to)) {
    return { problem: `Add the piece that the pawn becomes, as in ${withoutDecoration(first.san)}.` };
  }
  return {
    problem: `That could be ${alternatives(matches.map((move) => move.san))}. Type the one you mean.`,
  };
}

function withoutDecoration(typed: string): string {
  let text = typed.replace(/\s/g, "");
  for (const [figurines, letter] of Object.entries(FIGURINES)) {
    text = text.replace(new RegExp(`[${figurines}]`, "gu"), letter);
  }
  return text
    .replace(/^\d+[.…]+/, "")
    .replace(/[+#!?]/g, "")
    .replace(/e\.?p\.?$/i, "");
}

function readingsOf(bare: string): Reading[] {
  const lower = bare.toLowerCase();
  const role = charToRole(lower.charAt(0));
  const withPiece = role && read(lower.slice(1), role);
  // A capital B among small letters is a bishop. Otherwise it may as well be the b-file.
  const isSurelyPiece = withPiece && bare.startsWith("B") && bare !== bare.toUpperCase();
  const withoutPiece = isSurelyPiece ? undefined : read(lower);
  return [withoutPiece, withPiece].filter((reading) => reading !== undefined);
}

function read(text: string, namedRole?: Role): Reading | undefined {
  const [, file, rank, target, promotion] = SQUARES_AND_PROMOTION.exec(text) ?? [];
  const to = parseSquare(target ?? "");
  if (to === undefined) return undefined;
  const role = namedRole ?? (file && rank ? undefined : "pawn");
  // A pawn whose file is not given goes straight ahead: "d5" never means exd5.
  const impliedFile = role === "pawn" ? FILE_NAMES[squareFile(to)] : undefined;
  return {
    role,
    file: file ?? impliedFile,
    rank,
    to,
    promotion: promotion ? charToRole(promotion) : undefined,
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
    return { problem: "You cannot castle on that side: the king or that rook has already moved." };
  }
  if (position.isCheck()) return { problem: "You cannot castle while your king is in check." };
  if (castles.path[turn][side].intersects(board.occupied)) {
    return { problem: "You cannot castle yet: a piece is in the way." };
  }
  return { problem: "You cannot castle through or into check." };
}

function whyIllegal(readings: Reading[], position: Chess): string {
  const [firstReading] = readings;
  if (!firstReading) return "That does not look like a move. Try e4, Nf3, O-O or e2e4.";
  const { board, turn } = position;
  const piecesFor = (reading: Reading) =>
    [...board[turn]].filter((square) => couldStartFrom(reading, square, board.getRole(square)));
  const reaches = (reading: Reading) =>
    piecesFor(reading).filter((square) => pseudoDests(position, square, position.ctx()).has(reading.to));

  const reading = readings.find((candidate) => reaches(candidate).length > 0) ?? firstReading;
  const target = makeSquare(reading.to);
  if (reaches(reading).some((square) => position.dests(square).has(reading.to))) {
    return "Only a pawn on the last rank is promoted, to a queen, rook, bishop or knight.";
  }
  if (reaches(reading).length > 0) {
    return position.isCheck()
      ? "Your king is in check, and that move does not get it out."
      : "That move would put your king in check.";
  }
  const [piece, another] = piecesFor(reading);
  if (piece !== undefined && another === undefined) {
    return `Your ${board.getRole(piece)} on ${makeSquare(piece)} cannot go to ${target}.`;
  }
  if (!reading.role) return `You have no piece on ${reading.file}${reading.rank}.`;
  if (board.pieces(turn, reading.role).isEmpty()) return `You have no ${reading.role}.`;
  return `No ${reading.role} of yours can go to ${target} that way.`;
}
