import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { HomeworkTask } from "../../api/operations.gen";
import { Editor } from "../../board/editor/Editor";
import { fenOf, STANDARD_SETUP, setupOf, setupProblem } from "../../rules/setup";
import { Button } from "../../ui/buttons";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { say, t } from "../../words/words";
import { TaskFields, type TaskSource, taskRequest } from "../training/tasks/TaskFields";

interface Props {
  homeworkId: string;
  /** The one to replace. */
  task?: HomeworkTask;
  onDone: () => void;
  onClose: () => void;
}

/** Sets up a position and its answer. */
export function PositionDialog({ homeworkId, task, onDone, onClose }: Props) {
  const [setup, setSetup] = useState((task && setupOf(task.fen)) ?? STANDARD_SETUP);
  // The editor knows neither en passant nor Chess960, so a position that is left alone does not go through it.
  const [source, setSource] = useState<TaskSource | undefined>(
    task && { fen: task.fen, isChess960: task.variant === "chess960" },
  );
  const problem = setupProblem(setup);

  if (source) {
    const save = (field: (name: string) => string) => {
      const request = { homeworkId, ...taskRequest(source, field) };
      return task
        ? call("homework.replaceTask", { ...request, taskId: task.taskId })
        : call("homework.addTask", request);
    };
    const answer = source.fen === task?.fen ? task.answer?.move : undefined;
    return (
      <Confirm
        title={t("What is the question?")}
        submitLabel={task ? t("Save") : t("Add the position")}
        onSubmit={(field) => save(field).then(onDone)}
        onClose={onClose}
      >
        <TaskFields
          {...source}
          isHomework
          initial={{ answer, note: task?.note && say(task.note), anyGoodMove: task?.anyGoodMove }}
        />
        <Button onClick={() => setSource(undefined)}>{t("Change the position")}</Button>
        {(task?.answerPlies ?? 1) > 1 && (
          <p>{t("The new answer is one move, in place of the whole line.")}</p>
        )}
        {task && <p>{t("Everyone's results for this position go, and they start it afresh.")}</p>}
      </Confirm>
    );
  }
  return (
    <Dialog title={t("Set up a position")} look="for-setup" onClose={onClose}>
      <div class="setup">
        <Editor setup={setup} onChange={setSetup} />
        <div class="stack">
          <Problem text={problem} />
          <Button look="primary" disabled={Boolean(problem)} onClick={() => setSource({ fen: fenOf(setup) })}>
            {t("Use this position")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
