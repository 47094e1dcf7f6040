import { call } from "../../../api/call";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import { positionRequest, TaskFields, type TaskSource } from "../tasks/TaskFields";

export function MakeCardDialog({ onClose, ...source }: TaskSource & { onClose: () => void }) {
  async function make(field: (name: string) => string): Promise<void> {
    await call("training.makeCard", {
      ...positionRequest(source, field),
      gameId: source.gameId,
      ply: source.ply,
    });
    notify(t("The card is in your drills, under Learn."));
  }

  return (
    <Confirm
      title={t("Make a card", { context: "a drill card" })}
      submitLabel={t("Make the card", { context: "a drill card" })}
      onSubmit={make}
      onClose={onClose}
    >
      <TaskFields {...source} />
    </Confirm>
  );
}
