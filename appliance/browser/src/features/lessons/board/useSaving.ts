import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { callOnce, hasCode } from "../../../api/call";
import { explain } from "../../../api/explain";
import type { Chapter } from "../../../api/operations.gen";
import { notify } from "../../../ui/feedback/Toast";
import { useRetryWhenOnline } from "../../../ui/hooks/useRetryWhenOnline";
import { t } from "../../../words/words";
import type { Workbench } from "../../analysis/workbench";
import { nodesOf, pgnOf } from "./study";

const PAUSE_MS = 600;

let saves = Promise.resolve();

/** Whoever reads a lesson waits for this, as a chapter is saved while it is being left. */
export async function savesDone(): Promise<void> {
  await undefined; // The chapter that is left is taken away later in the same drawing.
  await saves;
}

interface Trouble {
  problem: string;
  /** The chapter as it was saved from somewhere else. */
  theirs?: Chapter;
}

/** Saves a chapter after each pause in the work, and when it is left. The tab keeps what is not saved. */
export function useSaving(bench: Workbench, lessonId: string, chapter: Chapter) {
  const [trouble, setTrouble] = useState<Trouble>();

  async function send(): Promise<void> {
    const { pgn, study, version, isChanged, source } = bench;
    if (!isChanged || !source.maySave) return;
    const saved = await callOnce("lessons.saveChapter", {
      lessonId,
      chapterId: chapter.chapterId,
      ifMatch: version,
      fen: study.root.step.fen,
      variant: study.isChess960 ? "chess960" : "standard",
      nodes: nodesOf(study, chapter),
    });
    bench.rebase(pgn, saved.version);
  }

  function fail(error: unknown): void {
    const theirs = hasCode(error, "VERSION_CONFLICT") ? (error.fresh as Chapter) : undefined;
    // An earlier save arrived after all.
    if (theirs && pgnOf(theirs) === bench.pgn) bench.rebase(bench.pgn, theirs.version);
    else setTrouble({ problem: explain(error), theirs });
  }

  function save(): void {
    setTrouble(undefined);
    saves = saves.then(send).catch(fail);
  }

  useEffect(() => {
    if (!bench.isChanged || trouble?.theirs) return undefined;
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [bench.pgn, bench.version]);

  useLayoutEffect(
    () => () => {
      const warn = () =>
        notify(t("The chapter is not saved. Open it again in this tab to keep your changes."));
      saves = saves.then(send).catch(warn);
    },
    [],
  );

  useRetryWhenOnline(trouble !== undefined && !trouble.theirs, save);

  return { trouble: bench.isChanged ? trouble : undefined, save };
}
