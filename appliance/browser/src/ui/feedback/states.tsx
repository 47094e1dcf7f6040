import type { ComponentChildren } from "preact";
import { t } from "../../words/words";
import { Button } from "../buttons";
import type { Load } from "../hooks/useLoad";
import { Icon, type IconName } from "../Icon";

export function Loading() {
  return (
    <div class="loading" role="status">
      <span class="spinner" />
      {t("Loading…")}
    </div>
  );
}

/** Stands where content would have been, and says what to do next. Plain words become a paragraph. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="empty">
      <span class="badge">
        <Icon name={icon} />
      </span>
      {typeof children === "string" ? <p>{children}</p> : children}
    </div>
  );
}

export function Failure({ problem, retry }: { problem: string; retry: () => void }) {
  return (
    <Empty icon="warning">
      <p role="alert">{problem}</p>
      <Button onClick={retry}>{t("Try again")}</Button>
    </Empty>
  );
}

/** What was loaded, or else the wait or the failure. A value that could not be renewed stays, under the reason. */
export function Loaded<T>({ load, children }: { load: Load<T>; children: (value: T) => ComponentChildren }) {
  if (load.value === undefined)
    return load.problem ? <Failure problem={load.problem} retry={load.reload} /> : <Loading />;
  return (
    <>
      <Problem text={load.problem} />
      {children(load.value)}
    </>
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
