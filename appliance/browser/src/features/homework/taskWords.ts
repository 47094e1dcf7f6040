import type { HomeworkTask } from "../../api/operations.gen";
import { say, t } from "../../words/words";

export function nameOf({ title, promptMessage }: HomeworkTask): string {
  return say(title ?? promptMessage);
}

/** The answer, or for a task of the course, which has no one answer, what it asks. */
export function pointOf({ title, promptMessage, answer, answerPlies, anyGoodMove }: HomeworkTask): string {
  if (title) return say(promptMessage);
  if (!answer) return "";
  return anyGoodMove && answerPlies === 1
    ? t("Answer: {move, move}, or any good move", { move: answer.san })
    : t("Answer: {move, move}", { move: answer.line.slice(0, answerPlies).join(" ") });
}
