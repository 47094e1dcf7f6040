import { useId } from "preact/hooks";
import type { HomeworkSummary } from "../../api/operations.gen";
import { Field } from "../../ui/forms/Form";
import { Labelled } from "../../ui/forms/Labelled";
import { t } from "../../words/words";

/** As a date field has it, in this device's time zone. */
function dayOf(time?: string): string {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function HomeworkFields({ homework }: { homework?: HomeworkSummary }) {
  const id = useId();
  return (
    <>
      <Field name="title" label={t("Title")} hint={t("Such as Forks or Week 3.")} initial={homework?.title} />
      <Labelled
        id={id}
        label={t("Due date")}
        hint={t("Pupils have until the end of that day. Later work still counts, and is marked as late.")}
        isOptional
      >
        <input
          id={id}
          name="dueDay"
          type="date"
          min="2000-01-01"
          max="2200-01-01"
          defaultValue={dayOf(homework?.dueAt)}
          aria-describedby={`${id}-note`}
        />
      </Labelled>
    </>
  );
}

/** A day that was left alone keeps its hour, which a coach in another time zone may have set. */
export function homeworkRequest(field: (name: string) => string, homework?: HomeworkSummary) {
  const [title, day] = [field("title"), field("dueDay")];
  if (day === dayOf(homework?.dueAt)) return { title, dueAt: homework?.dueAt };
  return { title, dueAt: day ? new Date(`${day}T23:59:59`).toISOString() : undefined };
}
