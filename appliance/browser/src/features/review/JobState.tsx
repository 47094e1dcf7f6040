import type { Review } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Problem } from "../../ui/feedback/states";
import { Progress } from "../../ui/figures/Progress";
import { count } from "../../words/formats";
import type { ReviewJob } from "./useReview";

function Waiting({ review: { status, progress, ahead, problem } }: { review: Review }) {
  if (status === "running") {
    return <Progress label="Reviewing…" done={progress} detail={`${Math.round(100 * progress)}%`} />;
  }
  return (
    <Progress label={problem ?? (ahead ? `Waiting for ${count(ahead, "other review")}…` : "Starting…")} />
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
  if (!review)
    return problem ? offer(problem, "Try again") : offer("This game is not reviewed.", "Review it");
  return (
    <div class="stack job-state">
      <Problem text={problem} />
      {review.status === "failed" && offer(review.problem ?? "The review failed.", "Try again")}
      {review.stale && offer("The engine can do better than this review now.", "Redo it")}
      {(review.status === "queued" || review.status === "running") && (
        <div class="review-job">
          <Waiting review={review} />
          {review.canCancel && (
            <Button look="small" onClick={job.cancel}>
              Cancel
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
