import { call, unlessMissing } from "../../api/call";
import type { PuzzleMarking, PuzzleRating, PuzzleResult, PuzzleTurn } from "../../api/operations.gen";
import { address, navigate } from "../../state/router";
import { useStore } from "../../state/store";
import { useKeptState } from "../../state/useKeptState";
import { Button } from "../../ui/buttons";
import { Loaded } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { attempt, useAction } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { figure } from "../../words/formats";
import { t } from "../../words/words";
import { TaskView } from "../training/tasks/TaskView";
import { examinerOf } from "./examiner";
import { Origin } from "./Origin";
import { THEMES } from "./themes";

/** The puzzle on the board, which a reload or Back finds as it was left. */
interface Sitting {
  turn: PuzzleTurn;
  /** The marking that solved it or showed the answer. */
  ending?: PuzzleMarking;
  hasCard?: boolean;
}

export default function SolveScreen() {
  const { search, searchParams } = useStore(address);
  const theme = searchParams.get("theme") ?? undefined;
  return <Solving key={search} theme={theme} retriedId={searchParams.get("retry") ?? undefined} />;
}

/** With `retriedId`, it is one puzzle that was missed in a streak or a race. */
function Solving({ theme, retriedId }: { theme?: string; retriedId?: string }) {
  const [sitting, setSitting] = useKeptState<Sitting | null>("puzzle", null);
  const moving = useAction();
  const goOn = async () => setSitting({ turn: await call("puzzles.next", { theme }) });

  const load = useLoad(async () => {
    // Another tab may have settled it since.
    const turnId = sitting?.turn.turnId ?? retriedId;
    const turn = turnId && (await unlessMissing(call("puzzles.turn", { turnId })));
    if (turn) setSitting({ ...sitting, turn });
    else await goOn();
    return true;
  }, []);

  return (
    <Loaded load={load}>
      {() =>
        sitting && (
          <Puzzle
            key={sitting.turn.turnId}
            sitting={sitting}
            onChange={(change) =>
              setSitting((now) => (now?.turn.turnId === sitting.turn.turnId ? { ...now, ...change } : now))
            }
            nextLabel={retriedId && t("Done")}
            onNext={
              retriedId
                ? () => navigate(`/learn/puzzles/${sitting.turn.mode}?ended`)
                : () => moving.run(() => attempt(goOn()))
            }
          />
        )
      }
    </Loaded>
  );
}

interface PuzzleProps {
  sitting: Sitting;
  onChange: (change: Partial<Sitting>) => void;
  nextLabel?: string;
  onNext: () => void;
}

function Puzzle({ sitting: { turn, ending, hasCard }, onChange, nextLabel, onNext }: PuzzleProps) {
  const { turnId, result, playedAt } = turn;
  const carding = useAction();

  function note(marking: PuzzleMarking): void {
    onChange({
      turn: { ...turn, solver: marking.solver, result: marking.result },
      ending: ["right", "shown"].includes(marking.outcome) ? marking : undefined,
    });
  }

  async function makeCard(): Promise<void> {
    await call("puzzles.makeCard", { turnId });
    onChange({ hasCard: true });
    notify(t("The card is in your drills, under Learn."));
  }

  const heading = (
    <div class="puzzle-heading">
      {playedAt ? (
        <Origin playedAt={playedAt} result={result} />
      ) : (
        <span>{THEMES[turn.theme ?? ""]?.name ?? t("Puzzles")}</span>
      )}
      <Rating solver={turn.solver} change={result?.ratingChange} />
    </div>
  );
  const cardButton = (
    <Button disabled={hasCard} onClick={() => carding.run(() => attempt(makeCard()))}>
      {hasCard ? t("Card made", { context: "a drill card" }) : t("Make a card", { context: "a drill card" })}
    </Button>
  );
  return (
    <TaskView
      title={t("Puzzles")}
      task={turn}
      examiner={examinerOf(turn, note)}
      heading={heading}
      leaveTo="/learn/puzzles"
      afterword={
        turn.isRepeat ? t("You had this one before, so your rating stays.") : lessonOf(turn.theme, result)
      }
      aside={result && !result.isSolved && cardButton}
      ending={ending}
      nextLabel={nextLabel}
      onNext={onNext}
    />
  );
}

function Rating({ solver, change }: { solver: PuzzleRating; change?: number }) {
  return (
    <span class="puzzle-rating" role="status">
      <span class="hint">{t("Rating")}</span> <strong>{solver.rating}</strong>{" "}
      {change !== undefined && change !== 0 && (
        <span class={`tag ${change > 0 ? "" : "lost"}`}>{figure(change, { signDisplay: "always" })}</span>
      )}
    </span>
  );
}

/** What the trick was called, and what that means. */
function lessonOf(chosen?: string, result?: PuzzleResult): string | undefined {
  const tricks = Object.keys(THEMES).filter((key) => result?.themes.includes(key) && !THEMES[key]?.isBroad);
  const theme = THEMES[tricks.find((key) => key === chosen) ?? tricks[0] ?? ""];
  return theme && t("{theme}: {meaning}", { theme: theme.name, meaning: theme.meaning });
}
