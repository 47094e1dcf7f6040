import { useState } from "preact/hooks";
import type { Chapter, Lesson } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Icon, type IconName } from "../../../ui/Icon";
import { say, t } from "../../../words/words";
import { ChangedElsewhere } from "../../analysis/saving/ChangedElsewhere";
import type { Workbench } from "../../analysis/workbench";
import { lessonPath } from "../paths";
import { pgnOf } from "./study";
import { useSaving } from "./useSaving";

interface Props {
  lesson: Lesson;
  chapter: Chapter;
  bench: Workbench;
}

/** Which chapter this is, the way to its neighbours, and whether it is saved. */
export function ChapterHead({ lesson, chapter, bench }: Props) {
  const { lessonId, chapters, kind } = lesson;
  const { trouble, save } = useSaving(bench, lessonId, chapter);
  const [isPutOff, setPutOff] = useState(false);
  const place = chapters.indexOf(chapter);

  function neighbour(icon: IconName, label: string, other?: Chapter) {
    if (!other) return null;
    return (
      <a class="icon-button" href={lessonPath(lessonId, other.chapterId)} aria-label={label} title={label}>
        <Icon name={icon} />
      </a>
    );
  }

  function state(): string {
    if (trouble || (kind !== "mine" && bench.isChanged)) return t("Not saved");
    if (kind !== "mine") return say(lesson.name);
    return bench.isChanged ? t("Saving…") : t("All changes saved");
  }

  function tryAgain(): void {
    setPutOff(false);
    save();
  }

  return (
    <>
      <div class="study-head chapter-head">
        <div class="row-words">
          <strong class="clipped">{say(chapter.name)}</strong>
          <span class="hint clipped">
            {t("{number} of {total}", { number: place + 1, total: chapters.length })} · {state()}
          </span>
        </div>
        {neighbour("previous", t("Previous chapter"), chapters[place - 1])}
        {neighbour("next", t("Next chapter"), chapters[place + 1])}
      </div>
      {trouble && (
        <div class="callout warning" role="alert">
          <p>{trouble.problem}</p>
          <Button look="small" onClick={tryAgain}>
            {t("Try again")}
          </Button>
        </div>
      )}
      {trouble?.theirs && !isPutOff && (
        <ChangedElsewhere
          title={t("This chapter has changed")}
          bench={bench}
          theirs={{ pgn: pgnOf(trouble.theirs), version: trouble.theirs.version }}
          onSettled={save}
          onClose={() => setPutOff(true)}
        />
      )}
    </>
  );
}
