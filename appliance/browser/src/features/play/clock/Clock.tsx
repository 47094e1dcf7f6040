import { t } from "../../../words/words";
import { type Countdown, timeLeft, useTimeLeft } from "./useTimeLeft";

export const LOW_MS = 20_000;

function inDays(count: number, hours: number): string {
  if (hours === 0) return t("{count, plural, one {# day} other {# days}}", { count });
  return t("{count, plural, one {# day} other {# days}} {hours} h", { count, hours });
}

function reading(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const sixtieths = (number: number) => String(number % 60).padStart(2, "0");
  if (hours >= 24) return inDays(Math.floor(hours / 24), hours % 24);
  if (hours > 0) return `${hours}:${sixtieths(minutes)}:${sixtieths(seconds)}`;
  return `${minutes}:${sixtieths(seconds)}`;
}

export function Clock({ time, label }: { time: Countdown; label: string }) {
  const left = useTimeLeft(time, timeLeft(time) < LOW_MS ? 100 : 1000);
  const isLow = left < LOW_MS;
  return (
    <span
      class={`clock ${time.since === undefined ? "" : "running"} ${isLow ? "low" : ""}`}
      role="timer"
      aria-label={label}
    >
      {reading(left)}
      {isLow && <small>.{Math.floor(left / 100) % 10}</small>}
    </span>
  );
}
