import { useState } from "preact/hooks";
import { call, unlessMissing } from "../../api/call";
import type { HomeworkDetails, HomeworkSummary, PupilResults } from "../../api/operations.gen";
import { Button, IconButton } from "../../ui/buttons";
import { Empty, Problem } from "../../ui/feedback/states";
import { useAction } from "../../ui/hooks/useAction";
import { usePoll } from "../../ui/hooks/useLoad";
import { Page } from "../../ui/Page";
import { facts } from "../../words/formats";
import { rich } from "../../words/rich";
import { t } from "../../words/words";
import { AddMenu } from "./AddMenu";
import { dueWords } from "./due";
import { HomeworkMenu } from "./HomeworkMenu";
import { NoSuchHomework } from "./NoSuchHomework";
import { PupilsWork } from "./PupilsWork";
import { ResultsTable } from "./ResultsTable";
import { TaskList } from "./TaskList";

const POLL_MS = 3000;

/** A coach's page for one piece of homework: who solved what, and its tasks. */
export function CoachPage({ first }: { first: HomeworkDetails }) {
  const { homeworkId } = first.summary;
  const load = usePoll(() => unlessMissing(call("homework.get", { homeworkId })), [homeworkId], POLL_MS);
  const [dialog, setDialog] = useState<"add" | "more" | PupilResults>();
  const homework = load.value === undefined ? first : load.value;
  if (!homework?.summary.isCoach) return <NoSuchHomework />;

  const { summary, tasks, pupils } = homework;
  const close = () => setDialog(undefined);
  const due = dueWords(summary);
  const actions = (
    <div class="homework-actions">
      <Button
        look={summary.isDraft && tasks.length > 0 ? "" : "primary"}
        icon="plus"
        onClick={() => setDialog("add")}
      >
        {t("Add", { context: "button: add tasks to homework" })}
      </Button>
      <IconButton icon="more" label={t("More")} onClick={() => setDialog("more")} />
    </div>
  );
  return (
    <Page title={summary.title} look="homework-page" actions={actions}>
      <p class="muted">
        {rich("<link>Homework</link> for {className}", {
          link: <a href="/learn/homework" />,
          className: summary.className,
        })}
        {due && ` · ${facts([due])}`}
      </p>
      <Problem text={load.problem} />
      {tasks.length === 0 ? (
        <Empty icon="clipboard">
          {t("Add puzzles that suit each pupil, stages of First steps, endgames, or positions of your own.")}
        </Empty>
      ) : (
        <>
          {summary.isDraft && <DraftNotice homework={summary} onChanged={load.reload} />}
          {!summary.isDraft && pupils.length > 0 && <ResultsTable homework={homework} onOpen={setDialog} />}
          <TaskList homework={homework} onChanged={load.reload} />
        </>
      )}
      {dialog === "add" && <AddMenu homework={homework} onAdded={load.reload} onClose={close} />}
      {dialog === "more" && <HomeworkMenu homework={summary} onChanged={load.reload} onClose={close} />}
      {typeof dialog === "object" && (
        <PupilsWork homeworkId={homeworkId} pupil={dialog} everyMs={POLL_MS} onClose={close} />
      )}
    </Page>
  );
}

function DraftNotice({ homework, onChanged }: { homework: HomeworkSummary; onChanged: () => void }) {
  const action = useAction();
  const give = () =>
    call("homework.setDraft", { homeworkId: homework.homeworkId, isDraft: false }).then(onChanged);
  return (
    <div class="today">
      <div class="row-words">
        <strong>{t("Draft", { context: "homework that is not yet given" })}</strong>
        <span>{t("Your pupils cannot see it yet.", { context: "homework" })}</span>
        <Problem text={action.problem} />
      </div>
      <Button look="primary" icon="share" aria-busy={action.isBusy} onClick={() => action.run(give)}>
        {t("Give it to the class", { context: "button: homework" })}
      </Button>
    </div>
  );
}
