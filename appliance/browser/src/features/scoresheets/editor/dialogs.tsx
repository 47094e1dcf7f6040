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
import { t } from "../../../words/words";
import type { Draft } from "../draft";
import { notesInWords } from "../notes";
import { sheetTitle } from "../writing";
import { placeOf } from "./fitting";
import { ALPHABETS, chosenLetters } from "./letters";
import { SheetDetails } from "./SheetDetails";

interface Props {
  draft: Draft;
  onClose: () => void;
}

export function DetailsDialog({ draft, onClose, onDiscard }: Props & { onDiscard: () => void }) {
  const letters = useStore(chosenLetters);
  return (
    <Confirm
      title={t("Game details")}
      submitLabel={t("Done", { context: "button: close a dialog" })}
      onSubmit={async () => undefined}
      onClose={onClose}
    >
      <SheetDetails draft={draft} />
      <Select
        label={t("Piece letters that you type")}
        options={ALPHABETS}
        value={ALPHABETS.some(({ value }) => value === letters) ? letters : ""}
        onChange={(chosen) => chosenLetters.set(chosen)}
      />
      <Button look="small quiet-danger" onClick={onDiscard}>
        {t("Discard this scoresheet")}
      </Button>
    </Confirm>
  );
}

export function DiscardDialog({ draft, onClose }: Props) {
  const { saved, writing } = draft.value;
  const discard = () => draft.discard().then(() => navigate("/library/scoresheets", { replace: true }));
  return (
    <Confirm
      title={t("Discard this scoresheet?")}
      submitLabel={t("Discard", { context: "button: throw a scoresheet away" })}
      isDangerous
      onSubmit={discard}
      onClose={onClose}
    >
      <p>
        {saved.isReopened
          ? t("Your corrections are dropped. The game stays in your library as it was.")
          : t(
              "{count, plural, one {Its # move will be gone for good.} other {Its # moves will be gone for good.}}",
              { count: Math.ceil(writing.moves.length / 2), context: "a scoresheet that is discarded" },
            )}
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
    <Dialog title={t("Finish the scoresheet")} onClose={onClose}>
      {lost ? (
        <Form
          submitLabel={t("Finish and lose them", { context: "button: them is a game's notes" })}
          isDangerous
          onSubmit={finish}
        >
          <p role="alert">
            {t(
              "The moves that you changed, and those after them, have {notes, list}. Finishing removes them.",
              { notes: notesInWords(lost) },
            )}
          </p>
        </Form>
      ) : (
        <Form submitLabel={t("Save to my library")} onSubmit={finish}>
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
    const count = Math.ceil(moves.length / 2);
    const number = placeOf(start, fork).label;
    return from
      ? t("{count, plural, one {# move} other {# moves}}, with {number} {moves, move}", {
          count,
          number,
          moves: from,
        })
      : t("{count, plural, one {# move} other {# moves}}, with nothing from {number}", { count, number });
  }

  const option = (winner: "mine" | "theirs", label: string, version: SheetWriting) => (
    <button type="button" class="rival-option" onClick={() => draft.settle(winner)}>
      <strong>{label}</strong> <span class="hint">{describe(version)}</span>
    </button>
  );
  return (
    <div class="rival stack">
      <p role="alert">{t("This sheet was also changed on another device. Which do you want to keep?")}</p>
      {option("mine", t("This device's", { context: "which scoresheet to keep" }), writing)}
      {option("theirs", t("The other device's", { context: "which scoresheet to keep" }), rival.writing)}
    </div>
  );
}
