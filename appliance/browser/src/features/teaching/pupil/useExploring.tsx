import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardOnShow, PupilsLesson } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { type Step, stepAfter } from "../../../rules/timeline";
import { Button } from "../../../ui/buttons";
import { t } from "../../../words/words";
import { Cue } from "../Cue";
import { drawingsOn, stepOf } from "../onShow";
import type { Activity } from "./activity";

/** Moves for both sides that stay on this device. Another position from the coach starts them afresh. */
export function useExploring({ mode }: PupilsLesson, board: BoardOnShow): Activity | undefined {
  const [tried, setTried] = useState<Step[]>([]);
  useLayoutEffect(() => setTried([]), [mode, board.fen]);
  if (mode !== "explore") return undefined;

  const step = lastOf(tried) ?? stepOf(board);
  const { position } = step;
  const isAtStart = tried.length === 0;
  return {
    step,
    marks: isAtStart ? drawingsOn(board) : [],
    onMove: (uci) => setTried([...tried, stepAfter(step, uci)]),
    cue: (
      <Cue tone="asked" sign={position.turn} headline={t("Try your own moves!")}>
        {position.isCheckmate() ? t("Checkmate.") : t("{side, side} to move", { side: position.turn })}
      </Cue>
    ),
    buttons: (
      <>
        <Button icon="undo" aria-disabled={isAtStart} onClick={() => setTried(tried.slice(0, -1))}>
          {t("Undo", { context: "short button: take back a move" })}
        </Button>
        <Button icon="refresh" aria-disabled={isAtStart} onClick={() => setTried([])}>
          {t("Restart", { context: "short button: back to a task's first position" })}
        </Button>
      </>
    ),
  };
}
