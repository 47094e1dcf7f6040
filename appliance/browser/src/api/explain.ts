import { ApiError } from "./call";

const PLAINER_WORDS: Record<string, string> = {
  RATE_LIMIT_EXCEEDED: "That was too many tries in a short time. Wait a little, then try again.",
  STORAGE_UNAVAILABLE: "Rookhall cannot save anything just now. Try again in a moment.",
};

/** The server's messages are lower-case phrases. One may start with a move, and bxc3 is not Bxc3. */
export function sentence(phrase: string): string {
  const startsWithAMove = /^\S{0,3}[a-h][1-8]/.test(phrase);
  const capitalised = startsWithAMove ? phrase : phrase.charAt(0).toUpperCase() + phrase.slice(1);
  return /[.!?]$/.test(capitalised) ? capitalised : `${capitalised}.`;
}

/** The field that a failed validation names, and what is wrong with it. */
export function invalidField(error: unknown): { name: string; reason: string } | undefined {
  if (!(error instanceof ApiError) || !error.details) return undefined;
  const [, name, reason] = /^([\w.]+): (.+)$/.exec(error.details) ?? [];
  return name && reason ? { name, reason } : undefined;
}

/** What went wrong, as a sentence to show. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return "Something went wrong. Try again.";
  const field = invalidField(error);
  if (field) return sentence(`${field.name} ${field.reason}`);
  return (error instanceof ApiError && PLAINER_WORDS[error.code]) || sentence(error.message);
}
