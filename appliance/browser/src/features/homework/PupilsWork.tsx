import { call } from "../../api/call";
import type { HomeworkTask, PupilResults } from "../../api/operations.gen";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Loaded } from "../../ui/feedback/states";
import { usePoll } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { LateTag, ResultSign } from "./ResultSign";
import { TaskPicture } from "./TaskPicture";
import { nameOf, pointOf } from "./taskWords";

interface Props {
  homeworkId: string;
  pupil: PupilResults;
  everyMs: number;
  onClose: () => void;
}

/** One pupil's own positions, with each wrong move on the board where it was played. */
export function PupilsWork({ homeworkId, pupil: { userId, name }, everyMs, onClose }: Props) {
  const load = usePoll(() => call("homework.pupil", { homeworkId, userId }), [userId], everyMs);
  return (
    <Dialog title={name} onClose={onClose}>
      <Loaded load={load}>
        {({ tasks }) => (
          <div class="stack">
            <ol class="stack pupils-work">
              {tasks.map((task, index) => (
                <Work key={task.taskId} task={task} number={index + 1} />
              ))}
            </ol>
            <a class="button" href={`/learn/insights?userId=${userId}`}>
              {t("See the mistakes in their games")}
            </a>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

function Work({ task, number }: { task: HomeworkTask; number: number }) {
  const { wrongMoves = [], isLate, hinted } = task.result;
  const playedIn = (position: string) => wrongMoves.filter(({ fen }) => fen === position);
  const later = [...new Set(wrongMoves.map(({ fen }) => fen))].filter((fen) => fen !== task.fen);

  function wrongWords(position: string) {
    const moves = playedIn(position).map(({ san }) => san);
    return (
      moves.length > 0 && (
        <span class="wrong-words tells-answer">
          {t("{count, plural, one {Wrong move: {moves, move}} other {Wrong moves: {moves, move}}}", {
            count: moves.length,
            moves: moves.join(", "),
          })}
        </span>
      )
    );
  }

  return (
    <li>
      <div class="work">
        <TaskPicture
          fen={task.fen}
          answer={task.answer?.move}
          wrongMoves={playedIn(task.fen).map(({ move }) => move)}
          targets={task.board?.targets}
        />
        <div class="row-words">
          <strong>
            {number}. {nameOf(task)}
          </strong>
          <span class="tells-answer">{pointOf(task)}</span>
          {wrongWords(task.fen)}
          {hinted && <span class="hint">{t("Took a hint", { context: "a pupil, on a position" })}</span>}
          {task.rating && <span class="hint">{t("Puzzle rated {rating}", { rating: task.rating })}</span>}
          <span>{isLate && <LateTag />}</span>
        </div>
        <ResultSign result={task.result} />
      </div>
      {later.map((fen) => (
        <div key={fen} class="work tells-answer">
          <TaskPicture fen={fen} wrongMoves={playedIn(fen).map(({ move }) => move)} />
          <div class="row-words">
            <span class="hint">{t("Further on", { context: "later in the same exercise" })}</span>
            {wrongWords(fen)}
          </div>
        </div>
      ))}
    </li>
  );
}
