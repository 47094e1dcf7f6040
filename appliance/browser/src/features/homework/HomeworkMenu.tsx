import { useState } from "preact/hooks";
import { call, callOnce } from "../../api/call";
import type { ClassSummary, HomeworkSummary } from "../../api/operations.gen";
import { navigate } from "../../state/router";
import { Confirm } from "../../ui/dialogs/Confirm";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Menu } from "../../ui/dialogs/Menu";
import { Loaded } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/Select";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { HomeworkFields, homeworkRequest } from "./HomeworkFields";
import { coachedClasses } from "./SetHomeworkDialog";

interface Props {
  homework: HomeworkSummary;
  onChanged: () => void;
  onClose: () => void;
}

export function HomeworkMenu({ homework, onChanged, onClose }: Props) {
  const { homeworkId } = homework;
  const editing = (
    <Confirm
      title={t("Title and due date")}
      submitLabel={t("Save")}
      onSubmit={(field) =>
        call("homework.edit", { homeworkId, ...homeworkRequest(field, homework) }).then(onChanged)
      }
      onClose={onClose}
    >
      <HomeworkFields homework={homework} />
    </Confirm>
  );
  const withdrawing = (
    <Confirm
      title={t("Make it a draft again", { context: "homework" })}
      submitLabel={t("Hide it from the class", { context: "button: homework" })}
      onSubmit={() => call("homework.setDraft", { homeworkId, isDraft: true }).then(onChanged)}
      onClose={onClose}
    >
      <p>{t("Everyone's results stay.")}</p>
    </Confirm>
  );
  const deleting = (
    <Confirm
      title={t("Delete this homework?")}
      submitLabel={t("Delete it", { context: "button: delete homework" })}
      isDangerous
      onSubmit={() => call("homework.delete", { homeworkId }).then(() => navigate("/learn/homework"))}
      onClose={onClose}
    >
      <p>{t("Its positions and everyone's results go too.")}</p>
    </Confirm>
  );
  return (
    <Menu
      title={homework.title}
      onClose={onClose}
      entries={[
        { icon: "calendar", label: t("Title and due date"), opens: editing },
        { icon: "print", label: t("Print a worksheet"), href: `/worksheets/homework/${homeworkId}` },
        {
          icon: "copy",
          label: t("Copy to a class"),
          opens: <CopyDialog homework={homework} onClose={onClose} />,
        },
        {
          icon: "undo",
          label: t("Make it a draft again", { context: "homework" }),
          isHidden: homework.isDraft,
          opens: withdrawing,
        },
        { icon: "bin", label: t("Delete this homework"), opens: deleting },
      ]}
    />
  );
}

function CopyDialog({ homework, onClose }: Omit<Props, "onChanged">) {
  const load = useLoad(coachedClasses, []);
  return (
    <Dialog title={t("Copy to a class")} onClose={onClose}>
      <Loaded load={load}>{(classes) => <CopyForm homework={homework} classes={classes} />}</Loaded>
    </Dialog>
  );
}

function CopyForm({ homework, classes }: { homework: HomeworkSummary; classes: ClassSummary[] }) {
  const others = classes.filter(({ classId }) => classId !== homework.classId);
  const options = [...others, { classId: homework.classId, name: homework.className }].map(
    ({ classId, name }) => ({ value: classId, label: name }),
  );
  const [classId, setClassId] = useState(others[0]?.classId ?? homework.classId);

  async function copy(): Promise<void> {
    const { summary } = await callOnce("homework.copy", { homeworkId: homework.homeworkId, classId });
    notify(t("This is the copy for {className}.", { className: summary.className }));
    navigate(`/learn/homework/${summary.homeworkId}`);
  }

  return (
    <Form submitLabel={t("Make the copy")} onSubmit={copy}>
      <Select
        label={t("Class", { context: "of pupils" })}
        options={options}
        value={classId}
        onChange={setClassId}
        hint={t("The copy is a draft, with no results and no due date.")}
      />
    </Form>
  );
}
