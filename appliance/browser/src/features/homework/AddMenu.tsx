import { Menu } from "../../ui/dialogs/Menu";
import { t } from "../../words/words";
import { AddEndgames, AddStages } from "./AddFromCourse";
import { AddFromFile } from "./AddFromFile";
import { AddFromLesson } from "./AddFromLesson";
import { AddPuzzles } from "./AddPuzzles";
import type { AddingProps } from "./adding";
import { PositionDialog } from "./PositionDialog";

export function AddMenu(props: AddingProps) {
  const { homework, onAdded, onClose } = props;
  const { homeworkId } = homework.summary;
  return (
    <Menu
      title={t("Add to the homework")}
      onClose={onClose}
      entries={[
        { icon: "target", label: t("Puzzles at each pupil's level"), opens: <AddPuzzles {...props} /> },
        { icon: "star", label: t("Stages of First steps"), opens: <AddStages {...props} /> },
        { icon: "flag", label: t("Endgames"), opens: <AddEndgames {...props} /> },
        { icon: "book", label: t("Add from a lesson"), opens: <AddFromLesson {...props} /> },
        {
          icon: "grid",
          label: t("Set up a position"),
          opens: <PositionDialog homeworkId={homeworkId} onDone={onAdded} onClose={onClose} />,
        },
        {
          icon: "upload",
          label: t("Add from a PGN file"),
          opens: <AddFromFile {...props} />,
        },
      ]}
    />
  );
}
