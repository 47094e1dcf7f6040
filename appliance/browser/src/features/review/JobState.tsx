import type { Review } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Problem } from "../../ui/feedback/states";
import { Progress } from "../../ui/figures/Progress";
import { percent } from "../../words/formats";
import { say, t } from "../../words/words";
import type { ReviewJob } from "./useReview";

function Waiting({ review: { status, progress, ahead, problemMessage } }: { review: Review }) {
  if (status === "running") {
    return <Progress label={t("Reviewing…")} done={progress} detail={percent(100 * progress)} />;
  }
  if (problemMessage) return <Progress label={say(problemMessage)} />;
  if (!ahead) return <Progress label={t("Starting…")} />;
  return (
    <Progress
      label={t("Waiting for {ahead, plural, one {# other review} other {# other reviews}}…", { ahead })}
    />
  );
}

/** How the review is coming along, or why there is none. A finished, current one needs no word. */
export function JobState({ job }: { job: ReviewJob }) {
  const { review, isLoading, problem } = job;
  const offer = (words: string, label: string) => (
    <div class="callout">
      <p role="status">{words}</p>
      <Button look="primary small" onClick={() => job.request()}>
        {label}
      </Button>
    </div>
  );

  if (isLoading) return null;
  if (!review) {
    return problem
      ? offer(problem, t("Try again"))
      : offer(
          t("This game is not reviewed."),
          t("Review it", { context: "button: have the engine review this game" }),
        );
  }
  const failure = review.problemMessage ? say(review.problemMessage) : t("The review failed.");
  return (
    <div class="stack job-state">
      <Problem text={problem} />
      {review.status === "failed" && offer(failure, t("Try again"))}
      {review.stale &&
        offer(
          t("The engine can do better than this review now."),
          t("Redo it", { context: "button: make the review again" }),
        )}
      {(review.status === "queued" || review.status === "running") && (
        <div class="review-job">
          <Waiting review={review} />
          {review.canCancel && (
            <Button look="small" onClick={job.cancel}>
              {t("Cancel")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
