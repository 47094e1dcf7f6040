// Finds the reader's language and loads its words. Only then may the rest of the client be loaded.
import { call } from "./api/call";
import { wantedLanguage } from "./words/languages";
import { takeOverLanguage } from "./words/reloading";
import { translatorInto } from "./words/translator";
import { loadWords, speak } from "./words/words";

// A slow server should not mean a blank page. If the account turns out to read another language, the page follows.
const PATIENCE_MS = 2000;

/** From the build: a sentence and a button's label, by language. */
declare const NOT_LOADED: Record<"advice" | "retry", Record<string, string>>;

/** It does not reload by itself: that might never end, or end on the browser's own error page. */
function offerReload(root: HTMLElement, language: string): void {
  const { advice, retry } = NOT_LOADED;
  const [sentence, button] = [document.createElement("p"), document.createElement("button")];
  sentence.textContent = advice[language] ?? advice.en ?? "";
  button.textContent = retry[language] ?? retry.en ?? "";
  button.className = "button";
  button.onclick = () => location.reload();
  root.className = "page";
  root.append(sentence, button);
}

async function open(root: HTMLElement): Promise<void> {
  const reloadedFor = takeOverLanguage();
  const firstAnswer = call("server.info", {});
  const tooLate = new Promise<undefined>((done) => setTimeout(done, PATIENCE_MS));
  const server = await Promise.race([firstAnswer.catch(() => undefined), tooLate]);
  const language = wantedLanguage(server ? server.me?.language : reloadedFor);
  speak(translatorInto(language));
  document.documentElement.lang = language;
  try {
    await loadWords("app");
    (await import("./app/start")).start(root, firstAnswer);
  } catch (error) {
    console.error(error);
    offerReload(root, language);
  }
}

// In a browser that is too old, `tooOld.ts` has taken this away.
const root = document.getElementById("app");
if (root) open(root);
