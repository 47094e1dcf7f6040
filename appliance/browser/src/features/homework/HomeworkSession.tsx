import { useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../api/call";
import type { HomeworkDetails, HomeworkMarking } from "../../api/operations.gen";
import { useKeptState } from "../../state/useKeptState";
import { Button } from "../../ui/buttons";
import { Page } from "../../ui/Page";
import { say, t } from "../../words/words";
import { SessionEnd } from "../training/tasks/SessionEnd";
import { Beads, TaskView } from "../training/tasks/TaskView";
import { type Examiner, type Progress, progressAfter, type Result } from "../training/tasks/task";
import { MethodButton } from "./MethodButton";
import { resultOf } from "./ResultSign";

const LIST = "/learn/homework";

/** A pupil works through what is left of their homework. */
export function HomeworkSession({ homework: { summary, tasks } }: { homework: HomeworkDetails }) {
  const [recorded, setRecorded] = useState(tasks.map(({ result }) => resultOf(result)));
  // By task. The server records only the first go, so a later one is counted here.
  const [practice, setPractice] = useKeptState<Record<string, Progress> | null>("practice", null);
  const results = practice ? tasks.map(({ taskId }) => practice[taskId]?.result) : recorded;
  const openFrom = (start: number) => {
    const found = results.indexOf(undefined, start);
    return found < 0 ? tasks.length : found;
  };
  const [index, setIndex] = useKeptState("position", openFrom(0));
  const task = tasks[index];

  // The position that the page was left on may have been done since.
  useLayoutEffect(() => setIndex(openFrom(index)), []);

  function practise(): void {
    setPractice({});
    setIndex(0);
  }

  if (!task && results.includes(undefined))
    return <Skipped results={results} onTry={() => setIndex(openFrom(0))} />;
  if (!task) {
    return (
      <SessionEnd results={results as Result[]} isRepeat={Boolean(practice)}>
        <p class="muted">
          {t("You have finished {homework}. Your coach sees your first go at each position.", {
            homework: summary.title,
          })}
        </p>
        <a class="button primary" href={LIST}>
          {t("Back to homework")}
        </a>
        <Button onClick={practise}>{t("Practise it again", { context: "button: the homework" })}</Button>
      </SessionEnd>
    );
  }

  const { taskId, kind, title, method } = task;
  const isOfTheCourse = kind === "level" || kind === "endgame";
  const request = { homeworkId: summary.homeworkId, taskId };

  function note(marking: HomeworkMarking): HomeworkMarking {
    setRecorded(recorded.map((other, at) => (at === index ? resultOf(marking.result) : other)));
    if (practice) setPractice({ ...practice, [taskId]: progressAfter(practice[taskId] ?? {}, marking) });
    return marking;
  }

  const examiner: Examiner = {
    answer: (move, moves) => call("homework.answer", { ...request, move, moves }).then(note),
    hint: (moves) => call("homework.hint", { ...request, moves }).then(note),
    // The course has no one answer to show, and its hints tell all.
    reveal: isOfTheCourse ? undefined : (moves) => call("homework.reveal", { ...request, moves }).then(note),
  };
  const goOn = () => setIndex(openFrom(index + 1));
  return (
    <TaskView
      key={taskId}
      title={summary.title}
      task={task}
      examiner={examiner}
      results={results}
      index={index}
      leaveTo={LIST}
      onNext={goOn}
      onSkip={goOn}
      canRestart={kind === "endgame" || Boolean(task.board)}
      canTakeBack={kind === "endgame"}
      menu={kind === "endgame" && title && method && <MethodButton title={title} method={method} />}
    >
      {kind === "level" && method && <p class="level-lesson hint">{say(method)}</p>}
    </TaskView>
  );
}

function Skipped({ results, onTry }: { results: (Result | undefined)[]; onTry: () => void }) {
  const left = results.filter((result) => !result).length;
  return (
    <Page title={t("Not finished yet")} width="narrow" look="message">
      <div class="empty session-end">
        <Beads results={results} />
        <p>
          {t(
            "You have {count, plural, one {# position} other {# positions}} left to do, now or another time.",
            { count: left },
          )}
        </p>
        <Button look="primary" onClick={onTry}>
          {t("Try again now")}
        </Button>
        <a class="button" href={LIST}>
          {t("Back to homework")}
        </a>
      </div>
    </Page>
  );
}
