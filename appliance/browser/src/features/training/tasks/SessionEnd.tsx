import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon";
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

export function SessionEnd({ results, isRepeat, children }: Props) {
  const clean = results.filter((result) => result === "clean").length;
  return (
    <Page title={clean === results.length ? t("Perfect!") : t("Good work!")} width="narrow" look="message">
      <div class="empty session-end">
        <span class="badge">
          <Icon name="medal" />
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
