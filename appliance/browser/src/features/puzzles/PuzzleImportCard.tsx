import type { PuzzleRowProblem } from "../../api/operations.gen";
import { Button } from "../../ui/buttons";
import { Problem } from "../../ui/feedback/states";
import { FactList } from "../../ui/figures/FactList";
import { Progress } from "../../ui/figures/Progress";
import { figure, percent } from "../../words/formats";
import { say, t } from "../../words/words";
import { importPuzzles, type PuzzleImport } from "./importing";

/** How far an import has come, then what became of its rows. */
export function PuzzleImportCard({ work }: { work: PuzzleImport }) {
  const { file, account, isOver } = work;
  const done = account?.event === "done" ? account : undefined;
  const trouble = work.problem ?? (done?.stoppedMessage && say(done.stoppedMessage));
  const isBrokenOff = isOver && (!done || trouble);
  return (
    <section class="card stack import-card" aria-label={file.name}>
      <div class="heading">
        <h2 class="clipped">{file.name}</h2>
        {!isOver && (
          <Button look="small" onClick={work.stop}>
            {t("Cancel")}
          </Button>
        )}
      </div>
      {!isOver && <Progress {...progressOf(work)} />}
      {!isOver && (
        <p class="hint">{t("Closing or reloading this tab stops the import. What was added stays.")}</p>
      )}
      {isOver && !trouble && (
        <p role="status">
          {done ? t("The import is done.") : t("The import was stopped. What was added stays.")}
        </p>
      )}
      {/* One that was broken off may have gone on beyond its last count. */}
      {account && (done || !isOver) && (
        <FactList
          facts={{
            [t("Puzzles added")]: figure(account.imported),
            [t("Here already", { context: "puzzles in an imported file" })]: figure(account.duplicates),
            [t("Rows left out")]: figure(account.refused),
          }}
        />
      )}
      <Problem text={trouble} />
      {isBrokenOff && (
        <Button onClick={() => importPuzzles(file)}>{account ? t("Import the rest") : t("Try again")}</Button>
      )}
      {done && done.problems.length > 0 && <RowsLeftOut problems={done.problems} />}
    </section>
  );
}

function RowsLeftOut({ problems }: { problems: PuzzleRowProblem[] }) {
  return (
    <details class="folded">
      <summary>{t("Why rows were left out")}</summary>
      <ul class="hint">
        {problems.map(({ file, line, message }) => (
          <li key={`${file} ${line}`}>
            {file && `${file} · `}
            {t("Line {line}: {cause}", { line, cause: say(message), context: "of a file" })}
          </li>
        ))}
      </ul>
    </details>
  );
}

function progressOf({ file, sentBytes, account }: PuzzleImport) {
  const share = (done: number) => ({ done, detail: percent(Math.floor(100 * done)) });
  if (account)
    return { label: t("Reading the puzzles"), ...share(account.event === "done" ? 1 : account.progress) };
  return sentBytes < file.size
    ? { label: t("Sending", { context: "progress: uploading a file" }), ...share(sentBytes / file.size) }
    : { label: t("Opening the file") };
}
