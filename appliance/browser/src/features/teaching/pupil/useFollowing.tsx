import { call } from "../../../api/call";
import type { BoardOnShow, PupilsLesson } from "../../../api/operations.gen";
import { stepAfter } from "../../../rules/timeline";
import { t } from "../../../words/words";
import { Cue } from "../Cue";
import { drawingsOn, stepOf } from "../onShow";
import { useOutbox } from "../useOutbox";
import type { Activity } from "./activity";

/** The class's board, on which a pupil may move once it is handed to them. */
export function useFollowing(
  view: PupilsLesson,
  board: BoardOnShow,
  take: (reply: PupilsLesson) => void,
): Activity {
  const { classId, hasBoard } = view;
  const { unsent, post } = useOutbox((made: { fen: string; move: string }) =>
    call("teaching.move", { classId, ...made }).then(take),
  );
  const step = stepOf(board);
  const marks = drawingsOn(board);
  if (!hasBoard) return { step, marks, cue: <Cue sign="eye" headline={t("Watch the board")} /> };

  const { turn } = step.position;
  const cue = (
    <Cue tone="asked" sign={turn} headline={t("You have the board!")}>
      {t("{side, side} to move", { side: turn })}
    </Cue>
  );
  if (unsent?.fen === board.fen) return { step: stepAfter(step, unsent.move), marks: [], cue };
  return { step, marks, cue, onMove: (move) => post({ fen: board.fen, move }) };
}
