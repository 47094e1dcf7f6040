import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import type { ImportDone, ReferenceImport, ReferenceStatus } from "../../api/operations.gen";
import { useStore } from "../../state/store";
import { Button } from "../../ui/buttons";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Empty, Loaded, Problem } from "../../ui/feedback/states";
import { FactList } from "../../ui/figures/FactList";
import { FileDrop } from "../../ui/forms/FileDrop";
import { attempt } from "../../ui/hooks/useAction";
import { usePoll } from "../../ui/hooks/useLoad";
import { figure, fileSize } from "../../words/formats";
import { say, t } from "../../words/words";
import { type Encoding, EncodingSelect } from "../library/imports/EncodingSelect";
import { ImportCard } from "../library/imports/ImportCard";
import { Flaws } from "../library/imports/ImportReport";
import { type ImportJob, ImportQueue } from "../library/imports/importQueue";
import { PastCard } from "../library/imports/PastCard";
import { AdminPage } from "./AdminPage";

const POLL_MS = 2000;

const queue = new ImportQueue({
  operation: "reference.import",
  cancel: "reference.cancelImport",
  terms: () => call("reference.status", {}),
  tooLarge: (most) => t("The file is over the limit of {most, number} GB. Split it.", { most }),
});

export default function AdminReferenceScreen() {
  return (
    <AdminPage>
      <ReferenceGames />
    </AdminPage>
  );
}

function ReferenceGames() {
  const jobs = useStore(queue.jobs);
  const [encoding, setEncoding] = useState<Encoding>();
  const load = usePoll(() => call("reference.status", {}), [], POLL_MS);
  const ended = jobs.filter(({ stage }) => stage === "over");
  const isSending = ended.length < jobs.length;
  const importedSoFar = jobs.find(({ stage }) => stage === "running")?.account?.imported;
  useEffect(() => load.reload(), [ended.length, importedSoFar]);

  function takeFiles(files: File[]): void {
    for (const file of files) queue.add({ name: file.name, file, options: { encoding } });
  }

  async function undo(importId: string): Promise<void> {
    await call("reference.undoImport", { importId }).finally(load.reload);
    for (const job of ended) if (job.account?.importId === importId) queue.drop(job);
  }

  async function removeAll(): Promise<void> {
    await call("reference.clear", {}).finally(load.reload);
    for (const job of ended) queue.drop(job);
  }

  function reportOf(done: ImportDone) {
    const past = load.value?.imports.find(({ importId }) => importId === done.importId);
    return (
      <>
        <Flaws done={done} />
        {past && !past.isBeingUndone && !isSending && (
          <Undo imported={done.imported} onUndo={() => undo(done.importId)} />
        )}
      </>
    );
  }

  return (
    <Loaded load={load}>
      {(status) => (
        <>
          <Problem text={status.problem && say(status.problem)} />
          {status.games > 0 || status.problem ? (
            <Amount status={status} onRemoveAll={removeAll} />
          ) : (
            jobs.length === 0 && <NoneYet />
          )}
          {!isSending && status.refusal && !status.problem && <p role="status">{say(status.refusal)}</p>}
          <FileDrop label={t("Choose files, or drop them here")} takesSeveral onFiles={takeFiles}>
            {t("PGN, plain or packed as zip, gz or zst. Games that are here already are skipped.")}
          </FileDrop>
          {isSending && (
            <p class="hint">
              {t(
                "Closing or reloading this tab stops the import. The games that were added stay, and importing the file again adds the rest.",
              )}
            </p>
          )}
          {[...jobs].reverse().map((job) => (
            <ImportCard key={job.key} job={job} queue={queue}>
              {reportOf}
            </ImportCard>
          ))}
          <section class="card stack">
            <h2>{t("Options")}</h2>
            <EncodingSelect value={encoding} onChange={setEncoding} />
          </section>
          <PastImports imports={status.imports} jobs={jobs} reportOf={reportOf} />
        </>
      )}
    </Loaded>
  );
}

function NoneYet() {
  return (
    <Empty icon="book">
      <h2>{t("There are no reference games yet")}</h2>
      <p>
        {t(
          "Add large PGN files of other people's games, such as a database of master games or a weekly file of tournament games. Everyone here can then look up openings and players in them.",
        )}
      </p>
      <p>{t("Backups leave these games out, so keep the files.")}</p>
    </Empty>
  );
}

function Amount({ status, onRemoveAll }: { status: ReferenceStatus; onRemoveAll: () => Promise<void> }) {
  const { games, sizeBytes, imports, problem } = status;
  const isCounted = !problem || imports.length > 0;
  return (
    <section
      class="card stack"
      aria-label={t("In all", { context: "heading: the total of reference games" })}
    >
      <div class="heading">
        <h2>{t("In all", { context: "heading: the total of reference games" })}</h2>
        <ConfirmButton
          label={t("Remove all")}
          look="small"
          title={t("Remove all reference games?")}
          submitLabel={t("Remove them all", { context: "button: reference games" })}
          isDangerous
          onSubmit={onRemoveAll}
        >
          <p>{t("No backup has them. To get them back, you will have to import their files again.")}</p>
          <p>{t("People's own games are not touched.")}</p>
        </ConfirmButton>
      </div>
      <FactList
        facts={{
          [t("Games")]: isCounted ? figure(games) : t("Unknown"),
          [t("On the disk")]: fileSize(sizeBytes),
        }}
      />
      <p class="hint">{t("Backups leave these games out, so keep the files that they came from.")}</p>
    </section>
  );
}

interface PastProps {
  imports: ReferenceImport[];
  /** Those that have cards of their own are left out. */
  jobs: ImportJob[];
  reportOf: (done: ImportDone) => ComponentChildren;
}

function PastImports({ imports, jobs, reportOf }: PastProps) {
  // The card of one that broke off may not have its last count.
  const shown = jobs.filter(({ problem }) => !problem).map(({ account }) => account?.importId);
  const others = imports.filter(({ importId }) => !shown.includes(importId));
  if (others.length === 0) return null;

  return (
    <section class="stack" aria-label={t("Past imports")}>
      <h2>{t("Past imports")}</h2>
      {others.map((past) => (
        <PastCard
          key={past.importId}
          past={past}
          report="reference.importReport"
          activity={activityOf(past)}
          action={past.isRunning && <Cancel importId={past.importId} />}
        >
          {reportOf}
        </PastCard>
      ))}
    </section>
  );
}

function activityOf({ isRunning, isBeingUndone }: ReferenceImport): string | undefined {
  if (isBeingUndone) return t("being undone", { context: "an import" });
  return isRunning ? t("still importing", { context: "an import" }) : undefined;
}

function Cancel({ importId }: { importId: string }) {
  return (
    <Button look="small" onClick={() => attempt(call("reference.cancelImport", { importId }))}>
      {t("Cancel")}
    </Button>
  );
}

function Undo({ imported, onUndo }: { imported: number; onUndo: () => Promise<void> }) {
  return (
    <ConfirmButton
      label={t("Undo the import")}
      title={t("Undo this import?")}
      submitLabel={t("Undo it", { context: "button: undo an import" })}
      isDangerous
      onSubmit={onUndo}
    >
      <p>{t("Games that will be removed: {count, number}.", { count: imported })}</p>
      {imported > 0 && (
        <p>
          {t(
            "They go even if a later file had them too, because that import skipped them as already there. To keep those, import the later file again afterwards.",
          )}
        </p>
      )}
    </ConfirmButton>
  );
}
