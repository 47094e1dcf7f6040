import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { HomeworkDetails, HomeworkTask, PupilResults, TaskResult } from "../../api/operations.gen";
import { Editor } from "../../board/editor/Editor";
import { fenOf, STANDARD_SETUP, setupProblem } from "../../rules/setup";
import { navigate } from "../../state/router";
import { Button, IconButton } from "../../ui/buttons";
import { Confirm, ConfirmButton } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Empty, Problem } from "../../ui/feedback/states";
import { type Column, DataTable } from "../../ui/figures/DataTable";
import { Icon, type IconName } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { rich } from "../../words/rich";
import { say, t } from "../../words/words";
import { Thumbnail } from "../training/Thumbnail";
import { TaskFields, taskRequest } from "../training/tasks/TaskFields";
import type { Result } from "../training/tasks/task";
import { AddFromFile } from "./AddFromFile";
import { resultOf } from "./HomeworkSession";

const SIGNS: Record<Result | "trying", { icon: IconName; words: string }> = {
  clean: { icon: "check", words: t("Solved at once") },
  helped: { icon: "bulb", words: t("Solved with a hint or after a miss") },
  shown: { icon: "close", words: t("Gave up", { context: "a pupil, on a position" }) },
  trying: { icon: "more", words: t("Still trying", { context: "a pupil, on a position" }) },
};

interface Props {
  homework: HomeworkDetails;
  onChanged: () => void;
}

/** A coach's page for one piece of homework: who solved what, and its positions. */
export function HomeworkResults({ homework: { summary, tasks, pupils }, onChanged }: Props) {
  const [dialog, setDialog] = useState<"add" | "file" | HomeworkTask>();
  const { homeworkId } = summary;
  const close = () => setDialog(undefined);
  const add = (
    <Button look="primary" icon="plus" onClick={() => setDialog("add")}>
      {t("Add a position")}
    </Button>
  );
  return (
    <Page title={summary.title} actions={add}>
      <p class="muted">
        {rich("<link>Homework</link> for {className}", {
          link: <a href="/learn/homework" />,
          className: summary.className,
        })}
      </p>
      {tasks.length === 0 ? (
        <Empty icon="clipboard">
          <p>
            {rich(
              "Set up a position here, or find one on the <link>analysis board</link> and choose “Set as homework”.",
              { link: <a href="/analysis" /> },
            )}
          </p>
        </Empty>
      ) : (
        <Results tasks={tasks} pupils={pupils} onRefresh={onChanged} />
      )}
      <ol class="learn-grid">
        {tasks.map((task, index) => (
          <li key={task.taskId} class="item-card">
            <Thumbnail fen={task.fen} />
            <div class="row-words">
              <strong>
                {index + 1}. {say(task.promptMessage)}
              </strong>
              {task.answer && (
                <span>
                  {task.anyGoodMove
                    ? t("Answer: {move, move}, or any good move", { move: task.answer.san })
                    : t("Answer: {move, move}", {
                        move: task.answer.line.slice(0, task.answerPlies).join(" "),
                      })}
                </span>
              )}
              <span class="hint">
                {t("Solved by {solvers, number} of {pupils, number}", {
                  solvers: pupils.filter(({ results }) => results[index]?.standing === "solved").length,
                  pupils: pupils.length,
                })}
              </span>
              <MovesTried pupils={pupils} index={index} />
            </div>
            <IconButton
              icon="bin"
              label={t("Remove position {number}", { number: index + 1 })}
              onClick={() => setDialog(task)}
            />
          </li>
        ))}
      </ol>
      <div class="button-row">
        <Button icon="upload" onClick={() => setDialog("file")}>
          {t("Add from a PGN file")}
        </Button>
        <ConfirmButton
          label={t("Delete this homework")}
          look="quiet-danger"
          title={t("Delete this homework?")}
          submitLabel={t("Delete it", { context: "button: delete homework" })}
          isDangerous
          onSubmit={() => call("homework.delete", { homeworkId }).then(() => navigate("/learn/homework"))}
        >
          <p>{t("Its positions and everyone's results go too.")}</p>
        </ConfirmButton>
      </div>
      {dialog === "file" && (
        <AddFromFile homeworkId={homeworkId} taskCount={tasks.length} onAdded={onChanged} onClose={close} />
      )}
      {dialog === "add" && <AddPosition homeworkId={homeworkId} onAdded={onChanged} onClose={close} />}
      {typeof dialog === "object" && (
        <Confirm
          title={t("Remove this position?")}
          submitLabel={t("Remove it", { context: "button: remove a position" })}
          isDangerous
          onSubmit={() => call("homework.removeTask", { homeworkId, taskId: dialog.taskId }).then(onChanged)}
          onClose={close}
        >
          <p>{t("Everyone's results for it go too.")}</p>
        </Confirm>
      )}
    </Page>
  );
}

