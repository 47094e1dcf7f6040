import { call } from "../../api/call";
import type { HomeworkTask } from "../../api/operations.gen";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Menu } from "../../ui/dialogs/Menu";
import { Field } from "../../ui/forms/Form";
import { say, t } from "../../words/words";
import { PositionDialog } from "./PositionDialog";

interface Props {
  homeworkId: string;
  title: string;
  /** Of a set, the first. */
  task: HomeworkTask;
  onChanged: () => void;
  onClose: () => void;
}

export function TaskMenu({ homeworkId, title, task, onChanged, onClose }: Props) {
  const { taskId, setId, kind } = task;
  const remove = () =>
    setId
      ? call("homework.removeSet", { homeworkId, setId })
      : call("homework.removeTask", { homeworkId, taskId });
  const rewording = (
    <Confirm
      title={t("Change the question")}
      submitLabel={t("Save")}
      onSubmit={(field) =>
        call("homework.rewordTask", { homeworkId, taskId, note: field("note") }).then(onChanged)
      }
      onClose={onClose}
    >
      <Field
        name="note"
        label={t("Question")}
        initial={task.note && say(task.note)}
        isOptional
        hint={t("Everyone's results stay.")}
      />
    </Confirm>
  );
  const removing = (
    <Confirm
      title={t("Remove this from the homework?")}
      submitLabel={t("Remove it", { context: "button: remove a position" })}
      isDangerous
      onSubmit={() => remove().then(onChanged)}
      onClose={onClose}
    >
      <strong>{title}</strong>
      <p>{t("Everyone's results for it go too.")}</p>
    </Confirm>
  );
  return (
    <Menu
      title={title}
      onClose={onClose}
      entries={[
        { icon: "pencil", label: t("Change the question"), isHidden: kind !== "position", opens: rewording },
        {
          icon: "grid",
          label: t("Change the position or the answer"),
          isHidden: kind !== "position",
          opens: <PositionDialog homeworkId={homeworkId} task={task} onDone={onChanged} onClose={onClose} />,
        },
        { icon: "bin", label: t("Remove from the homework"), opens: removing },
      ]}
    />
  );
}
