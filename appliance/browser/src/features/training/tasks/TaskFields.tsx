import { useState } from "preact/hooks";
import { turnIn } from "../../../rules/colors";
import { legalMoves } from "../../../rules/moves";
import { stepAt } from "../../../rules/timeline";
import { Check } from "../../../ui/forms/Check";
import { Field } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { alphabetically } from "../../../words/formats";
import { shownMove, t } from "../../../words/words";
import { Thumbnail } from "../Thumbnail";

/** A position on some board, which is to become a card or homework. */
export interface TaskSource {
  fen: string;
  isChess960?: boolean;
  /** The move that follows on that board. It may be a mistake, so it is only offered as the answer. */
  move?: string;
  gameId?: string;
  ply?: number;
}

interface Props extends TaskSource {
  isHomework?: boolean;
  initial?: { answer?: string; note?: string; anyGoodMove?: boolean };
}

/** The fields that say what a puzzle asks. */
export function TaskFields({ fen, isChess960 = false, move, isHomework, initial }: Props) {
  const [answer, setAnswer] = useState(initial?.answer ?? "");
  const [takesAnyGoodMove, setTakesAnyGoodMove] = useState(initial?.anyGoodMove ?? false);
  const canPrescribe = isHomework && answer !== "";
  const moves = legalMoves(stepAt(fen).position, isChess960)
    .map(({ uci, san }) => ({ value: uci, label: shownMove(san) }))
    .sort((one, other) => alphabetically(one.label, other.label));
  const options = [
    { value: "", label: t("Best move") },
    ...moves.filter(({ value }) => value === move),
    ...moves.filter(({ value }) => value !== move),
  ];
  return (
    <>
      <div class="task-fields">
        <Thumbnail fen={fen} />
        <Select
          label={t("{side, side}'s answer", { side: turnIn(fen) })}
          options={options}
          value={answer}
          onChange={setAnswer}
          hint={
            canPrescribe && !takesAnyGoodMove
              ? t("Only this move counts, or a checkmate that is as quick.")
              : t("A move that is just as good counts too.")
          }
        />
        <input type="hidden" name="answer" value={answer} />
      </div>
      {canPrescribe && (
        <Check isChecked={takesAnyGoodMove} onChange={setTakesAnyGoodMove}>
          {t("Accept any good move")}
        </Check>
      )}
      <input type="hidden" name="anyGoodMove" value={takesAnyGoodMove ? "yes" : ""} />
      <Field
        name="note"
        label={t("Question")}
        initial={initial?.note}
        isOptional
        hint={t("Such as: Find the fork.")}
      />
    </>
  );
}

export function positionRequest({ fen, isChess960 }: TaskSource, field: (name: string) => string) {
  const variant = isChess960 ? ("chess960" as const) : undefined;
  return { fen, variant, move: field("answer") || undefined, note: field("note") };
}

export function taskRequest(source: TaskSource, field: (name: string) => string) {
  return { ...positionRequest(source, field), anyGoodMove: field("anyGoodMove") === "yes" };
}
