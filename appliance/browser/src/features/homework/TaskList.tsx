import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { HomeworkDetails, HomeworkTask, PupilResults } from "../../api/operations.gen";
import { lastOf } from "../../rules/lists";
import { IconButton } from "../../ui/buttons";
import { attempt } from "../../ui/hooks/useAction";
import { rich } from "../../words/rich";
import { t } from "../../words/words";
import { THEMES } from "../puzzles/themes";
import { TaskMenu } from "./TaskMenu";
import { TaskPicture } from "./TaskPicture";
import { nameOf, pointOf } from "./taskWords";

/** What is shown, moved and removed as one: a task, a stage, or puzzles that were added together. */
interface Part {
  first: HomeworkTask;
  /** Where that is among the homework's tasks. */
  start: number;
  taskIds: string[];
}

function partsOf(tasks: HomeworkTask[]): Part[] {
  const parts: Part[] = [];
  tasks.forEach((task, start) => {
    const last = lastOf(parts);
    if (task.setId && last?.first.setId === task.setId) last.taskIds.push(task.taskId);
    else parts.push({ first: task, start, taskIds: [task.taskId] });
  });
  return parts;
}

function numbersOf({ start, taskIds }: Part): string {
  return taskIds.length > 1 ? `${start + 1}–${start + taskIds.length}` : `${start + 1}`;
}

function titleOf({ first, taskIds }: Part): string {
  const count = taskIds.length;
  if (first.kind !== "puzzle") return nameOf(first);
  const theme = first.source && (THEMES[first.source]?.name ?? first.source);
  return theme
    ? t("{theme}: {count, plural, one {# puzzle} other {# puzzles}}", { theme, count })
    : t("{count, plural, one {# puzzle} other {# puzzles}}", { count });
}

function detailOf({ first }: Part): string {
  if (first.kind === "puzzle") return t("Each pupil gets their own, at their level.");
  return first.kind === "level" ? t("A stage of First steps") : pointOf(first);
}

interface Props {
  homework: HomeworkDetails;
  onChanged: () => void;
}

export function TaskList({ homework: { summary, tasks, pupils }, onChanged }: Props) {
  const [opened, setOpened] = useState<Part>();
  const { homeworkId } = summary;
  const parts = partsOf(tasks);

  function move(part: Part, to: number): void {
    const order = parts.filter((other) => other !== part);
    order.splice(to, 0, part);
    const taskIds = order.flatMap((one) => one.taskIds);
    attempt(call("homework.reorder", { homeworkId, taskIds })).then(onChanged);
  }

  return (
    <section class="stack">
      <h2>{t("What to do", { context: "heading: the tasks of a piece of homework" })}</h2>
      <ol class="stack homework-parts">
        {parts.map((part, index) => {
          const number = numbersOf(part);
          return (
            <li key={part.first.taskId} class="item-card">
              <PartWords part={part} pupils={pupils} isDraft={summary.isDraft} />
              <div class="part-buttons">
                <IconButton
                  icon="up"
                  label={t("Move {number} earlier", { number })}
                  disabled={index === 0}
                  onClick={() => move(part, index - 1)}
                />
                <IconButton
                  icon="up"
                  look="downwards"
                  label={t("Move {number} later", { number })}
                  disabled={index === parts.length - 1}
                  onClick={() => move(part, index + 1)}
                />
                <IconButton
                  icon="more"
                  label={t("Change or remove {number}", { number })}
                  onClick={() => setOpened(part)}
                />
              </div>
            </li>
          );
        })}
      </ol>
      {opened && (
        <TaskMenu
          homeworkId={homeworkId}
          title={titleOf(opened)}
          task={opened.first}
          onChanged={onChanged}
          onClose={() => setOpened(undefined)}
        />
      )}
    </section>
  );
}

function PartWords({ part, pupils, isDraft }: { part: Part; pupils: PupilResults[]; isDraft?: boolean }) {
  const { first, start, taskIds } = part;
  const work = pupils.map(({ userId, name, results }) => {
    const own = results.slice(start, start + taskIds.length);
    const wrongMoves = own.flatMap((result) => result.wrongMoves ?? []);
    return { userId, name, wrongMoves, hasSolved: own.every(({ standing }) => standing === "solved") };
  });
  const missing = work.filter(({ wrongMoves }) => wrongMoves.length > 0);
  const wrongMoves = missing.flatMap((pupil) => pupil.wrongMoves);
  const solvers = work.filter(({ hasSolved }) => hasSolved).length;
  return (
    <>
      <TaskPicture
        fen={first.fen}
        answer={first.setId ? undefined : first.answer?.move}
        wrongMoves={
          first.setId ? [] : wrongMoves.filter(({ fen }) => fen === first.fen).map(({ move }) => move)
        }
        targets={first.board?.targets}
      />
      <div class="row-words">
        <strong>
          {numbersOf(part)}. {titleOf(part)}
        </strong>
        <span class={first.kind === "position" ? "tells-answer" : undefined}>{detailOf(part)}</span>
        {!isDraft && (
          <span class="hint">
            {taskIds.length > 1
              ? t("All solved by {solvers, number} of {pupils, number}", { solvers, pupils: pupils.length })
              : t("Solved by {solvers, number} of {pupils, number}", { solvers, pupils: pupils.length })}
          </span>
        )}
        {missing.length > 0 && (
          <details class="folded tells-answer">
            <summary>
              {t("{count, plural, one {# wrong move} other {# wrong moves}}", { count: wrongMoves.length })}
            </summary>
            <ul>
              {missing.map(({ userId, name, wrongMoves }) => (
                <li key={userId}>
                  {rich("{pupil}: <strong>{moves, move}</strong>", {
                    pupil: name,
                    strong: <strong />,
                    moves: wrongMoves.map(({ san }) => san).join(", "),
                  })}
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </>
  );
}
