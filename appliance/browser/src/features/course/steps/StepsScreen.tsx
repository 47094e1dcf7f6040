import { useLayoutEffect, useRef } from "preact/hooks";
import { call } from "../../../api/call";
import type { CourseProgress, StageProgress } from "../../../api/operations.gen";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { say, t } from "../../../words/words";
import { LearnPage } from "../../training/LearnPage";
import { StagePicture } from "./StagePicture";
import { addressOf, Stars, starsOf } from "./Stars";

export default function StepsScreen() {
  const load = useLoad(() => call("course.progress", {}), []);
  return (
    <LearnPage>
      <Loaded load={load}>{(progress) => <StageMap {...progress} />}</Loaded>
    </LearnPage>
  );
}

function StarTotal({ stages }: { stages: StageProgress[] }) {
  const count = stages.flatMap(({ levels }) => levels).reduce((sum, { stars }) => sum + stars, 0);
  if (count === 0) return null;
  return (
    <p class="stars star-total">
      <span class="earned">
        <Icon name="star" />
      </span>
      {t("{count, plural, one {# star} other {# stars}}", { count })}
    </p>
  );
}

function StageMap({ stages, next }: CourseProgress) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(
    () => list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }),
    [],
  );
  return (
    <>
      <StarTotal stages={stages} />
      {!next && (
        <a class="button primary go-on" href="/new">
          <Icon name="cup" />
          {t("You did them all! Play a game")}
        </a>
      )}
      <ol ref={list} class="stage-map">
        {stages.map((stage) => (
          <li key={stage.stageId}>
            <Stage stage={stage} isNext={stage.stageId === next?.stageId} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Stage({ stage, isNext }: { stage: StageProgress; isNext: boolean }) {
  const stars = starsOf(stage);
  const done = stage.levels.filter((level) => level.stars > 0).length;
  return (
    <a
      class={`stage ${stars ? "done" : ""}`}
      href={addressOf(stage)}
      aria-current={isNext ? "step" : undefined}
    >
      <StagePicture stageId={stage.stageId} />
      {isNext && (
        <span class="stage-go">
          <Icon name="play" />
        </span>
      )}
      <strong>{say(stage.title)}</strong>
      {stars ? (
        <Stars count={stars} />
      ) : (
        <span
          class="beads"
          role="img"
          aria-label={t("{number} of {total}", { number: done, total: stage.levels.length })}
        >
          {stage.levels.map((level) => (
            <span key={level.levelId} class={level.stars ? "clean" : ""} />
          ))}
        </span>
      )}
    </a>
  );
}
