import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { ImportDone, ImportProblem, ImportProgress } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { attempt } from "../../../ui/hooks/useAction";
import { rich } from "../../../words/rich";
import { say, t } from "../../../words/words";
import { Arrived } from "../exchange/Arrived";
import { DeleteFound } from "../results/FoundMenu";
import { ENCODINGS } from "./encodings";
import { WhichIsMe } from "./WhichIsMe";

const PROBLEMS_AT_FIRST = 5;

export function Tally({ account }: { account: ImportProgress | ImportDone }) {
  const { imported, duplicates, refused } = account;
  const big = <span class="figure" />;
  return (
    <ul class="tally" aria-live={account.event === "done" ? "polite" : "off"}>
      <li>{rich("<big>{games, number}</big> imported", { big, games: imported })}</li>
      <li>{rich("<big>{games, number}</big> already there", { big, games: duplicates })}</li>
      <li>{rich("<big>{games, number}</big> refused", { big, games: refused })}</li>
    </ul>
  );
}

export function whyStopped(done?: ImportDone): string | undefined {
  return done?.stoppedMessage && say(done.stoppedMessage);
}

/** What became of a file's games, and what can be done next. */
export function ImportReport({ done, onUndone }: { done: ImportDone; onUndone: () => void }) {
  const { importId, imported, names } = done;
  const [isUndoing, setUndoing] = useState(false);
  const added = `import:${importId}`;
  const forget = () => attempt(call("library.forgetImport", { importId }).finally(onUndone));
  const isPgn = !done.collection;
  return (
    <>
      <Flaws done={done} />
      {isPgn && <WhichIsMe names={names} />}
      {done.collection && <Arrived importId={importId} collection={done.collection} onUndone={onUndone} />}
      {isPgn && imported > 0 && (
        <div class="button-row">
          <a class="button primary" href={`/library?among=mine&q=${added}`}>
            {t("Show the new games")}
          </a>
          <Button onClick={() => setUndoing(true)}>{t("Undo the import")}</Button>
        </div>
      )}
      {isUndoing && <DeleteFound query={added} onChanged={forget} onClose={() => setUndoing(false)} />}
    </>
  );
}

/** What was left out, or may have been misread. */
export function Flaws({ done }: { done: ImportDone }) {
  const { imported, refused, problems, passedOver = [], encoding } = done;
  const refusals = problems.filter(({ kept }) => !kept);
  return (
    <>
      <Problems
        title={t("Refused", { context: "heading: games that were not imported" })}
        problems={refusals}
      />
      {refused > refusals.length && (
        <p class="hint">
          {t("Only the first {count, number} refusals are listed.", { count: refusals.length })}
        </p>
      )}
      {!done.collection && refused > 0 && (
        <p class="hint">{t("Mend those lines and import the file again. No game is added twice.")}</p>
      )}
      <Problems title={t("Kept, with a flaw")} problems={problems.filter(({ kept }) => kept)} />
      {passedOver.length > 0 && (
        <p class="hint">
          {t("{count, plural, one {# file} other {# files}} in the archive did not end in .pgn: {names}", {
            count: passedOver.length,
            names: passedOver.slice(0, 5).join(", ") + (passedOver.length > 5 ? "…" : ""),
          })}
        </p>
      )}
      {encoding !== "utf_8" && imported > 0 && (
        <p class="hint">
          {t(
            "The text was read as {encoding}. If names look garbled, undo the import, choose another encoding under Options, and import it again.",
            { encoding: ENCODINGS[encoding] },
          )}
        </p>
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
          .map(({ file, game, line, white, black, message }, index) => (
            <li key={index} class="row">
              <span class="row-words">
                <span>{say(message)}</span>{" "}
                <span class="hint">
                  {[
                    file,
                    t("Line {line}", { line, context: "of a file" }),
                    t("game {game}", { game, context: "which game of a file" }),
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
        <Button look="small quiet" onClick={() => setShowsAll(true)}>
          {t("Show all {count, number}", { count: problems.length })}
        </Button>
      )}
    </div>
  );
}
