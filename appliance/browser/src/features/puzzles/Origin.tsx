import type { PuzzleResult } from "../../api/operations.gen";
import { dated, day } from "../../words/formats";
import { t } from "../../words/words";

/** Beyond this, a weekday's name could mean either of two days. */
const RECENT_MS = 6 * 24 * 3600 * 1000;

function wordsFor(playedAt: string): string {
  if (day(playedAt) === day(Date.now())) return t("From today's game");
  if (Date.now() - Date.parse(playedAt) < RECENT_MS)
    return t("From {weekday}'s game", { weekday: dated(playedAt, { weekday: "long" }) });
  return t("From a game on {day}", { day: day(playedAt) });
}

/** The club's game that a puzzle is from. It would give the answer away, so the link comes with the result. */
export function Origin({ playedAt, result }: { playedAt: string; result?: PuzzleResult }) {
  const words = wordsFor(playedAt);
  if (!result?.gameId) return <span>{words}</span>;
  return <a href={`/review/${result.gameId}?ply=${result.ply ?? 0}`}>{words}</a>;
}
