import { INITIAL_FEN } from "chessops/fen";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { BoardToShow, LessonSummary } from "../../../api/operations.gen";
import { MiniBoard } from "../../../board/MiniBoard";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Loaded } from "../../../ui/feedback/states";
import { Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { useLoad } from "../../../ui/hooks/useLoad";
import { say, t } from "../../../words/words";
import { openingOf } from "./script";

interface Props {
  startLabel: string;
  onChoose: (board: BoardToShow) => Promise<unknown>;
}

const JUST_A_BOARD = t("Just a board");
const NO_CHAPTERS = t("Move the pieces as you talk.");

/** The lessons that a coach can teach. Nobody is called until one has been looked at and started. */
export function LessonChoice({ startLabel, onChoose }: Props) {
  const load = useLoad(() => call("lessons.list", {}), []);
  const [chosen, setChosen] = useState<LessonSummary | "board">();
  const close = () => setChosen(undefined);

  const card = (lesson: LessonSummary | "board", name: string, detail: string, fen = INITIAL_FEN) => (
    <button type="button" class="item-card lesson-choice" onClick={() => setChosen(lesson)}>
      <MiniBoard fen={fen} />
      <span class="row-words">
        <strong class="clamped">{name}</strong> <span class="hint">{detail}</span>
      </span>
    </button>
  );

  return (
    <Loaded load={load}>
      {({ lessons }) => (
        <>
          <div class="cards even">
            {lessons
              .filter(({ chapterCount }) => chapterCount > 0)
              .map((lesson) =>
                card(
                  lesson,
                  say(lesson.name),
                  t("{count, plural, one {# chapter} other {# chapters}}", { count: lesson.chapterCount }),
                  lesson.fen,
                ),
              )}
            {card("board", JUST_A_BOARD, NO_CHAPTERS)}
          </div>
          <a href="/lessons">{t("Make or change a lesson")}</a>
          {chosen === "board" && (
            <Confirm
              title={JUST_A_BOARD}
              submitLabel={startLabel}
              onSubmit={() => onChoose({})}
              onClose={close}
            >
              <p>{NO_CHAPTERS}</p>
            </Confirm>
          )}
          {typeof chosen === "object" && (
            <Dialog title={say(chosen.name)} onClose={close}>
              <Preview lessonId={chosen.lessonId} startLabel={startLabel} onChoose={onChoose} />
            </Dialog>
          )}
        </>
      )}
    </Loaded>
  );
}

function Preview({ lessonId, startLabel, onChoose }: Props & { lessonId: string }) {
  const load = useLoad(() => call("lessons.get", { lessonId }), [lessonId]);
  const [place, setPlace] = useState(0);
  return (
    <Loaded load={load}>
      {({ about, chapters }) => {
        const chapter = chapters[place];
        return (
          <Form
            submitLabel={startLabel}
            onSubmit={() => onChoose(chapter ? openingOf(lessonId, chapter) : {})}
          >
            {about && <p class="teachers-note">{say(about)}</p>}
            <Select
              label={t("Begin with", { context: "label: the chapter that a lesson starts at" })}
              options={chapters.map(({ name }, value) => ({ value, label: say(name) }))}
              value={place}
              onChange={setPlace}
            />
          </Form>
        );
      }}
    </Loaded>
  );
}
