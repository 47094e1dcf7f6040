import { useState } from "preact/hooks";
import { hasCode } from "../../../api/call";
import type { GameNotes, Scoresheet, SheetWriting } from "../../../api/operations.gen";
import { stepAt } from "../../../rules/timeline";
import { navigate } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { count } from "../../../words/formats";
import type { Draft } from "../draft";
import { notesInWords } from "../notes";
import { sheetTitle } from "../writing";
import { placeOf } from "./fitting";
import { ALPHABETS, pieceLetters } from "./letters";
import { SheetDetails } from "./SheetDetails";

interface Props {
  draft: Draft;
  onClose: () => void;
}

export function DetailsDialog({ draft, onClose, onDiscard }: Props & { onDiscard: () => void }) {
  const letters = useStore(pieceLetters);
  return (
    <Confirm title="Game details" submitLabel="Done" onSubmit={async () => undefined} onClose={onClose}>
      <SheetDetails draft={draft} />
      <Select
        label="Piece letters that you type"
        options={ALPHABETS}
        value={letters}
        onChange={(chosen) => pieceLetters.set(chosen)}
      />
      <Button look="small quiet-danger" onClick={onDiscard}>
        Discard this scoresheet
      </Button>
    </Confirm>
  );
}

export function DiscardDialog({ draft, onClose }: Props) {
  const { saved, writing } = draft.value;
  const discard = () => draft.discard().then(() => navigate("/library/scoresheets", { replace: true }));
  return (
    <Confirm
      title="Discard this scoresheet?"
      submitLabel="Discard"
      isDangerous
      onSubmit={discard}
      onClose={onClose}
    >
      <p>
        {saved.isReopened
          ? "Your corrections are dropped. The game stays in your library as it was."
          : `Its ${count(Math.ceil(writing.moves.length / 2), "move")} will be gone for good.`}
      </p>
    </Confirm>
  );
}

export function FinishDialog({ draft, onClose }: Props) {
  const [lost, setLost] = useState<GameNotes>();

  async function finish(): Promise<void> {
    try {
      await draft.finish(lost !== undefined);
    } catch (error) {
      if (!(hasCode(error, "CONFLICT") && error.fresh)) throw error;
      setLost(error.fresh as GameNotes);
    }
  }

  return (
    <Dialog title="Finish the scoresheet" onClose={onClose}>
      {lost ? (
        <Form submitLabel="Finish and lose them" isDangerous onSubmit={finish}>
          <p role="alert">
            The moves that you changed, and those after them, have {notesInWords(lost)}. Finishing removes
            them.
          </p>
        </Form>
      ) : (
        <Form submitLabel="Save to my library" onSubmit={finish}>
          <SheetDetails draft={draft} />
        </Form>
      )}
    </Dialog>
  );
}

/** Stands in for the move box until the person has chosen between two devices' sheets. */
export function RivalChoice({ draft, rival }: { draft: Draft; rival: Scoresheet }) {
  const { saved, writing } = draft.value;
  const start = stepAt(saved.initialFen).position;
  const longer = writing.moves.length > rival.writing.moves.length ? writing : rival.writing;
  const fork = longer.moves.findIndex((_, index) => writing.moves[index] !== rival.writing.moves[index]);

  function describe({ tags, moves }: SheetWriting): string {
    if (fork < 0) return [sheetTitle(tags), tags.event, tags.date, tags.result].filter(Boolean).join(" · ");
    const from = moves.slice(fork, fork + 3).join(" ");
    const length = count(Math.ceil(moves.length / 2), "move");
    return `${length}, with ${from ? `${placeOf(start, fork).label} ${from}` : `nothing from ${placeOf(start, fork).label}`}`;
  }

  const option = (winner: "mine" | "theirs", label: string, version: SheetWriting) => (
    <button type="button" class="rival-option" onClick={() => draft.settle(winner)}>
      <strong>{label}</strong> <span class="hint">{describe(version)}</span>
    </button>
  );
  return (
    <div class="rival stack">
      <p role="alert">This sheet was also changed on another device. Which do you want to keep?</p>
      {option("mine", "This device's", writing)}
      {option("theirs", "The other device's", rival.writing)}
    </div>
  );
}
