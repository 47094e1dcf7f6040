import type { ReviewedMove } from "../../api/operations.gen";
import { moveNumber } from "../../rules/numbering";
import type { Timeline } from "../../rules/timeline";
import { shownMove, t } from "../../words/words";
import { errorOf } from "./grades";

interface Props {
  mistakes: ReviewedMove[];
  timeline: Timeline;
  /** For each that is done, whether a better move was found rather than shown. */
  found: boolean[];
}

export function Checklist({ mistakes, timeline, found }: Props) {
  return (
    <ol class="checklist" aria-label={t("Mistakes to retry")}>
      {mistakes.map((mistake, index) => (
        <li key={mistake.ply} aria-current={index === found.length ? "step" : undefined}>
          {moveNumber((timeline[mistake.ply - 1] ?? timeline[0]).position)}
          {shownMove(mistake.san)}
          {errorOf(mistake)?.sign}
          {index < found.length && (
            <span class={found[index] ? "tag" : "tag warning"}>
              {found[index]
                ? t("Found", { context: "tag: the player found the better move" })
                : t("Shown", { context: "tag: the player was shown the better move" })}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
