import { useState } from "preact/hooks";
import { call, unlessMissing } from "../../api/call";
import type { Lesson } from "../../api/operations.gen";
import { address } from "../../state/router";
import { useStore } from "../../state/store";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { MessagePage, type ScreenProps } from "../../ui/Page";
import { t } from "../../words/words";
import { ChapterBoard } from "./board/ChapterBoard";
import { savesDone } from "./board/useSaving";
import { ForCoaches } from "./ForCoaches";
import { LessonPage } from "./LessonPage";

export default function LessonScreen({ id }: ScreenProps) {
  const chapterId = useStore(address).searchParams.get("chapter");
  return (
    <ForCoaches>
      <FreshLesson key={chapterId} lessonId={id} chapterId={chapterId} />
    </ForCoaches>
  );
}

/** It is read again for each chapter, as the last one may have been changed. */
function FreshLesson({ lessonId, chapterId }: { lessonId: string; chapterId: string | null }) {
  const load = useLoad(() => savesDone().then(() => unlessMissing(call("lessons.get", { lessonId }))), []);
  const [changed, setChanged] = useState<Lesson>();

  function view(lesson: Lesson) {
    const chapter = lesson.chapters.find((one) => one.chapterId === chapterId);
    if (!chapter) return <LessonPage lesson={lesson} onChanged={setChanged} />;
    return <ChapterBoard lesson={lesson} chapter={chapter} onChanged={setChanged} />;
  }

  return <Loaded load={load}>{(loaded) => (loaded ? view(changed ?? loaded) : <NoSuchLesson />)}</Loaded>;
}

function NoSuchLesson() {
  return (
    <MessagePage title={t("No such lesson")} icon="clipboard">
      <p>{t("It may have been deleted, or its coach may not be sharing it.")}</p>
      <a class="button primary" href="/lessons">
        {t("All lessons")}
      </a>
    </MessagePage>
  );
}
