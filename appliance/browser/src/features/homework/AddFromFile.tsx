import { call } from "../../api/call";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { notify } from "../../ui/feedback/Toast";
import { Progress } from "../../ui/figures/Progress";
import { FileDrop } from "../../ui/forms/FileDrop";
import { useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";

interface Props {
  homeworkId: string;
  taskCount: number;
  onAdded: () => void;
  onClose: () => void;
}

export function AddFromFile({ homeworkId, taskCount, onAdded, onClose }: Props) {
  const action = useAction();

  async function add(file?: File): Promise<void> {
    const { tasks } = await call("homework.addPgn", { homeworkId }, file);
    notify(
      t(
        "{count, plural, =0 {This homework has them all already.} one {Added # position.} other {Added # positions.}}",
        {
          count: Math.max(tasks.length - taskCount, 0),
        },
      ),
    );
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
