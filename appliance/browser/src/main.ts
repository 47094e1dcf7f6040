// Finds the reader's language and loads its words. Only then may the rest of the client be loaded.
import { call } from "./api/call";
import { wantedLanguage } from "./words/languages";
import { translatorInto } from "./words/translator";
import { loadWords, speak } from "./words/words";

// A slow server should not mean a blank page. If the account turns out to read another language, the page follows.
const PATIENCE_MS = 2000;
const RETRY_MS = 3000;

async function open(root: HTMLElement): Promise<void> {
  const firstAnswer = call("server.info", {});
  const tooLate = new Promise<undefined>((done) => setTimeout(done, PATIENCE_MS));
  const server = await Promise.race([firstAnswer.catch(() => undefined), tooLate]);
  const language = wantedLanguage(server?.me?.language);
  speak(translatorInto(language));
  document.documentElement.lang = language;
  try {
    await loadWords("app");
  } catch {
    // There are no words to say so in.
    setTimeout(() => location.reload(), RETRY_MS);
    return;
  }
  (await import("./app/start")).start(root, firstAnswer);
}

// In a browser that is too old, `tooOld.ts` has taken this away.
const root = document.getElementById("app");
if (root) open(root);
