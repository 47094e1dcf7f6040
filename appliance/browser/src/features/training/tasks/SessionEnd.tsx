import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { Beads } from "./TaskView";
import type { Result } from "./task";

interface Props {
  results: Result[];
  /** The same positions were done before. */
  isRepeat?: boolean;
  /** What comes next. */
  children: ComponentChildren;
}

/** A medal is for getting at least half right, with no help. */
function verdictOn(results: Result[], clean: number): { title: string; icon: IconName } {
  if (clean === results.length) return { title: t("Perfect!"), icon: "medal" };
  if (clean >= results.length / 2) return { title: t("Good work!"), icon: "medal" };
  return {
    title: t("Keep practising", { context: "heading: after a round with many misses" }),
    icon: "refresh",
  };
}

export function SessionEnd({ results, isRepeat, children }: Props) {
  const clean = results.filter((result) => result === "clean").length;
  const { title, icon } = verdictOn(results, clean);
  return (
    <Page title={title} width="narrow" look="message">
      <div class="empty session-end">
        <span class="badge">
          <Icon name={icon} />
        </span>
        <Beads results={results} />
        <p>
          {isRepeat
            ? t("You got {right, number} of {total, number} right this time.", {
                right: clean,
                total: results.length,
              })
            : t("You got {right, number} of {total, number} right first time.", {
                right: clean,
                total: results.length,
              })}
        </p>
        {children}
      </div>
    </Page>
  );
}
