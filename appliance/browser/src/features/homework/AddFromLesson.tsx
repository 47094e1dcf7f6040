import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { LessonSummary } from "../../api/operations.gen";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Loaded } from "../../ui/feedback/states";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/Select";
import { useLoad } from "../../ui/hooks/useLoad";
import { say, t } from "../../words/words";
import { type AddingProps, tellHowMany } from "./adding";

export function AddFromLesson(props: AddingProps) {
  const load = useLoad(() => call("lessons.list", {}), []);
  return (
    <Dialog title={t("Add from a lesson")} onClose={props.onClose}>
      <Loaded load={load}>{({ lessons }) => <Fields {...props} lessons={lessons} />}</Loaded>
    </Dialog>
  );
}

function Fields({ homework, lessons, onAdded, onClose }: AddingProps & { lessons: LessonSummary[] }) {
  const options = lessons.map(({ lessonId, name }) => ({ value: lessonId, label: say(name) }));
  const [lessonId, setLessonId] = useState(options[0]?.value ?? "");

  async function add(): Promise<void> {
    const { homeworkId } = homework.summary;
    tellHowMany(homework, await call("homework.addLesson", { homeworkId, lessonId }));
    onAdded();
    onClose();
  }

  return (
    <Form submitLabel={t("Add to the homework")} onSubmit={add}>
      <Select
        label={t("Lesson")}
        options={options}
        value={lessonId}
        onChange={setLessonId}
        hint={t(
          "Each chapter with both kings and a move to find becomes a position. Pupils see its first note.",
        )}
      />
    </Form>
  );
}
