import { call } from "../../api/call";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { Progress } from "../../ui/figures/Progress";
import { FileDrop } from "../../ui/forms/FileDrop";
import { useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { type AddingProps, tellHowMany } from "./adding";

export function AddFromFile({ homework, onAdded, onClose }: AddingProps) {
  const action = useAction();

  async function add(file?: File): Promise<void> {
    const after = await call("homework.addPgn", { homeworkId: homework.summary.homeworkId }, file);
    tellHowMany(homework, after);
    onAdded();
    onClose();
  }

  return (
    <Dialog title={t("Add from a PGN file")} onClose={onClose}>
      <FileDrop
        label={t("Choose a PGN file")}
        accept=".pgn,.txt,.zip,.gz,.zst"
        onFiles={([file]) => action.run(() => add(file))}
      >
        {t(
          "Each game becomes a position. Pupils play its main line, and see the comment before its first move.",
        )}
      </FileDrop>
      {action.isBusy && <Progress label={t("Reading the file")} />}
      <Problem text={action.problem} />
    </Dialog>
  );
}
