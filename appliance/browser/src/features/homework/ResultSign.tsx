import type { TaskResult } from "../../api/operations.gen";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "../../words/words";
import type { Result } from "../training/tasks/task";

const SIGNS: Record<Result | "trying", { icon: IconName; words: string }> = {
  clean: { icon: "check", words: t("Solved at once") },
  helped: { icon: "bulb", words: t("Solved with a hint or after a miss") },
  shown: { icon: "close", words: t("Gave up", { context: "a pupil, on a position" }) },
  trying: { icon: "more", words: t("Still trying", { context: "a pupil, on a position" }) },
};

export function resultOf({ standing, misses, hinted }: TaskResult): Result | undefined {
  if (standing === "solved") return misses > 0 || hinted ? "helped" : "clean";
  return standing === "shown" ? "shown" : undefined;
}

export function ResultSign({ result }: { result?: TaskResult }) {
  const kind = result && (resultOf(result) ?? ((result.misses > 0 || result.hinted) && "trying"));
  if (!result || !kind)
    return <span class="result-sign" role="img" aria-label={t("Not tried", { context: "a position" })} />;
  const { icon, words } = SIGNS[kind];
  const told =
    result.misses > 0
      ? t("{result}: {count, plural, one {# wrong move} other {# wrong moves}}", {
          result: words,
          count: result.misses,
        })
      : words;
  return (
    <span class={`result-sign ${kind}`} role="img" aria-label={told} title={told}>
      <Icon name={icon} />
    </span>
  );
}

export function ResultLegend() {
  return (
    <ul class="legend hint">
      {Object.entries(SIGNS).map(([kind, { icon, words }]) => (
        <li key={kind}>
          <span class={`result-sign ${kind}`}>
            <Icon name={icon} />
          </span>
          {words}
        </li>
      ))}
    </ul>
  );
}

export function LateTag() {
  return <span class="tag warning">{t("Late", { context: "homework that was done after it was due" })}</span>;
}
