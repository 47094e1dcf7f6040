import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { ShownLevel } from "../../../api/operations.gen";
import { arrow, dot, type Mark } from "../../../board/marks";
import { navigate } from "../../../state/router";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { Page, type ScreenProps } from "../../../ui/Page";
import { say, t } from "../../../words/words";
import { TaskView } from "../../training/tasks/TaskView";
import type { Examiner } from "../../training/tasks/task";
import type { Go } from "../../training/tasks/useTask";
import { Confetti } from "./Confetti";
import { type Nudge, Nudger } from "./Nudger";
import { StagePicture } from "./StagePicture";
import { MOST_STARS, Stars } from "./Stars";

const MAP = "/learn/steps";
/** In so many levels at a stage's start, a piece's moves show before it is picked up. */
const DOTTED_LEVELS = 2;
/** Its arrow shows at once, to say what a move is. */
const FIRST_LEVEL = "rook-1";
/** Wrong moves, or moves over par, before the arrow comes. */
const MISSES_ALLOWED = 2;

export default function LevelScreen({ id }: ScreenProps) {
  return <Level key={id} levelId={id} />;
}

function Level({ levelId }: { levelId: string }) {
  const load = useLoad(() => call("steps.level", { levelId }), []);
  const [hasBegun, setBegun] = useState(false);
  const [round, setRound] = useState(0);
  return (
    <Loaded load={load}>
      {(level) =>
        !hasBegun && level.stage.levels[0]?.levelId === levelId ? (
          <Lesson level={level} onBegin={() => setBegun(true)} />
        ) : (
          <Playing key={round} levelId={levelId} level={level} onAgain={() => setRound(round + 1)} />
        )
      }
    </Loaded>
  );
}

function Lesson({ level: { stage, lesson }, onBegin }: { level: ShownLevel; onBegin: () => void }) {
  return (
    <Page title={say(stage.title)} width="narrow" look="message">
      <div class="empty stage-lesson">
        <StagePicture stageId={stage.stageId} />
        <p>{say(lesson)}</p>
        <button type="button" class="button primary go-on" onClick={onBegin}>
          <Icon name="play" />
          {t("Go!", { context: "button: begin a stage of the first steps" })}
        </button>
      </div>
    </Page>
  );
}

function Playing({ levelId, level, onAgain }: { levelId: string; level: ShownLevel; onAgain: () => void }) {
  const { stage, task, par, nextId } = level;
  const index = stage.levels.findIndex((each) => each.levelId === levelId);
  const [stars, setStars] = useState<number>();
  const [misses, setMisses] = useState(0);
  const [nudge, setNudge] = useState<Nudge>();
  const examiner: Examiner = {
    async answer(move, moves) {
      const marking = await call("steps.answer", { levelId, move, moves });
      setStars(marking.stars);
      if (marking.outcome === "wrong") setMisses((count) => count + 1);
      return marking;
    },
    hint: (moves) => call("steps.hint", { levelId, moves }),
  };

  function marks(go: Go): Mark[] {
    if (!go.canMove) return [];
    const squares = (index < DOTTED_LEVELS ? (go.legal ?? []) : []).map(({ uci }) => uci.slice(2, 4));
    const dots = [...new Set(squares)]
      .filter((square) => !go.marks.some(({ orig }) => orig === square))
      .map(dot);
    const threat = level.threat ? [arrow(level.threat, "paleRed")] : [];
    const help = nudge?.after === go.moves.join() && !go.hasHint ? [arrow(nudge.move)] : [];
    return [...dots, ...threat, ...help];
  }

  const isShort = stars !== undefined && stars < MOST_STARS;
  const earned = stars && (
    <>
      <Stars count={stars} />
      {isShort && (
        <button type="button" class="icon-button" aria-label={t("Try again")} onClick={onAgain}>
          <Icon name="refresh" />
        </button>
      )}
    </>
  );
  return (
    <TaskView
      title={say(stage.title)}
      look="first-step"
      task={task}
      examiner={examiner}
      results={stage.levels.map((each, at) => (each.stars || (at === index && stars) ? "clean" : undefined))}
      index={index}
      leaveTo={MAP}
      marks={marks}
      afterword={
        isShort
          ? t("For three stars, do it in {count, plural, one {# move} other {# moves}}.", { count: par })
          : undefined
      }
      aside={earned}
      canRestart={Boolean(task.board)}
      nextLabel={t("Next", { context: "button: the next puzzle" })}
      onNext={() => navigate(nextId ? `${MAP}/${nextId}` : MAP, { replace: true })}
    >
      {(go) => (
        <>
          {go.isDone ? <Confetti /> : <p class="level-lesson hint">{say(level.lesson)}</p>}
          <Nudger
            go={go}
            examiner={examiner}
            isStuck={
              levelId === FIRST_LEVEL || misses >= MISSES_ALLOWED || go.moves.length >= par + MISSES_ALLOWED
            }
            onNudge={setNudge}
          />
        </>
      )}
    </TaskView>
  );
}
