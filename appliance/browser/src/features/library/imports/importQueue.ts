import { call, type Request, unreachable } from "../../../api/call";
import { explain } from "../../../api/explain";
import type { ImportDone, ImportProgress, Message } from "../../../api/operations.gen";
import { session } from "../../../api/session";
import { upload } from "../../../api/upload";
import { Store } from "../../../state/store";
import { say, t } from "../../../words/words";

export interface ImportJob {
  key: number;
  name: string;
  file: Blob;
  options: Request<"library.import">;
  stage: "waiting" | "running" | "over";
  sentBytes: number;
  /** The server's latest word. */
  account?: ImportProgress | ImportDone;
  /** Why it ended without a full account. */
  problem?: string;
  abort: AbortController;
}

const LONGEST_NAME = 255;

/** Where a queue's files go. */
interface Destination {
  operation: "library.import" | "reference.import";
  cancel: "library.cancelImport" | "reference.cancelImport";
  /** Asked first, since a server that refuses a body midway looks, to a browser, like a lost connection. */
  terms: () => Promise<{ maxUploadBytes: number; refusal?: Message }>;
  tooLarge: (mostGigabytes: number) => string;
}

let lastKey = 0;

/** The files go one at a time, and go on while the person looks at other screens. */
export class ImportQueue {
  readonly jobs = new Store<ImportJob[]>([]);
  private readonly destination: Destination;

  constructor(destination: Destination) {
    this.destination = destination;
    let ownerId = session.value.server?.me?.userId;

    // Devices are shared: the next person neither sees these nor gets the files that still wait.
    session.subscribe(() => {
      const userId = session.value.server?.me?.userId;
      if (userId === ownerId) return;
      ownerId = userId;
      const jobs = this.jobs.value;
      this.jobs.set([]);
      for (const job of jobs) job.abort.abort();
    });

    addEventListener("beforeunload", (event) => {
      if (this.jobs.value.some(({ stage }) => stage !== "over")) event.preventDefault();
    });
  }

  add({ name, file, options }: Pick<ImportJob, "name" | "file" | "options">): void {
    const job: ImportJob = {
      key: ++lastKey,
      name,
      file,
      options,
      stage: "waiting",
      sentBytes: 0,
      abort: new AbortController(),
    };
    this.jobs.set([...this.jobs.value, job]);
    this.runNext();
  }

  drop({ key }: ImportJob): void {
    this.jobs.set(this.jobs.value.filter((job) => job.key !== key));
  }

  cancel(job: ImportJob): void {
    const hangUp = () => job.abort.abort();
    if (job.stage === "waiting") this.drop(job);
    // Asked this way, the server ends with an account of what it had stored.
    else if (job.account?.event === "progress")
      call(this.destination.cancel, { importId: job.account.importId }).catch(hangUp);
    else hangUp();
  }

  private update(key: number, change: Partial<ImportJob>): void {
    this.jobs.set(this.jobs.value.map((job) => (job.key === key ? { ...job, ...change } : job)));
  }

  private async runNext(): Promise<void> {
    const job = this.jobs.value.find(({ stage }) => stage !== "over");
    if (job?.stage !== "waiting") return;
    this.update(job.key, { stage: "running" });
    const problem = await this.send(job).catch(explain);
    this.update(job.key, { stage: "over", problem });
    this.runNext();
  }

  private async send({
    key,
    name,
    file,
    options,
    abort: { signal },
  }: ImportJob): Promise<string | undefined> {
    const { maxUploadBytes, refusal } = await this.destination.terms();
    if (refusal) return say(refusal);
    if (file.size > maxUploadBytes) return this.destination.tooLarge(maxUploadBytes / 1e9);

    let isDone = false;
    const onItem = (account: ImportProgress | ImportDone) => {
      isDone = account.event === "done";
      this.update(key, { account });
    };
    if (!signal.aborted)
      await upload(this.destination.operation, { ...options, name: name.slice(0, LONGEST_NAME) }, file, {
        onSent: (sentBytes) => this.update(key, { sentBytes }),
        onItem,
        signal,
      });
    if (isDone) return undefined;
    if (signal.aborted) return t("The import was cancelled.");
    throw unreachable();
  }
}
