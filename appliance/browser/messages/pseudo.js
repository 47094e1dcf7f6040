// A made-up language that shows what is not translated, and what has no room to grow.
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

export const PSEUDO = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒğĥíĵķĺɱñóƥɋřšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓƤɊŘŠŤÚṼŴẊÝŽ";

/** No plain letter is left, and each word is a third longer. */
function disguised(word) {
  const letters = [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]);
  return letters.join("") + letters[letters.length - 1].toLowerCase().repeat(Math.round(word.length / 3));
}

export function inPseudo({ text, context }) {
  // Code reads these letters one by one.
  if (context.startsWith("piece letters")) return compileMessageOrThrow(text);
  const disguise = (words) =>
    words.replace(/<\/?\w+>|[a-z]+/gi, (word) => (word[0] === "<" ? word : disguised(word)));
  return compileMessageOrThrow(text, disguise);
}
