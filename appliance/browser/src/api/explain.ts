import { t } from "../words/words";
import { ApiError } from "./call";

const PLAINER_WORDS: Record<string, string> = {
  UNREACHABLE: t("Rookhall is not answering. Check your connection, then try again."),
  RATE_LIMIT_EXCEEDED: t("That was too many tries in a short time. Wait a little, then try again."),
  STORAGE_UNAVAILABLE: t("Rookhall cannot save anything just now. Try again in a moment."),
};

/** The field of the request that a refusal is about. */
export function faultyField(error: unknown): string | undefined {
  return error instanceof ApiError ? error.field : undefined;
}

/** What went wrong, as a sentence to show. */
export function explain(error: unknown): string {
  if (!(error instanceof Error)) return t("Something went wrong. Try again.");
  return (error instanceof ApiError && PLAINER_WORDS[error.code]) || error.message;
}
