import { useState } from "preact/hooks";
import { call } from "../api/call";
import type { HomeworkDetails, TaskResult } from "../api/operations.gen";
import { PuzzleDesk } from "./PuzzleDesk";
import { SessionEnd } from "./SessionEnd";
import type { Examiner, Result } from "./usePuzzle";

const LIST = "/learn/homework";

export function resultOf({ standing, misses, hinted }: TaskResult): Result | undefined {
  if (standing === "solved") return misses > 0 || hinted ? "helped" : "clean";
  return standing === "shown" ? "shown" : undefined;
}

/** A pupil works through what is left of their homework. */
export function HomeworkSession({ homework: { summary, tasks } }: { homework: HomeworkDetails }) {
  const [results, setResults] = useState(tasks.map(({ result }) => resultOf(result)));
  const [index, setIndex] = useState(results.indexOf(undefined));
  const task = tasks[index];

  function startAgain(): void {
    setResults(tasks.map(() => undefined));
    setIndex(0);
  }

  if (!task) {
    return (
      <SessionEnd results={results as Result[]}>
        <p class="muted">
          You have finished {summary.title}. Your coach sees your first go at each position.
        </p>
        <a class="button primary" href={LIST}>
          Back to homework
        </a>
        <button type="button" class="button" onClick={startAgain}>
          Practise it again
        </button>
      </SessionEnd>
    );
  }

  const request = { homeworkId: summary.homeworkId, taskId: task.taskId };
  const examiner: Examiner = {
    answer: (move) => call("homework.answer", { ...request, move }),
    hint: () => call("homework.hint", request),
    reveal: () => call("homework.reveal", request),
  };
  return (
    <PuzzleDesk
      key={task.taskId}
      title={summary.title}
      puzzle={task}
      examiner={examiner}
      results={results}
      index={index}
      leaveTo={LIST}
      onDone={(result) => setResults(results.map((other, at) => (at === index ? result : other)))}
      onNext={() => setIndex(results.indexOf(undefined))}
    />
  );
}
