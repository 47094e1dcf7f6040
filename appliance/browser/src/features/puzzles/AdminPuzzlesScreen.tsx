import { useEffect } from "preact/hooks";
import { call, locate } from "../../api/call";
import type { PastPuzzleImport, PuzzleImports } from "../../api/operations.gen";
import { useStore } from "../../state/store";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Loaded, Problem } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { FactList } from "../../ui/figures/FactList";
import { FileDrop } from "../../ui/forms/FileDrop";
import { usePoll } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { figure, fileSize, moment } from "../../words/formats";
import { say, t } from "../../words/words";
import { AdminPage } from "../admin/AdminPage";
import { importPuzzles, latestImport } from "./importing";
import { PuzzleImportCard } from "./PuzzleImportCard";

const POLL_MS = 3000;

export default function AdminPuzzlesScreen() {
  return (
    <AdminPage>
      <Stock />
    </AdminPage>
  );
}

function Stock() {
  const work = useStore(latestImport);
  const isImporting = Boolean(work && !work.isOver);
  const load = usePoll(() => call("puzzles.imports", {}), [], POLL_MS);
  useEffect(() => load.reload(), [isImporting]);

  function take([file]: File[], { maxUploadBytes }: PuzzleImports): void {
    if (!file) return;
    if (file.size <= maxUploadBytes) importPuzzles(file);
    else
      notify(t("The file is over the limit of {most, number} GB. Split it.", { most: maxUploadBytes / 1e9 }));
  }

  async function remove(importId?: string): Promise<void> {
    const removal = importId ? call("puzzles.removeImport", { importId }) : call("puzzles.removeImports", {});
    await removal.finally(load.reload);
    latestImport.set(undefined);
  }

  return (
    <Loaded load={load}>
      {(status) => (
        <>
          <Problem text={status.problem && say(status.problem)} />
          <Amount status={status} onRemoveAll={isImporting ? undefined : () => remove()} />
          {work && <PuzzleImportCard work={work} />}
          {!isImporting && status.refusal && !status.problem && <p role="status">{say(status.refusal)}</p>}
          {!isImporting && (
            <FileDrop label={t("Choose a file of puzzles")} onFiles={(files) => take(files, status)}>
              {t("Lichess's puzzle file, or any CSV with its columns, plain or packed as zip, gz or zst.")}
            </FileDrop>
          )}
          {status.imports.length > 0 && (
            <section class="stack" aria-label={t("Past imports")}>
              <h2>{t("Past imports")}</h2>
              <ul class="rows">
                {status.imports.map((past) => (
                  <PastRow
                    key={past.importId}
                    past={past}
                    onRemove={isImporting ? undefined : () => remove(past.importId)}
                  />
                ))}
              </ul>
            </section>
          )}
        </>
      )}
    </Loaded>
  );
}

function Amount({ status, onRemoveAll }: { status: PuzzleImports; onRemoveAll?: () => Promise<void> }) {
  const { shipped, imported, sizeBytes, imports, problem } = status;
  const hasImports = imports.length > 0 || Boolean(problem);
  return (
    <section class="card stack" aria-label={t("Puzzles")}>
      <h2>{t("Puzzles")}</h2>
      <FactList
        facts={{
          [t("Built in", { context: "puzzles that come with the program" })]: figure(shipped),
          [t("Imported", { context: "a number of puzzles" })]: problem ? t("Unknown") : figure(imported),
          ...(hasImports && { [t("On the disk")]: fileSize(sizeBytes) }),
        }}
      />
      <p class="hint">{t("Backups leave imported puzzles out, so keep the files that they came from.")}</p>
      <div class="button-row">
        <a class="button" href={locate("puzzles.export", {}).url} download>
          <Icon name="download" />
          {t("Download all puzzles")}
        </a>
        {hasImports && onRemoveAll && (
          <ConfirmButton
            label={t("Remove all imports")}
            title={t("Remove all imported puzzles?")}
            submitLabel={t("Remove them", { context: "button: puzzles" })}
            isDangerous
            onSubmit={onRemoveAll}
          >
            <p>{t("No backup has them. To get them back, you will have to import their files again.")}</p>
            <p>{t("People keep their puzzle ratings.")}</p>
          </ConfirmButton>
        )}
      </div>
    </section>
  );
}

function PastRow({ past, onRemove }: { past: PastPuzzleImport; onRemove?: () => Promise<void> }) {
  const { name, startedAt, imported, state } = past;
  const details = [
    t("{count, plural, one {# puzzle} other {# puzzles}}", { count: imported }),
    moment(startedAt),
    state === "running" && t("still importing", { context: "an import" }),
    state === "partial" && t("not finished", { context: "an import" }),
  ];
  return (
    <li class="row">
      <span class="row-words">
        {name && <strong class="clipped">{name}</strong>}
        <span class="hint">{details.filter(Boolean).join(" · ")}</span>
      </span>
      {onRemove && state !== "running" && (
        <ConfirmButton
          label={t("Remove")}
          look="small"
          title={t("Undo this import?")}
          submitLabel={t("Undo it", { context: "button: undo an import" })}
          isDangerous
          onSubmit={onRemove}
        >
          <p>{t("Puzzles that will be removed: {count, number}.", { count: imported })}</p>
          <p>{t("People keep their puzzle ratings.")}</p>
        </ConfirmButton>
      )}
    </li>
  );
}
