import { useEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import type { PuzzleMarking, PuzzleRun, PuzzleTurn } from "../../api/operations.gen";
import { address } from "../../state/router";
import { useKeptState } from "../../state/useKeptState";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import type { ScreenProps } from "../../ui/Page";
import { t } from "../../words/words";
import { Clock } from "../play/clock/Clock";
import { useTimeLeft } from "../play/clock/useTimeLeft";
import { TaskView } from "../training/tasks/TaskView";
import type { Examiner } from "../training/tasks/task";
import { examinerOf } from "./examiner";
import { RunEnd, RunStart } from "./RunPages";
import { RUNS, type RunMode } from "./runs";

const SOLVED_SHOWN_MS = 600;
const MISSED_SHOWN_MS = 1800;

/** The server's latest word on a run, and the `performance.now()` when it came. */
interface Reading {
  run?: PuzzleRun;
  at: number;
}

/** A puzzle that is settled, and stays on the board for a moment. */
interface Settled {
  turn: PuzzleTurn;
  isSolved: boolean;
}

export default function RunScreen({ id }: ScreenProps) {
  const mode = id as RunMode;
  const [reading, setReading] = useState<Reading>();
  const [settled, setSettled] = useState<Settled>();
  // A run that ended elsewhere, perhaps days ago, is no news here.
  const [watchedId, setWatchedId] = useKeptState("run", "");
  const run = reading?.run;
  const time = { ms: run?.msLeft ?? 0, since: reading?.at };
  const isTimeUp = useTimeLeft(time, 1000) === 0 && run?.msLeft !== undefined;

  function take(run?: PuzzleRun): void {
    setReading({ run, at: performance.now() });
    if (run && !run.isOver) setWatchedId(run.runId);
  }

  useEffect(() => {
    // The miss that ends a streak can be looked at in peace.
    if (!settled || (mode === "streak" && !settled.isSolved)) return undefined;
    const timer = setTimeout(
      () => setSettled(undefined),
      settled.isSolved ? SOLVED_SHOWN_MS : MISSED_SHOWN_MS,
    );
    return () => clearTimeout(timer);
  }, [settled]);

  if (!reading || isTimeUp) return <Asking key={reading?.at} mode={mode} onRun={take} />;
  const turn = settled?.turn ?? run?.turn;
  if (!run || !turn) {
    const start = () => call("puzzles.startRun", { mode }).then(take);
    const isNews = run?.runId === watchedId || address.value.searchParams.has("ended");
    if (run && isNews) return <RunEnd run={run} onAgain={start} />;
    return <RunStart mode={mode} best={run?.best ?? 0} onStart={start} />;
  }

  function note(turn: PuzzleTurn, { run, result }: PuzzleMarking): void {
    if (result) setSettled({ turn, isSolved: result.isSolved });
    take(run);
  }

  const heading = (
    <div class="puzzle-heading">
      <span class="run-score">
        <Icon name={mode === "race" ? "check" : "flame"} />
        {t("{count, plural, other {# solved}}", { count: run.score, context: "puzzles" })}
      </span>
      {run.msLeft !== undefined && <Clock time={time} label={t("Time left")} />}
    </div>
  );
  const stop = (
    <ConfirmButton
      label={t("Stop", { context: "button: end a streak or race of puzzles" })}
      look="small quiet"
      title={t("Stop here?")}
      submitLabel={t("Finish", { context: "button: end a round of puzzles" })}
      onSubmit={() => call("puzzles.endRun", { mode }).then(take)}
    >
      <p>{t("Your score so far counts.")}</p>
    </ConfirmButton>
  );
  return (
    <TaskView
      key={turn.turnId}
      title={RUNS[mode].name}
      task={turn}
      examiner={withOneTry(examinerOf(turn, (marking) => note(turn, marking)))}
      heading={heading}
      menu={!run.isOver && stop}
      leaveTo="/learn/puzzles"
      hasOneTry
      nextLabel={run.isOver ? t("Finish", { context: "button: end a round of puzzles" }) : undefined}
      onNext={() => setSettled(undefined)}
    />
  );
}

/** Only the server says that the time is up. */
function Asking({ mode, onRun }: { mode: RunMode; onRun: (run?: PuzzleRun) => void }) {
  const load = useLoad(() => call("puzzles.run", { mode }).then(({ run }) => onRun(run)), []);
  return <Loaded load={load}>{() => null}</Loaded>;
}

/** With no giving up, and no taking back. */
function withOneTry({ answer, hint }: Examiner): Examiner {
  return {
    hint,
    answer: async (move, moves, thinkMs) => {
      const marking = await answer(move, moves, thinkMs);
      if (marking.outcome === "right" || marking.outcome === "more") return marking;
      return { ...marking, outcome: "failed", isClose: false, moves: [...moves, move] };
    },
  };
}
