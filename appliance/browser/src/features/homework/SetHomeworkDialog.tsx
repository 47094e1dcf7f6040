import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { ClassSummary, HomeworkSummary } from "../../api/operations.gen";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Empty, Loaded } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { Field, Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/Select";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { TaskFields, type TaskSource, taskRequest } from "../training/tasks/TaskFields";

type Props = TaskSource & { onClose: () => void };

export async function coachedClasses(): Promise<ClassSummary[]> {
  return (await call("classes.list", {})).classes.filter(({ part }) => part === "coach");
}

export function MakeAClassFirst() {
  return (
    <Empty icon="people">
      <p>{t("Homework is set for a class. Make one first.")}</p>
      <a class="button primary" href="/classes">
        {t("Go to classes")}
      </a>
    </Empty>
  );
}

export function SetHomeworkDialog(props: Props) {
  const load = useLoad(() => Promise.all([coachedClasses(), call("homework.list", {})]), []);
  return (
    <Dialog title={t("Set as homework")} onClose={props.onClose}>
      <Loaded load={load}>
        {([classes, { homework }]) =>
          classes.length > 0 ? (
            <Fields {...props} classes={classes} homework={homework.filter(({ isCoach }) => isCoach)} />
          ) : (
            <MakeAClassFirst />
          )
        }
      </Loaded>
    </Dialog>
  );
}

function Fields(props: Props & { classes: ClassSummary[]; homework: HomeworkSummary[] }) {
  const [homework, setHomework] = useState(props.homework);
  const options = [
    ...homework.map((one) => ({ value: one.homeworkId, label: `${one.title} (${one.className})` })),
    ...props.classes.map(({ classId, name }) => ({
      value: classId,
      label: t("New homework for {className}", { className: name }),
    })),
  ];
  const [target, setTarget] = useState(options[0]?.value ?? "");
  const isNew = props.classes.some(({ classId }) => classId === target);

  // It is then chosen, so that a second try at a refused position does not make another.
  async function create(title: string): Promise<string> {
    const { summary } = await call("homework.create", { classId: target, title });
    setHomework([summary, ...homework]);
    setTarget(summary.homeworkId);
    return summary.homeworkId;
  }

  async function add(field: (name: string) => string): Promise<void> {
    const homeworkId = isNew ? await create(field("title")) : target;
    const { summary } = await call("homework.addTask", { homeworkId, ...taskRequest(props, field) });
    notify(
      summary.isDraft
        ? t("Added to {homework}, which is still a draft.", { homework: summary.title })
        : t("Added to {homework}.", { homework: summary.title }),
    );
    props.onClose();
  }

  return (
    <Form submitLabel={t("Add the position")} onSubmit={add}>
      <Select
        label={t("Add it to", { context: "label: which homework gets the position" })}
        options={options}
        value={target}
        onChange={setTarget}
      />
      {isNew && <Field name="title" label={t("Title")} />}
      <TaskFields {...props} isHomework />
    </Form>
  );
}
