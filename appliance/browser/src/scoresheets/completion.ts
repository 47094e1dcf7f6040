import type { Chess } from "chessops/chess";
import type { LegalMove } from "../rules/moves";
import { readTypedMove, type TypedMove } from "../rules/typedMove";

const MOVE_NUMBER = /^\d+(?:[.…]+|$)/;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|½-½|\*)$/;

function bare(text: string): string {
  return text.replace(/[-x:=+#]/gi, "").replace(/0/g, "O");
}

/** The legal moves that start like this. Those that match its letter case come first. */
export function completions(typed: string, legal: LegalMove[]): LegalMove[] {
  const start = bare(typed.trim().replace(MOVE_NUMBER, ""));
  if (!start) return [];
  const alike = legal
    .filter((move) => bare(move.san).toLowerCase().startsWith(start.toLowerCase()))
    .sort((one, other) => one.san.localeCompare(other.san));
  const exact = alike.filter((move) => bare(move.san).startsWith(start));
  return /^B[^A-Z]/.test(start) ? exact : [...new Set([...exact, ...alike])];
}

/** What the text means: a whole move, or the start of only one. */
export function complete(typed: string, position: Chess, legal: LegalMove[]): TypedMove {
  const reading = readTypedMove(typed, position, legal);
  const [only, another] = completions(typed, legal);
  // A square is named in full, so Nd2 that cannot be played must not grow into some other move.
  const isUnfinished = !/[1-8]\W*$/.test(typed);
  return !reading.move && only && !another && isUnfinished ? { move: only } : reading;
}

/** The moves in typed or pasted text, without their numbers and the result. */
export function movesIn(text: string): string[] {
  return text
    .split(/[\s,]+/)
    .filter((word) => !RESULT.test(word) && !/^e\.?p\.?$/i.test(word))
    .map((word) => word.replace(MOVE_NUMBER, "").replace(/^[.…]+/, ""))
    .filter(Boolean);
}
