import type { Chapter, Lesson } from "../../../api/operations.gen";
import { diagramProblem } from "../../../rules/setup";
import { Menu } from "../../../ui/dialogs/Menu";
import { say, t } from "../../../words/words";
import { MoveMenu } from "../../analysis/moves/MoveMenu";
import { ArrangeDialog } from "../../analysis/SetupDialog";
import type { Workbench } from "../../analysis/workbench";
import { RenameChapter } from "../ChapterMenu";
import { useCopying } from "../useCopying";
import { emptyStudy } from "./study";

interface Props {
  lesson: Lesson;
  chapter: Chapter;
  bench: Workbench;
  onChanged: (lesson: Lesson) => void;
  onClose: () => void;
}

export function BoardMenu({ bench, ...props }: Props) {
  const { lesson, chapter, onClose } = props;
  const { root } = bench.study;
  const isMine = lesson.kind === "mine";
  const copy = useCopying(lesson.lessonId);

  function startFrom(fen: string): void {
    const study = emptyStudy(fen);
    // The editor knows nothing of move numbers, and an unchanged board must not cost the moves.
    const boardAndTurn = (text: string) => text.split(" ", 3).join();
    if (boardAndTurn(study.root.step.fen) !== boardAndTurn(root.step.fen)) {
      bench.edit(() => {
        bench.study = study;
        return Object.assign(study.root, { comment: root.comment, shapes: root.shapes });
      });
    }
    onClose();
  }

  const arrange = (
    <ArrangeDialog
      fen={root.step.fen}
      submitLabel={t("Start from this position")}
      problemOf={diagramProblem}
      onSubmit={startFrom}
      onClose={onClose}
    >
      {root.children.length > 0 && <p class="hint">{t("The chapter's moves and their notes will go.")}</p>}
    </ArrangeDialog>
  );
  return (
    <Menu
      title={say(chapter.name)}
      onClose={onClose}
      entries={[
        { icon: "grid", label: t("Change the starting position"), opens: arrange, isHidden: !isMine },
        { icon: "pencil", label: t("Rename"), opens: <RenameChapter {...props} />, isHidden: !isMine },
        { icon: "copy", label: t("Copy the lesson, to change it"), onPress: copy, isHidden: isMine },
      ]}
    >
      <div class="menu">
        <MoveMenu bench={bench} onDone={onClose} />
      </div>
    </Menu>
  );
}
