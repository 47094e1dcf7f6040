import { type Formatters, type Messages, setupI18n } from "@lingui/core";
import type { Color, Role } from "chessops/types";
import type { Message } from "../api/operations.gen";
import { localeOf } from "./languages";

/** `context` is no value: it tells translators what a short text means, and parts it from its namesakes. */
export type Values = Record<string, string | number | string[]>;

/** The letters of the king, queen, rook, bishop and knight in PGN, and so in all that is stored or sent. */
export const STANDARD_LETTERS = "KQRBN";

/** Puts messages into one language, once it has been given their catalogues. */
export function translatorInto(language: string) {
  const locale = localeOf(language);
  // The English of these pages has no comma before "and".
  const listsLocale = language === "en" ? "en-GB" : locale;
  const i18n = setupI18n({ locale: language, locales: locale, messages: { [language]: {} } });

  /** The build puts an id in place of `text`, which must be a literal in ICU's message format. */
  function t(text: string, values?: Values): string {
    return i18n._(text, values);
  }

  /** A message of the server's. */
  function say({ id, values, english }: Message): string {
    if (!i18n.messages[id]) return english;
    const inWords = (value: string | number | Message) => (typeof value === "object" ? say(value) : value);
    const said = Object.entries(values).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(inWords) : inWords(value),
    ]);
    return i18n._(id, Object.fromEntries(said));
  }

  /** In the order of `STANDARD_LETTERS`. */
  function pieceLetters(): string[] {
    return t("K Q R B N", { context: "piece letters: king, queen, rook, bishop, knight" }).split(" ");
  }

  /** One move in SAN, or several, with this language's letters. */
  function shownMove(san: string): string {
    const letters = pieceLetters();
    return san.replace(/[KQRBN]/g, (letter) => letters[STANDARD_LETTERS.indexOf(letter)] ?? letter);
  }

  function pieceName(piece: Role): string {
    return t(
      "{piece, select, pawn {pawn} knight {knight} bishop {bishop} rook {rook} queen {queen} other {king}}",
      { piece, context: "the bare noun, which {piece, piece} stands for" },
    );
  }

  function sideName(side: Color): string {
    return t("{side, select, white {White} other {Black}}", {
      side,
      context: "the player, as a label, which {side, side} stands for",
    });
  }

  const listOf = (items: string[]) => new Intl.ListFormat(listsLocale).format(items);
  const alternatives = (items: string[]) =>
    new Intl.ListFormat(listsLocale, { type: "disjunction" }).format(items);
  const formatters = {
    move: shownMove,
    day: (date: string) => new Date(`${date}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" }),
    piece: pieceName,
    side: sideName,
    list: listOf,
    or: alternatives,
    commas: (items: string[]) => items.join(", "),
    semicolons: (items: string[]) => items.join("; "),
    sentences: (items: string[]) => items.join(" "),
  };
  i18n.setFormatters(formatters as Formatters);

  const knows = (id: string) => id in i18n.messages;
  const add = (messages: Messages) => i18n.load(language, messages);
  return {
    language,
    locale,
    knows,
    add,
    t,
    say,
    pieceLetters,
    shownMove,
    pieceName,
    sideName,
    listOf,
    alternatives,
  };
}

export type Translator = ReturnType<typeof translatorInto>;
