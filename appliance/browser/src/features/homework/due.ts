import type { HomeworkSummary } from "../../api/operations.gen";
import { dated, moment } from "../../words/formats";
import { t } from "../../words/words";

/** Homework is due at the end of a day, where its coach is. A reader in another time zone is told the hour. */
export function dueWords({ dueAt, isPastDue }: HomeworkSummary): string | undefined {
  if (!dueAt) return undefined;
  const due = new Date(dueAt);
  const isEndOfDay = due.getHours() === 23 && due.getMinutes() === 59;
  const date = isEndOfDay ? dated(due, { weekday: "short", day: "numeric", month: "short" }) : moment(dueAt);
  return isPastDue
    ? t("Was due {date}", { date, context: "homework" })
    : t("Due {date}", { date, context: "homework" });
}