function MovesTried({ pupils, index }: { pupils: PupilResults[]; index: number }) {
  const triers = pupils.filter(({ results }) => results[index]?.tried.length);
  if (triers.length === 0) return null;
  return (
    <details class="folded">
      <summary>{t("Moves tried")}</summary>
      <ul>
        {triers.map(({ userId, name, results }) => (
          <li key={userId}>
            {rich("{pupil}: <strong>{moves, move}</strong>", {
              pupil: name,
              strong: <strong />,
              moves: results[index]?.tried.join(", ") ?? "",
            })}
          </li>
        ))}
      </ul>
    </details>
  );
}

function solvedBy({ results }: PupilResults): number {
  return results.filter(({ standing }) => standing === "solved").length;
}

function Results(props: { tasks: HomeworkTask[]; pupils: PupilResults[]; onRefresh: () => void }) {
  const columns: Column<PupilResults>[] = [
    {
      heading: t("Pupil"),
      cell: ({ userId, name }) => <a href={`/learn/insights?userId=${userId}`}>{name}</a>,
      sortBy: ({ name }) => name,
    },
    {
      heading: t("Solved", { context: "column: positions solved" }),
      cell: solvedBy,
      sortBy: solvedBy,
      isFigure: true,
    },
    ...props.tasks.map((_, index) => ({
      heading: `${index + 1}`,
      cell: ({ results }: PupilResults) => <ResultSign result={results[index]} />,
      isFigure: true,
    })),
  ];
  return (
    <>
      <div class="heading">
        <h2>{t("Who solved what")}</h2>
        <Button look="small" icon="refresh" onClick={props.onRefresh}>
          {t("Refresh")}
        </Button>
      </div>
      <DataTable label={t("Results")} columns={columns} rows={props.pupils} keyOf={({ userId }) => userId} />
      <ul class="legend hint">
        {Object.entries(SIGNS).map(([kind, { icon, words }]) => (
          <li key={kind}>
            <span class={`result-sign ${kind}`}>
              <Icon name={icon} />
            </span>
            {words}
          </li>
        ))}
      </ul>
      <h2 class="spaced">{t("Positions")}</h2>
    </>
  );
}

function ResultSign({ result }: { result?: TaskResult }) {
  const kind = result && (resultOf(result) ?? ((result.misses > 0 || result.hinted) && "trying"));
  if (!result || !kind)
    return <span class="result-sign" role="img" aria-label={t("Not tried", { context: "a position" })} />;
  const { icon, words } = SIGNS[kind];
  const told =
    result.misses > 0
      ? t("{result}: {count, plural, one {# wrong move} other {# wrong moves}}", {
          result: words,
          count: result.misses,
        })
      : words;
  return (
    <span class={`result-sign ${kind}`} role="img" aria-label={told} title={told}>
      <Icon name={icon} />
    </span>
  );
}

function AddPosition(props: { homeworkId: string; onAdded: () => void; onClose: () => void }) {
  const { homeworkId, onAdded, onClose } = props;
  const [setup, setSetup] = useState(STANDARD_SETUP);
  const [isArranged, setArranged] = useState(false);
  const problem = setupProblem(setup);
  if (isArranged) {
    const source = { fen: fenOf(setup) };
    const add = (field: (name: string) => string) =>
      call("homework.addTask", { homeworkId, ...taskRequest(source, field) }).then(onAdded);
    return (
      <Confirm
        title={t("What is the question?")}
        submitLabel={t("Add the position")}
        onSubmit={add}
        onClose={onClose}
      >
        <TaskFields {...source} isHomework />
        <Button onClick={() => setArranged(false)}>{t("Change the position")}</Button>
      </Confirm>
    );
  }
  return (
    <Dialog title={t("Set up a position")} look="for-setup" onClose={onClose}>
      <div class="setup">
        <Editor setup={setup} onChange={setSetup} />
        <div class="stack">
          <Problem text={problem} />
          <Button look="primary" disabled={Boolean(problem)} onClick={() => setArranged(true)}>
            {t("Use this position")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
