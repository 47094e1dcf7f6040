import { EMPTY_FEN } from "chessops/fen";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { LessonSummary } from "../../api/operations.gen";
import { MiniBoard } from "../../board/MiniBoard";
import { navigate } from "../../state/router";
import { Button } from "../../ui/buttons";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { Page } from "../../ui/Page";
import { say, t } from "../../words/words";
import { AddMenu } from "./AddMenu";
import { ForCoaches } from "./ForCoaches";
import { lessonPath } from "./paths";

export default function LessonsScreen() {
  return (
    <ForCoaches>
      <Lessons />
    </ForCoaches>
  );
}

function Lessons() {
  const load = useLoad(() => call("lessons.list", {}), []);
  const [isAdding, setAdding] = useState(false);
  const newLesson = (
    <Button look="primary" icon="plus" onClick={() => setAdding(true)}>
      {t("New lesson")}
    </Button>
  );

  return (
    <Page title={t("Lessons")} width="roomy" actions={newLesson}>
      <p class="subtitle">{t("Positions and games, with your notes, to show to a class.")}</p>
      <Loaded load={load}>
        {({ lessons }) => {
          const of = (wanted: LessonSummary["kind"]) => lessons.filter(({ kind }) => kind === wanted);
          return (
            <>
              <Shelf title={t("Your lessons")} lessons={of("mine")} />
              <Shelf title={t("Ready to teach")} lessons={of("ready")} />
              <Shelf title={t("From other coaches")} lessons={of("shared")} />
            </>
          );
        }}
      </Loaded>
      {isAdding && (
        <AddMenu
          onAdded={load.reload}
          onDone={({ lessonId }) => navigate(lessonPath(lessonId))}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}

function Shelf({ title, lessons }: { title: string; lessons: LessonSummary[] }) {
  if (lessons.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <div class="cards">
        {lessons.map((lesson) => (
          <LessonCard key={lesson.lessonId} lesson={lesson} />
        ))}
      </div>
    </section>
  );
}

function LessonCard({ lesson }: { lesson: LessonSummary }) {
  const { lessonId, name, fen, chapterCount, owner, kind, isShared } = lesson;
  const details = [
    t("{count, plural, one {# chapter} other {# chapters}}", { count: chapterCount }),
    owner,
    kind === "mine" && isShared && t("Shared with coaches"),
  ];
  return (
    <a class="item-card" href={lessonPath(lessonId)}>
      <span class="thumbnail">
        <MiniBoard fen={fen ?? EMPTY_FEN} />
      </span>
      <span class="row-words">
        <strong class="clamped">{say(name)}</strong>{" "}
        <span class="hint">{details.filter(Boolean).join(" · ")}</span>
      </span>
    </a>
  );
}
