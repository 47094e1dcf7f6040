import { useState } from "preact/hooks";
import type { Desk, TaskAtHand } from "../../api/operations.gen";
import { MiniBoard } from "../../board/MiniBoard";
import { Dialog } from "../../ui/dialogs/Dialog";
import { alphabetically } from "../../words/formats";
import { say, t } from "../../words/words";

interface Props {
  /** Of those who are in no game. */
  desks: Desk[];
  /** By user id. */
  realNames: Map<string, string>;
}

/** What each pupil is working at. The order is by name, so that no board moves under the coach's finger. */
export function Room({ desks, realNames }: Props) {
  const [opened, setOpened] = useState<string>();
  const pupils = desks
    .map(({ userId, task }) => ({ userId, task, name: realNames.get(userId) ?? "" }))
    .filter(({ name }) => name)
    .sort((one, other) => alphabetically(one.name, other.name));
  const working = pupils.flatMap(({ task, ...pupil }) => (task ? { ...pupil, task } : []));
  const stuck = working.filter(({ task }) => task.isStuck).map(({ name }) => name);
  const others = pupils.filter(({ task }) => !task).map(({ name }) => name);
  const title = t("Working alone", { context: "a heading over the pupils who are at puzzles and the like" });

  return (
    <>
      {working.length > 0 && (
        <section class="class-boards stack" aria-label={title}>
          <h2>{title}</h2>
          <p class="muted" role="status">
            {stuck.length > 0
              ? t("May need help: {names, list}.", { names: stuck })
              : t("Nobody seems stuck.")}
          </p>
          <ul class="previews">
            {working.map(({ userId, name, task }) => (
              <li key={userId}>
                <Tile name={name} task={task} onOpen={() => setOpened(userId)} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {others.length > 0 && (
        <p class="muted">{t("Here, but not at a task or a game: {names, list}.", { names: others })}</p>
      )}
      {opened && (
        <Dialog title={realNames.get(opened) ?? ""} onClose={() => setOpened(undefined)}>
          <CloseUp task={working.find(({ userId }) => userId === opened)?.task} />
        </Dialog>
      )}
    </>
  );
}

function Tile({ name, task, onOpen }: { name: string; task: TaskAtHand; onOpen: () => void }) {
  return (
    <button type="button" class={`preview ${task.isStuck ? "stuck" : ""}`} onClick={onOpen}>
      <span class="preview-side">
        <span class="clipped">{name}</span>{" "}
        {task.isStuck && (
          <span class="tag warning">{t("Stuck?", { context: "a pupil who may need help" })}</span>
        )}
      </span>
      <span class="preview-board">
        <TaskBoard task={task} />
        {endingOf(task) && <span class={`tag ${task.isSolved ? "" : "warning"}`}>{endingOf(task)}</span>}
      </span>{" "}
      <span class="hint">
        {say(task.heading)} · {progressIn(task)}
      </span>
    </button>
  );
}

function CloseUp({ task }: { task?: TaskAtHand }) {
  if (!task) return <p class="muted">{t("Not at a task now.")}</p>;
  return (
    <>
      <p>
        <strong>{say(task.heading)}</strong> · {endingOf(task) ?? say(task.prompt)}
      </p>
      <div class="desk-board" role="img" aria-label={t("The pupil's board")}>
        <TaskBoard task={task} />
      </div>
      <p class="muted">
        {progressIn(task)}
        {task.wrongMoves.length > 0 &&
          ` · ${t("Tried here: {moves, move}", { moves: task.wrongMoves.join(", ") })}`}
      </p>
    </>
  );
}

function TaskBoard({ task: { side, fen, lastMove, targets } }: { task: TaskAtHand }) {
  return <MiniBoard {...{ fen, lastMove, targets }} orientation={side === "w" ? "white" : "black"} />;
}

function endingOf({ isSolved, isGivenUp }: TaskAtHand): string | undefined {
  if (isSolved) return t("Solved");
  return isGivenUp ? t("Gave up", { context: "a pupil, on a position" }) : undefined;
}

function progressIn(task: TaskAtHand): string {
  const { misses, solved, quietSeconds } = task;
  const minutes = Math.floor(quietSeconds / 60);
  if (minutes >= 2 && !endingOf(task)) return t("No move for {minutes, number} min", { minutes });
  if (misses > 0)
    return t("{count, plural, one {# miss} other {# misses}}", { count: misses, context: "wrong answers" });
  if (solved > 0)
    return t("{count, plural, one {# solved} other {# solved}}", { count: solved, context: "tasks" });
  return t("Just started", { context: "a pupil, at their tasks" });
}
