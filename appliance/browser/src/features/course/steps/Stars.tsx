import type { StageProgress } from "../../../api/operations.gen";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../words/words";

export const MOST_STARS = 3;

export function Stars({ count }: { count: number }) {
  const label = t("{count, plural, one {# star} other {# stars}}", { count });
  return (
    <span class="stars" role="img" aria-label={label}>
      {Array.from({ length: MOST_STARS }, (_, at) => (
        <span key={at} class={at < count ? "earned" : ""}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}

/** A stage has as many as its weakest level, so none until all are done. */
export function starsOf({ levels }: StageProgress): number {
  return Math.min(...levels.map(({ stars }) => stars));
}

/** The first level that is not done, or else the first with a star still to earn. */
export function addressOf(stage: StageProgress): string {
  const weakest = stage.levels.find(({ stars }) => stars === starsOf(stage));
  return `/learn/steps/${weakest?.levelId}`;
}
