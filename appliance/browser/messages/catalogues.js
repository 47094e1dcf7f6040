// Reads and writes the gettext files in locales/.
import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";

export const TEMPLATE = "locales/messages.pot";

// The server names its messages itself, and the template passes those names on to the build.
const SERVER_ID = "server id: ";

export const keyOf = ({ context, text }) => `${context}\u0004${text}`;
export const pathOf = (language) => `locales/${language}.po`;

export function translatedLanguages() {
  const files = readdirSync("locales").filter((name) => name.endsWith(".po"));
  return files.map((name) => name.slice(0, -".po".length)).sort();
}

/** Its entries by key. A fuzzy entry is a guess, and has no `translation`. */
export function readCatalogue(path) {
  const { headers = {}, translations } = po.parse(readFileSync(path));
  const entries = Object.values(translations)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid)
    .map(({ msgctxt = "", msgid, msgstr, comments = {} }) => ({
      context: msgctxt,
      text: msgid,
      translation: comments.flag?.includes("fuzzy") ? "" : msgstr[0],
      files: comments.reference?.split(/\s+/) ?? [],
      serverId: comments.extracted?.split(SERVER_ID)[1],
      written: { msgstr, translator: comments.translator, flag: comments.flag },
    }));
  return { headers, entries: new Map(entries.map((entry) => [keyOf(entry), entry])) };
}

/** The text of a file with just these messages, and whatever `before` had written for them. */
export function catalogueOf(messages, before) {
  const translations = {};
  const order = new Map();
  for (const message of messages) {
    const { context, text, files, serverId } = message;
    const { msgstr = [""], ...notes } = before.entries.get(keyOf(message))?.written ?? {};
    const comments = { ...notes, reference: files.join(" "), extracted: serverId && SERVER_ID + serverId };
    translations[context] ??= {};
    translations[context][text] = { msgctxt: context, msgid: text, msgstr, comments };
    order.set(keyOf(message), order.size);
  }
  const rank = ({ msgctxt, msgid }) => order.get(keyOf({ context: msgctxt, text: msgid }));
  const headers = { ...before.headers, "Content-Type": "text/plain; charset=utf-8" };
  const options = { foldLength: 0, sort: (one, other) => rank(one) - rank(other) };
  return `${po.compile({ charset: "utf-8", headers, translations }, options)}\n`;
}
