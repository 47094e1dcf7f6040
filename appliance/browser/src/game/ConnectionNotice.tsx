import { useEffect, useState } from "preact/hooks";
import type { LiveState } from "./liveGame";

// Connecting takes a moment on every visit, which is no cause for alarm.
const GRACE_MS = 700;

function warningFor({ isCurrent, isDelayed, unconfirmed }: LiveState): string | undefined {
  if (isCurrent) return isDelayed ? "Your move is not saved yet. Still trying…" : undefined;
  return unconfirmed.length > 0
    ? "Reconnecting… Keep this page open, and your move will be sent."
    : "Reconnecting… The board may be out of date.";
}

export function ConnectionNotice({ state }: { state: LiveState }) {
  const warning = warningFor(state);
  const isTroubled = warning !== undefined;
  const [isDue, setDue] = useState(false);

  useEffect(() => {
    setDue(false);
    const timer = isTroubled ? setTimeout(() => setDue(true), GRACE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isTroubled]);

  if (!warning || !isDue) return null;
  return (
    <p class="connection" role="alert">
      <span class="spinner" />
      {warning}
    </p>
  );
}
