import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

export function Loading() {
  return (
    <div class="loading" role="status">
      <span class="spinner" />
      Loading…
    </div>
  );
}

/** Stands where content would have been, and says what to do next. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      <span class="badge">
        <Icon name={icon} />
      </span>
      {children}
    </div>
  );
}

export function Failure({ problem, retry }: { problem: string; retry: () => void }) {
  return (
    <Empty icon="warning">
      <p role="alert">{problem}</p>
      <button type="button" class="button" onClick={retry}>
        Try again
      </button>
    </Empty>
  );
}

/** Why the thing just tried did not work. */
export function Problem({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
