// Runs before the client, and takes its place in a browser older than those of compatibility/browsers.json.
// It is built as ES5, which esbuild cannot make out of `const` or `let`.

function isRecent(): boolean {
  // This came with Chrome 90 and Safari 14.1. Firefox had it sooner, and is told by `at`, which came with 90.
  if (!("AbstractRange" in window)) return false;
  return "at" in Array.prototype || !CSS.supports("-moz-appearance", "none");
}

/** From the build: what to say, by language. */
declare var TOO_OLD: Record<string, string>;

function sentenceIn(language: string): string | undefined {
  return TOO_OLD[language] || TOO_OLD[language.split("-")[0] || ""];
}

if (!isRecent()) {
  document.body.className = "page";
  document.body.textContent = sentenceIn(navigator.language) || sentenceIn("en") || "";
}
