import { opposite } from "chessops/util";
import { useState } from "preact/hooks";
import { BoardLayout } from "../../../board/layout/BoardLayout";
import { Steppers } from "../../../board/layout/Steppers";
import { useStepKeys } from "../../../board/layout/useStepKeys";
import { arrow } from "../../../board/marks";
import { PlayBoard } from "../../../board/PlayBoard";
import { spokenMove } from "../../../rules/spoken";
import { latest } from "../../../rules/timeline";
import { Button } from "../../../ui/buttons";
import { useWindowEvent } from "../../../ui/hooks/useWindowEvent";
import { Icon } from "../../../ui/Icon";
import { Tool } from "../../../ui/Tool";
import { t } from "../../../words/words";
import type { Draft } from "../draft";
import { sheetTitle } from "../writing";
import { DetailsDialog, DiscardDialog, FinishDialog, RivalChoice } from "./dialogs";
import { placeOf } from "./fitting";
import { MoveBox } from "./MoveBox";
import { SheetGrid } from "./SheetGrid";
import { type Pen, usePen } from "./usePen";

function useUndoKeys(pen: Pen): void {
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof HTMLInputElement && event.target.value !== "";
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    if (isTyping || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) pen.redo();
    else pen.undo();
  });
}

function resultOnTheBoard({ timeline }: Pen) {
  const { position } = latest(timeline);
  if (position.isCheckmate()) return position.turn === "white" ? "0-1" : "1-0";
  return position.isStalemate() ? "1/2-1/2" : undefined;
}

function promptFor({ moves, cursor, isInserting }: Pen): string {
  const written = moves[cursor];
  if (!written) return t("Type a move, or play it");
  return isInserting
    ? t("Type a move before {move, move}", { move: written })
    : t("Type a move in place of {move, move}", { move: written });
}

export function SheetEditor({ draft }: { draft: Draft }) {
  const { saved, writing, trouble, rival } = draft.value;
  const pen = usePen(draft);
  const [isFlipped, setFlipped] = useState(false);
  const [dialog, setDialog] = useState<"details" | "finish" | "discard">();
  const close = () => setDialog(undefined);
  const stepBy = (plies: number) => pen.goTo(pen.cursor + plies);
  useStepKeys(stepBy);
  useUndoKeys(pen);

  const ownColor = writing.ownSide === "b" ? "black" : "white";
  const written = pen.isInserting ? undefined : pen.moves[pen.cursor];
  const played = written ? pen.timeline[pen.cursor + 1]?.played : undefined;
  const lastSan = pen.step.played?.san;

  function finish(): void {
    const result = resultOnTheBoard(pen);
    if (result && (writing.tags.result ?? "*") === "*") draft.write({ tags: { ...writing.tags, result } });
    setDialog("finish");
  }

  return (
    <BoardLayout
      title={sheetTitle(writing.tags)}
      look="for-sheet"
      board={
        <PlayBoard
          step={pen.step}
          orientation={isFlipped ? opposite(ownColor) : ownColor}
          isChess960={saved.chess960}
          marks={played ? [arrow(played.uci, "paleBlue")] : []}
          onMove={rival ? undefined : ({ san }) => pen.write([san])}
        />
      }
    >
      <div class={`sheet-head ${pen.misfit && !pen.isInserting ? "gives-way" : ""}`}>
        <button
          type="button"
          class="sheet-title"
          title={t("Game details")}
          onClick={() => setDialog("details")}
        >
          <strong class="clipped">{sheetTitle(writing.tags)}</strong>
          <Icon name="pencil" />
        </button>
        <span class="hint save-state">
          {draft.isSaved
            ? t("Saved", { context: "a scoresheet's state" })
            : trouble || rival
              ? t("Not saved")
              : t("Saving…")}
        </span>
      </div>
      {rival ? (
        <RivalChoice draft={draft} rival={rival} />
      ) : (
        <MoveBox
          step={pen.step}
          isChess960={saved.chess960}
          number={placeOf(pen.timeline[0].position, pen.cursor).label}
          placeholder={promptFor(pen)}
          onMoves={pen.write}
        />
      )}
      {trouble && (
        <p class="sheet-notice warning" role="alert">
          {trouble} {t("Carry on: your moves are kept on this device, and saved as soon as they can be.")}
        </p>
      )}
      <Misfit pen={pen} />
      <SheetGrid pen={pen} />
      {pen.cursor < pen.moves.length && <Corrections pen={pen} />}
      <p class="visually-hidden" role="status">
        {lastSan && spokenMove(lastSan)}
      </p>
      <div class="steppers" onMouseDownCapture={keepFocus}>
        <Steppers canGoBack={pen.cursor > 0} canGoOn={pen.cursor < pen.fitting} onStep={stepBy} />
      </div>
      <div class="toolbar sheet-tools" onMouseDownCapture={keepFocus}>
        <Tool icon="undo" label={t("Undo")} isDisabled={!pen.canUndo} onPress={pen.undo} />
        <Tool icon="redo" label={t("Redo")} isDisabled={!pen.canRedo} onPress={pen.redo} />
        <Tool
          icon="flip"
          label={t("Flip", { context: "button: turn the board round" })}
          onPress={() => setFlipped(!isFlipped)}
        />
        <Button look="primary" disabled={Boolean(pen.misfit || rival)} onClick={finish}>
          {t("Finish", { context: "button: finish a scoresheet" })}
        </Button>
      </div>
      {dialog === "details" && (
        <DetailsDialog draft={draft} onClose={close} onDiscard={() => setDialog("discard")} />
      )}
      {dialog === "finish" && !rival && <FinishDialog draft={draft} onClose={close} />}
      {dialog === "discard" && <DiscardDialog draft={draft} onClose={close} />}
    </BoardLayout>
  );
}

function Misfit({ pen }: { pen: Pen }) {
  if (!pen.misfit || pen.isInserting) return null;
  const { label } = placeOf(pen.timeline[0].position, pen.fitting);
  return (
    <div class="sheet-notice danger">
      <p role="alert">
        <strong>
          {t("{number} {move, move} no longer fits.", { number: label, move: pen.moves[pen.fitting] ?? "" })}
        </strong>{" "}
        {pen.misfit}
      </p>
      {pen.cursor < pen.fitting && (
        <Button look="small" onMouseDown={keepFocus} onClick={() => pen.goTo(pen.fitting)}>
          {t("Go there")}
        </Button>
      )}
    </div>
  );
}

/** Leaves the keyboard in the move box, or the space after a move would press the button again. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function Corrections({ pen }: { pen: Pen }) {
  const button = (label: string, act: () => void) => (
    <Button look="small" onMouseDown={keepFocus} onClick={act}>
      {label}
    </Button>
  );
  return (
    <div class="button-row corrections">
      {pen.isInserting ? (
        button(t("Stop inserting"), () => pen.setInserting(false))
      ) : (
        <>
          {button(t("Insert"), () => pen.setInserting(true))}
          {button(t("Delete"), pen.remove)}
          {button(t("Delete to end"), pen.removeRest)}
        </>
      )}
    </div>
  );
}
