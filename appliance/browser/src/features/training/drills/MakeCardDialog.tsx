import { call } from "../../../api/call";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import { PuzzleFields, type PuzzleSource, puzzleRequest } from "../puzzles/PuzzleFields";

export function MakeCardDialog({ onClose, ...source }: PuzzleSource & { onClose: () => void }) {
  async function make(field: (name: string) => string): Promise<void> {
    await call("training.makeCard", {
      ...puzzleRequest(source, field),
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
      <PuzzleFields {...source} />
    </Confirm>
  );
}
