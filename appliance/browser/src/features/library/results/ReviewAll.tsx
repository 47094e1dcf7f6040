import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { BulkReview } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { notify } from "../../../ui/feedback/Toast";
import { Progress } from "../../../ui/figures/Progress";
import { attempt } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";

const POLL_MS = 1500;

/** The reader's one job of reviews. It runs on the server, and so is found again on any later visit. */
export function useBulkReview(onEnded: () => void, isWanted: boolean) {
  const [job, setJob] = useState<BulkReview>();

  useEffect(() => {
    if (!isWanted || job?.waiting === 0) return undefined;
    let isCurrent = true;
    function hear(next?: BulkReview): void {
      if (!isCurrent) return;
      if (job?.waiting && next?.waiting === 0) onEnded();
      setJob(next);
    }
    // A failure gives a copy of the last answer, which sets the next look going.
    const look = () => call("library.reviewProgress", {}).then(hear, () => hear(job && { ...job }));
    const timer = setTimeout(look, job ? POLL_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [job, isWanted]);

  async function start(query: string): Promise<void> {
    const started = await call("library.reviewAll", { q: query });
    setJob(started);
    if (started.isPartial) notify(t("The queue is full. Ask again when these are done, for the rest."));
    else if (started.waiting === 0) {
      notify(t("These games are all reviewed."));
      onEnded();
    }
  }

  async function cancel(): Promise<void> {
    await call("library.cancelReview", {});
    setJob({ waiting: 0, total: 0 });
    onEnded();
  }

  return { job, start, cancel };
}

export function ReviewProgress({ job, cancel }: ReturnType<typeof useBulkReview>) {
  if (!job?.waiting) return null;
  const done = job.total - job.waiting;
  return (
    <div class="callout with-progress">
      <Progress
        label={t("Reviewing games")}
        done={done}
        total={job.total}
        detail={t("{done, number} of {total, number}", { done, total: job.total })}
      />
      <Button look="small" onClick={() => attempt(cancel())}>
        {t("Stop", { context: "button: stop a job" })}
      </Button>
    </div>
  );
}
