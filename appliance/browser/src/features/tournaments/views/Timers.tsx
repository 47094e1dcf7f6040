import { useEffect, useState } from "preact/hooks";
import { lastOf } from "../../../rules/lists";
import { IconButton } from "../../../ui/buttons";
import { attempt } from "../../../ui/hooks/useAction";
import { rich } from "../../../words/rich";
import { t } from "../../../words/words";
import { isDirector, isPending, type Tournament } from "../tournament";

const LONGEST_SHOWN_MS = 6 * 3600_000;

/** The server's time, drawn again each second. A school's devices rarely agree on it. */
function useServerTime({ now, receivedAt }: Tournament): number {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return Date.parse(now) + performance.now() - receivedAt;
}

function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function timeLeft(ms: number) {
  if (ms <= 0) return <strong>{t("Time is up")}</strong>;
  return rich("{time} left", { time: <strong>{minutesAndSeconds(ms)}</strong>, context: "a round's clock" });
}

function timePlayed(ms: number) {
  return rich("{time} played", {
    time: <strong>{minutesAndSeconds(ms)}</strong>,
    context: "a round's clock",
  });
}

/** Counts down if the round has a length, and up if it has none. */
export function RoundClock({ tournament }: { tournament: Tournament }) {
  const now = useServerTime(tournament);
  const { startedAt, endsAt, boards = [] } = lastOf(tournament.rounds) ?? {};
  if (tournament.phase !== "playing" || !startedAt) return null;
  const isOnlyWaiting = tournament.settings.format !== "arena" && !boards.some(isPending);
  if (isOnlyWaiting) return null;
  const ms = endsAt ? Date.parse(endsAt) - now : now - Date.parse(startedAt);
  if (!endsAt && ms > LONGEST_SHOWN_MS) return null;

  return (
    <span class="round-clock muted" role="timer">
      {endsAt ? timeLeft(ms) : timePlayed(ms)}
    </span>
  );
}

export function Notes({ tournament, isReadOnly }: { tournament: Tournament; isReadOnly?: boolean }) {
  const now = useServerTime(tournament);
  const current = tournament.notes.filter(({ breakUntil }) => !breakUntil || Date.parse(breakUntil) > now);
  return (
    <>
      {current.map(({ noteId, text, breakUntil }) => (
        <div key={noteId} class="callout warning">
          <p>
            {text}{" "}
            {breakUntil && (
              <strong>
                ·{" "}
                {t("back in {time}", {
                  time: minutesAndSeconds(Date.parse(breakUntil) - now),
                  context: "after a break",
                })}
              </strong>
            )}
          </p>
          {isDirector(tournament) && !isReadOnly && (
            <IconButton
              icon="close"
              label={t("Take down: {note}", { note: text })}
              onClick={() => attempt(tournament.change("tournaments.removeNote", { noteId }))}
            />
          )}
        </div>
      ))}
    </>
  );
}
