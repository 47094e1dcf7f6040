import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Chapter, Lesson } from "../../api/operations.gen";
import { MiniBoard } from "../../board/MiniBoard";
import { IconButton } from "../../ui/buttons";
import { attempt, useAction } from "../../ui/hooks/useAction";
import { say, t } from "../../words/words";
import { sideOf } from "./board/study";
import { ChapterMenu } from "./ChapterMenu";
import { lessonPath } from "./paths";

interface Props {
  lesson: Lesson;
  onChanged: (lesson: Lesson) => void;
}

export function ChapterList({ lesson, onChanged }: Props) {
  const { lessonId, chapters, kind } = lesson;
  const [menuOf, setMenuOf] = useState<Chapter>();
  const moving = useAction();
  const pressed = useRef<HTMLElement>(null);
  // A row that is moved in the page loses the keyboard's focus.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  }, [chapters]);

  function move(from: number, to: number, button: HTMLElement): void {
    if (!chapters[to]) return;
    const chapterIds = chapters.map(({ chapterId }) => chapterId);
    chapterIds.splice(to, 0, ...chapterIds.splice(from, 1));
    pressed.current = button;
    moving.run(() => attempt(call("lessons.reorder", { lessonId, chapterIds }).then(onChanged)));
  }

  function row(chapter: Chapter, place: number) {
    const name = say(chapter.name);
    const [start] = chapter.nodes;
    const mover = (icon: "up" | "down", label: string, to: number) => (
      <IconButton
        icon={icon}
        label={label}
        aria-disabled={!chapters[to]}
        onClick={({ currentTarget }) => move(place, to, currentTarget)}
      />
    );
    return (
      <li key={chapter.chapterId} class="row">
        <a href={lessonPath(lessonId, chapter.chapterId)}>
          <span class="thumbnail">
            {start && <MiniBoard fen={start.fen} orientation={sideOf(chapter)} />}
          </span>
          <span class="row-words">
            <strong>
              {place + 1}. {name}
            </strong>{" "}
            {start?.comment && <span class="hint clamped">{say(start.comment)}</span>}
          </span>
        </a>
        {kind === "mine" && (
          <span class="chapter-movers">
            {mover("up", t("Move {chapter} up", { chapter: name }), place - 1)}
            {mover("down", t("Move {chapter} down", { chapter: name }), place + 1)}
          </span>
        )}
        <IconButton
          icon="more"
          label={t("More for {chapter}", { chapter: name })}
          onClick={() => setMenuOf(chapter)}
        />
      </li>
    );
  }

  return (
    <>
      <ol class="rows chapters" aria-label={t("Chapters")}>
        {chapters.map(row)}
      </ol>
      {menuOf && (
        <ChapterMenu
          lesson={lesson}
          chapter={menuOf}
          onChanged={onChanged}
          onClose={() => setMenuOf(undefined)}
        />
      )}
    </>
  );
}
