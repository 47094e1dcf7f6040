import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Chapter } from "../../api/operations.gen";
import { navigate } from "../../state/router";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Empty, Loaded } from "../../ui/feedback/states";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/Select";
import { useLoad } from "../../ui/hooks/useLoad";
import { t } from "../../words/words";
import { openingOf } from "../teaching/coach/script";
import { teachingPath } from "../teaching/paths";

interface Props {
  lessonId: string;
  first: Chapter;
  onClose: () => void;
}

/** Starts a live lesson with one of the coach's classes. */
export function TeachDialog({ lessonId, first, onClose }: Props) {
  const load = useLoad(() => call("classes.list", {}), []);
  const [chosen, setChosen] = useState<string>();

  async function start(classId: string): Promise<void> {
    await call("teaching.start", { classId, board: openingOf(lessonId, first) });
    navigate(teachingPath(classId));
  }

  return (
    <Dialog title={t("Teach a lesson")} onClose={onClose}>
      <Loaded load={load}>
        {({ classes }) => {
          const coached = classes.filter(({ part }) => part === "coach");
          const classId = chosen ?? coached[0]?.classId;
          if (!classId) return <NoClass />;
          return (
            <Form submitLabel={t("Start the lesson")} onSubmit={() => start(classId)}>
              <Select
                label={t("Class", { context: "of pupils" })}
                options={coached.map((group) => ({ value: group.classId, label: group.name }))}
                value={classId}
                onChange={setChosen}
              />
              <p class="hint">{t("When you start, every pupil's screen follows your board.")}</p>
            </Form>
          );
        }}
      </Loaded>
    </Dialog>
  );
}

function NoClass() {
  return (
    <Empty icon="people">
      <p>{t("A lesson is taught to a class, and you have none yet.")}</p>
      <a class="button primary" href="/classes">
        {t("Classes")}
      </a>
    </Empty>
  );
}
