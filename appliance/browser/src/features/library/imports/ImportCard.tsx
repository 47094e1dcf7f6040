import type { ComponentChildren } from "preact";
import type { ImportDone } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback/states";
import { Progress } from "../../../ui/figures/Progress";
import { Icon } from "../../../ui/Icon";
import { percent } from "../../../words/formats";
import { t } from "../../../words/words";
import { Tally, whyStopped } from "./ImportReport";
import type { ImportJob, ImportQueue } from "./importQueue";

interface Props {
  job: ImportJob;
  queue: ImportQueue;
  /** Its report. */
  children: (done: ImportDone) => ComponentChildren;
}

/** One file's import: how far it has come, then what became of every game. */
export function ImportCard({ job, queue, children }: Props) {
  const { name, stage, account, problem } = job;
  const done = account?.event === "done" ? account : undefined;
  const trouble = problem ?? whyStopped(done);

  function repeat(): void {
    queue.drop(job);
    queue.add(job);
  }

  return (
    <section class="card stack import-card" aria-label={name}>
      <div class="heading">
        <h2 class="clipped">{name}</h2>
        {/* One button, so that the keyboard's focus stays when Cancel turns into Hide. */}
        {stage === "over" ? (
          <button
            type="button"
            class="icon-button"
            aria-label={t("Hide {name}", { name })}
            onClick={() => queue.drop(job)}
          >
            <Icon name="close" />
          </button>
        ) : (
          <button type="button" class="button small" onClick={() => queue.cancel(job)}>
            {t("Cancel")}
          </button>
        )}
      </div>
      {stage !== "over" && <Progress {...progressOf(job)} />}
      {account && <Tally account={account} />}
      {trouble && (
        <>
          <Problem text={trouble} />
          <Button onClick={repeat}>{account ? t("Import the rest") : t("Try again")}</Button>
        </>
      )}
      {done && children(done)}
    </section>
  );
}

function progressOf({ stage, file, sentBytes, account }: ImportJob) {
  const share = (done: number) => ({ done, detail: percent(Math.floor(100 * done)) });
  if (stage === "waiting") return { label: t("Waiting for its turn"), done: 0 };
  if (account)
    return { label: t("Reading the games"), ...share(account.event === "done" ? 1 : account.progress) };
  return sentBytes < file.size
    ? { label: t("Sending", { context: "progress: uploading a file" }), ...share(sentBytes / file.size) }
    : { label: t("Opening the file") };
}
