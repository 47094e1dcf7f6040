import { useState } from "preact/hooks";
import type { Lesson } from "../../api/operations.gen";
import { Button, IconButton } from "../../ui/buttons";
import { Empty } from "../../ui/feedback/states";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { say, t } from "../../words/words";
import { AddMenu } from "./AddMenu";
import { ChapterList } from "./ChapterList";
import { LessonMenu } from "./LessonMenu";
import { TeachDialog } from "./TeachDialog";
import { useCopying } from "./useCopying";

interface Props {
  lesson: Lesson;
  onChanged: (lesson: Lesson) => void;
}

function whose({ kind, owner, isShared }: Lesson): string {
  if (kind === "ready") return t("A ready lesson");
  if (kind === "shared") return t("Shared by {coach}", { coach: owner ?? "" });
  return isShared ? t("Shared with coaches") : t("No other coach can open it");
}

export function LessonPage({ lesson, onChanged }: Props) {
  const { lessonId, name, about, chapters, kind } = lesson;
  const [open, setOpen] = useState<"menu" | "add" | "teach">();
  const close = () => setOpen(undefined);
  const copy = useCopying(lessonId);
  const [first] = chapters;
  const isMine = kind === "mine";

  const actions = (
    <div class="button-row lesson-actions">
      {first && (
        <>
          <Button look="primary" icon="screen" onClick={() => setOpen("teach")}>
            {t("Teach it", { context: "button: teach this lesson to a class" })}
          </Button>
          <a class="button" href={`/worksheets/lessons/${lessonId}`}>
            <Icon name="print" />
            {t("Print", { context: "button" })}
          </a>
        </>
      )}
      {isMine ? (
        <>
          <Button icon="plus" look={first ? "" : "primary"} onClick={() => setOpen("add")}>
            {t("Add chapters")}
          </Button>
          <IconButton icon="more" label={t("More")} onClick={() => setOpen("menu")} />
        </>
      ) : (
        <Button icon="copy" onClick={copy}>
          {t("Make a copy")}
        </Button>
      )}
    </div>
  );

  return (
    <Page title={say(name)} width="roomy" actions={actions}>
      <p class="subtitle">
        <a href="/lessons">{t("Lessons")}</a> · {whose(lesson)}
      </p>
      {about && (
        <section class="card stack">
          <h2>{t("For the teacher")}</h2>
          <p class="lesson-about">{say(about)}</p>
        </section>
      )}
      {first ? (
        <ChapterList lesson={lesson} onChanged={onChanged} />
      ) : (
        <Empty icon="clipboard">{t("No chapters yet. Each chapter is one position or one game.")}</Empty>
      )}
      {open === "add" && <AddMenu into={lessonId} onAdded={onChanged} onDone={close} onClose={close} />}
      {open === "teach" && first && <TeachDialog lessonId={lessonId} first={first} onClose={close} />}
      {open === "menu" && <LessonMenu lesson={lesson} onChanged={onChanged} onClose={close} />}
    </Page>
  );
}
