import type { Chess } from "chessops/chess";
import type { LegalMove } from "../../../rules/moves";
import { readTypedMove, type TypedMove } from "../../../rules/typedMove";
import { alphabetically } from "../../../words/formats";
import { shownMove } from "../../../words/words";
import { inPageLetters, waysToType } from "./letters";

const MOVE_NUMBER = /^[1-9]\d*(?:[.…]+|$)/;
const RESULT = /^(?:1-0|0-1|1\/2-1\/2|½-½|\*)$/;

function bare(text: string): string {
  return text.replace(/[-x:=+#]/gi, "").replace(/0/g, "O");
}

/** Nbd2 is also found as Nd2. */
function spellings({ san }: LegalMove, letters: string[]): string[] {
  const forms = [bare(san), bare(san).replace(/^([NBRQ]).+(..)$/, "$1$2")];
  return forms.flatMap((form) => waysToType(form, letters));
}

/** The legal moves that start like this. Those that match its letter case come first. */
export function completions(typed: string, legal: LegalMove[], letters: string[]): LegalMove[] {
  const start = bare(typed.trim().replace(MOVE_NUMBER, ""));
  if (!start) return [];
  const moves = legal
    .filter(({ san }) => san.includes("x") || !/x/i.test(typed))
    .sort((one, other) => alphabetically(shownMove(one.san), shownMove(other.san)));
  const startingSo = (fold: (text: string) => string) =>
    moves.filter((move) =>
      spellings(move, letters).some((spelling) => fold(spelling).startsWith(fold(start))),
    );
  const exact = startingSo((text) => text);
  // A capital, such as B, is a piece and no file, unless it is all in capitals.
  if (/^[A-H][a-h]/.test(start)) return exact;
  return [...new Set([...exact, ...startingSo((text) => text.toLowerCase())])];
}

/** What the text means: a whole move, or the start of only one. */
export function complete(typed: string, position: Chess, legal: LegalMove[], letters: string[]): TypedMove {
  const reading = readTypedMove(inPageLetters(typed, letters), position, legal);
  const [only, another] = completions(typed, legal, letters);
  // A whole move that cannot be played must not grow into another, as O-O would into O-O-O.
  const isUnfinished = !/[a-h][1-8]$|^oo/i.test(bare(typed));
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
