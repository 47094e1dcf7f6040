import { useState } from "preact/hooks";
import { call, callOnce } from "../../api/call";
import type { ClassSummary, HomeworkSummary } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { navigate } from "../../state/router";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Empty, Loaded } from "../../ui/feedback/states";
import { Form } from "../../ui/forms/Form";
import { Select } from "../../ui/forms/Select";
import { useLoad } from "../../ui/hooks/useLoad";
import { LinkCard } from "../../ui/LinkCard";
import { day } from "../../words/formats";
import { t } from "../../words/words";
import { LearnPage } from "../training/LearnPage";
import { dueWords } from "./due";
import { HomeworkFields, homeworkRequest } from "./HomeworkFields";
import { coachedClasses, MakeAClassFirst } from "./SetHomeworkDialog";

export default function HomeworkListScreen() {
  return (
    <LearnPage forAccounts={t("Sign in with your card or your password to see what your coach has set.")}>
      <AllHomework />
    </LearnPage>
  );
}

function AllHomework() {
  const isCoach = useServer().me?.role !== "player";
  const load = useLoad(() => call("homework.list", {}), []);
  const [isCreating, setCreating] = useState(false);
  const shown = load.value?.homework.filter((one) => one.isCoach || one.taskCount > 0);
  return (
    <>
      {isCoach && (
        <div class="heading">
          <h2>{t("For your classes")}</h2>
          <Button look="primary" icon="plus" onClick={() => setCreating(true)}>
            {t("New homework")}
          </Button>
        </div>
      )}
      <Loaded load={{ ...load, value: shown }}>
        {(homework) =>
          homework.length > 0 ? (
            <div class="learn-grid">
              {homework.map((one) => (
                <HomeworkLink key={one.homeworkId} homework={one} />
              ))}
            </div>
          ) : (
            <Empty icon="clipboard">
              {isCoach
                ? t("Set positions for a class to solve, and see who solved what.")
                : t("No homework. When your coach sets some, you will find it here.")}
            </Empty>
          )
        }
      </Loaded>
      {isCreating && <NewHomeworkDialog onClose={() => setCreating(false)} />}
    </>
  );
}

function HomeworkLink({ homework }: { homework: HomeworkSummary }) {
  const { homeworkId, title, className, createdAt, isCoach, isDraft, taskCount, done } = homework;
  const isDone = !isCoach && done === taskCount;
  const progress = isCoach
    ? t(
        "{positions, plural, one {# position} other {# positions}} · {pupilsDone, number} of {pupils, number} finished",
        { positions: taskCount, pupilsDone: homework.pupilsDone ?? 0, pupils: homework.pupilCount ?? 0 },
      )
    : t("{done, number} of {positions, number} done", { done, positions: taskCount });
  return (
    <LinkCard href={`/learn/homework/${homeworkId}`} icon={isDone ? "check" : "clipboard"} title={title}>
      <span>
        {isDraft ? (
          <span class="tag">{t("Draft", { context: "homework that is not yet given" })}</span>
        ) : (
          progress
        )}
      </span>{" "}
      <span class="hint">
        {className} · {(!isDone && dueWords(homework)) || day(createdAt)}
      </span>
    </LinkCard>
  );
}

function NewHomeworkDialog({ onClose }: { onClose: () => void }) {
  const load = useLoad(coachedClasses, []);
  return (
    <Dialog title={t("New homework")} onClose={onClose}>
      <Loaded load={load}>
        {(classes) => (classes.length > 0 ? <NewHomeworkForm classes={classes} /> : <MakeAClassFirst />)}
      </Loaded>
    </Dialog>
  );
}

function NewHomeworkForm({ classes }: { classes: ClassSummary[] }) {
  const options = classes.map(({ classId, name }) => ({ value: classId, label: name }));
  const [classId, setClassId] = useState(options[0]?.value ?? "");

  async function create(field: (name: string) => string): Promise<void> {
    const { summary } = await callOnce("homework.create", {
      classId,
      isDraft: true,
      ...homeworkRequest(field),
    });
    navigate(`/learn/homework/${summary.homeworkId}`);
  }

  return (
    <Form
      submitLabel={t("Choose what to do", { context: "button: go on to fill new homework" })}
      onSubmit={create}
    >
      <Select
        label={t("Class", { context: "of pupils" })}
        options={options}
        value={classId}
        onChange={setClassId}
      />
      <HomeworkFields />
    </Form>
  );
}
