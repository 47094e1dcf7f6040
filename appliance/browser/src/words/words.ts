import type { Color, Role } from "chessops/types";
import type { Message } from "../api/operations.gen";
import { type Translator, translatorInto } from "./translator";

// A page keeps one language, and a file's catalogue is loaded before the file is: so constants may hold words.
let page = translatorInto("en");

/** From the build: the catalogues of the server's messages. */
declare const SERVER_PARTS: string[];

const SERVER_WORDS_PATIENCE_MS = 8000;

const fetched = new Map<string, Promise<void>>();

export let t: Translator["t"] = page.t;
export const say = (message: Message) => page.say(message);
export const shownMove = (san: string) => page.shownMove(san);
export const pieceLetters = () => page.pieceLetters();
export const pieceName = (piece: Role) => page.pieceName(piece);
export const sideName = (side: Color) => page.sideName(side);
export const listOf = (items: string[]) => page.listOf(items);
export const alternatives = (items: string[]) => page.alternatives(items);
export const pageLanguage = () => page.language;
export const pageLocale = () => page.locale;

/** Once, before any words are needed. */
export function speak(translator: Translator): void {
  page = translator;
  t = translator.t;
}

async function fetchPart(translator: Translator, part: string): Promise<void> {
  const edition = document.querySelector<HTMLMetaElement>("meta[name=catalogues]")?.content;
  const response = await fetch(`/assets/${translator.language}-${part}-${edition}.json`);
  if (!response.ok) throw new Error(`The catalogue ${part} is missing.`);
  translator.add(await response.json());
}

/** `part` is `app`, or the name of a file in `app/screens/`. */
export function loadWords(part: string): Promise<void> {
  const loading = fetched.get(part) ?? fetchPart(page, part);
  fetched.set(part, loading);
  loading.catch(() => fetched.delete(part));
  return loading;
}

/** Before a message of the server's is shown. If this fails or stalls, the English that came with it will do. */
export async function loadServerWords(part = "server"): Promise<void> {
  if (page.language === "en") return;
  const tooLate = new Promise((done) => setTimeout(done, SERVER_WORDS_PATIENCE_MS));
  await Promise.race([loadWords(part).catch(() => undefined), tooLate]);
}

/** For the messages in a reply's JSON. The whole catalogue is large, so the feature's own is tried first. */
export async function loadWordsOf(json: string, feature = ""): Promise<void> {
  const ids = [...json.matchAll(/"id":"([^"]+)","values":/g)].map(([, id]) => id ?? "");
  const parts = [`server-${feature}`, "server"].filter((part) => SERVER_PARTS.includes(part));
  for (const part of parts) {
    if (!ids.every(page.knows)) await loadServerWords(part);
  }
}

/** For a part of the page that is someone else's to read, such as a pupil's card. */
export async function loadTranslator(language: string): Promise<Translator> {
  if (language === page.language) return page;
  const translator = translatorInto(language);
  const parts = [...fetched.keys()].filter((part) => !SERVER_PARTS.includes(part));
  await Promise.all(parts.map((part) => fetchPart(translator, part)));
  return translator;
}

/** The same, with one catalogue of the server's messages too. */
export async function loadTranslatorWith(language: string, serverPart: string): Promise<Translator> {
  const translator = await loadTranslator(language);
  if (language !== "en") await fetchPart(translator, serverPart);
  return translator;
}
