import { useState } from "preact/hooks";
import { sentence } from "../api/explain";
import type { ImportDone, ImportProblem } from "../api/operations.gen";
import { Icon } from "../ui/Icon";
import { Progress } from "../ui/Progress";
import { Problem } from "../ui/states";
import { count } from "../ui/words";
import { ENCODINGS } from "./encodings";
import { DeleteFound } from "./FoundMenu";
import { addImport, cancelImport, dropImport, type ImportJob } from "./importQueue";
import { WhichIsMe } from "./WhichIsMe";

const PROBLEMS_AT_FIRST = 5;

/** One file's import: how far it has come, then what became of every game. */
export function ImportCard({ job }: { job: ImportJob }) {
  const { name, stage, account, problem } = job;
  const done = account?.event === "done" ? account : undefined;
  const trouble = problem ?? done?.stopped;

  function repeat(): void {
    dropImport(job);
    addImport(job);
  }

  return (
    <section class="card stack import-card" aria-label={name}>
      <div class="heading">
        <h2 class="clipped">{name}</h2>
        {stage === "over" ? (
          <button
            type="button"
            class="icon-button"
            aria-label={`Hide ${name}`}
            onClick={() => dropImport(job)}
          >
            <Icon name="close" />
          </button>
        ) : (
          <button type="button" class="button small" onClick={() => cancelImport(job)}>
            Cancel
          </button>
        )}
      </div>
      {stage !== "over" && <Progress {...progressOf(job)} />}
      {account && (
        <ul class="tally" aria-live={done ? "polite" : "off"}>
          <Figure number={account.imported} label="imported" />
          <Figure number={account.duplicates} label="already there" />
          <Figure number={account.refused} label="refused" />
        </ul>
      )}
      {trouble && (
        <>
          <Problem text={trouble} />
          <button type="button" class="button" onClick={repeat}>
            {account ? "Import the rest" : "Try again"}
          </button>
        </>
      )}
      {done && <Account job={job} done={done} />}
    </section>
  );
}

function progressOf({ stage, file, sentBytes, account }: ImportJob) {
  const share = (done: number) => ({ done, detail: `${Math.floor(100 * done)}%` });
  if (stage === "waiting") return { label: "Waiting for its turn", done: 0 };
  if (account)
    return { label: "Reading the games", ...share(account.event === "done" ? 1 : account.progress) };
  return sentBytes < file.size
    ? { label: "Sending", ...share(sentBytes / file.size) }
    : { label: "Opening the file" };
}

function Figure({ number, label }: { number: number; label: string }) {
  return (
    <li>
      <span class="figure">{number.toLocaleString()}</span> {label}
    </li>
  );
}

function Account({ job, done }: { job: ImportJob; done: ImportDone }) {
  const { imported, refused, problems, passedOver = [], names, encoding } = done;
  const [isUndoing, setUndoing] = useState(false);
  const added = `import:${done.importId}`;
  const refusals = problems.filter(({ kept }) => !kept);
  return (
    <>
      <Problems title="Refused" problems={refusals} />
      {refused > refusals.length && <p class="hint">Only the first {refusals.length} refusals are listed.</p>}
      {refused > 0 && <p class="hint">Mend those lines and import the file again. No game is added twice.</p>}
      <Problems title="Kept, with a flaw" problems={problems.filter(({ kept }) => kept)} />
      {passedOver.length > 0 && (
        <p class="hint">
          {count(passedOver.length, "file")} in the archive did not end in .pgn:{" "}
          {passedOver.slice(0, 5).join(", ")}
          {passedOver.length > 5 && "…"}
        </p>
      )}
      <WhichIsMe names={names} />
      {job.file instanceof File && encoding !== "utf_8" && imported > 0 && (
        <p class="hint">
          The text was read as {ENCODINGS[encoding]}. If names look garbled, undo the import, choose another
          encoding under Options, and import it again.
        </p>
      )}
      {imported > 0 && (
        <div class="button-row">
          <a class="button primary" href={`/library?among=mine&q=${added}`}>
            Show the new games
          </a>
          <button type="button" class="button" onClick={() => setUndoing(true)}>
            Undo the import
          </button>
        </div>
      )}
      {isUndoing && (
        <DeleteFound query={added} onChanged={() => dropImport(job)} onClose={() => setUndoing(false)} />
      )}
    </>
  );
}

function Problems({ title, problems }: { title: string; problems: ImportProblem[] }) {
  const [showsAll, setShowsAll] = useState(false);
  if (problems.length === 0) return null;
  return (
    <div>
      <h3 class="label">{title}</h3>
      <ul class="rows import-problems" aria-label={title}>
        {problems
          .slice(0, showsAll ? undefined : PROBLEMS_AT_FIRST)
          .map(({ file, game, line, white, black, cause }, index) => (
            <li key={index} class="row">
              <span class="row-words">
                <span>{sentence(cause)}</span>{" "}
                <span class="hint">
                  {[
                    file,
                    `Line ${line}`,
                    `game ${game}`,
                    (white || black) && `${white ?? "?"} – ${black ?? "?"}`,
                  ]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
            </li>
          ))}
      </ul>
      {!showsAll && problems.length > PROBLEMS_AT_FIRST && (
        <button type="button" class="button small quiet" onClick={() => setShowsAll(true)}>
          Show all {problems.length}
        </button>
      )}
    </div>
  );
}
