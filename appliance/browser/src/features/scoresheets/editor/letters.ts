import { preference } from "../../../state/preference";
import { useStore } from "../../../state/store";
import { STANDARD_LETTERS } from "../../../words/translator";
import { pieceLetters, shownMove, t } from "../../../words/words";

/** A small a to h is a file, and so is a capital one that begins a square, as in F4. */
const PIECE = /^(?![A-H][1-8](?![a-hx]))[A-Zi-z]/;
const PROMOTION = /([a-h][18][=(]?)([a-z])(?=[)+#!?]*$)/i;

const PAGE_LETTERS = pieceLetters().join("");

/** King, queen, rook, bishop and knight. */
const LANGUAGES_BY_LETTERS: Record<string, string> = {
  [PAGE_LETTERS]: t("This page's language"),
  [STANDARD_LETTERS]: t("English"),
  KDTLS: t("German"),
  KDTLP: t("Dutch"),
  RDTFC: t("French"),
  RDTAC: t("Spanish or Italian"),
  RDTBC: t("Portuguese"),
};

export const ALPHABETS = Object.entries(LANGUAGES_BY_LETTERS).map(([letters, language]) => ({
  value: letters === PAGE_LETTERS ? "" : letters,
  label: t("{language}: {letters}", { language, letters: lettersOf(letters).join(" ") }),
}));

/**
 * For a sheet that was written in another language than the page's. It is chosen and not guessed, as R is a
 * rook in one language and a king in another.
 */
export const chosenLetters = preference("pieceLetters", "");

function lettersOf(alphabet: string): string[] {
  return !alphabet || alphabet === PAGE_LETTERS ? pieceLetters() : [...alphabet];
}

export function useTypedLetters(): string[] {
  return lettersOf(useStore(chosenLetters));
}

/** How a move may be typed: in these letters, or in standard ones unless they mean another piece there. */
export function waysToType(san: string, letters: string[]): string[] {
  const own = san.replace(/[KQRBN]/g, (letter) => letters[STANDARD_LETTERS.indexOf(letter)] ?? letter);
  const isClashing = own !== san && letters.some((letter) => san.includes(letter));
  return isClashing ? [own] : [own, san];
}

/** What was typed in these letters, as it would be in the page's. */
export function inPageLetters(typed: string, letters: string[]): string {
  if (letters.join("") === PAGE_LETTERS) return typed;
  function change(letter: string): string {
    const capital = letter.toUpperCase();
    return shownMove(STANDARD_LETTERS[letters.indexOf(capital)] ?? capital);
  }
  return typed.replace(PIECE, change).replace(PROMOTION, (_, move, letter) => move + change(letter));
}
