import { useEffect, useState } from "preact/hooks";
import type { BoardOnShow, PupilsLesson } from "../../../api/operations.gen";
import { BoardLayout } from "../../../board/layout/BoardLayout";
import { MoveInput } from "../../../board/layout/MoveInput";
import { PlayBoard } from "../../../board/PlayBoard";
import { IconButton } from "../../../ui/buttons";
import { t } from "../../../words/words";
import { playSound } from "../../play/sounds";
import { sideOf } from "../onShow";
import { useAnswering } from "./useAnswering";
import { useExploring } from "./useExploring";
import { useFollowing } from "./useFollowing";

interface Props {
  view: PupilsLesson;
  board: BoardOnShow;
  take: (reply: PupilsLesson) => void;
}

/** A pupil's board. It stays in place through the lesson, while what they may do on it changes. */
export function Desk({ view, board, take }: Props) {
  const following = useFollowing(view, board, take);
  const answering = useAnswering(view, board, take);
  const exploring = useExploring(view, board);
  const { step, marks, onMove, cue, buttons } = answering ?? exploring ?? following;
  const [isTyping, setTyping] = useState(false);

  useEffect(() => {
    if (view.hasBoard) playSound("notice");
  }, [view.hasBoard]);

  return (
    <BoardLayout
      title={t("Lesson", { context: "one that is being given" })}
      look={`desk ${onMove ? "may-move" : ""}`}
      board={
        <PlayBoard
          step={step}
          orientation={sideOf(board)}
          isChess960={board.chess960}
          marks={marks}
          onMove={onMove && (({ uci }) => onMove(uci))}
        />
      }
    >
      {cue}
      <div class="button-row">
        {buttons}
        {onMove && !isTyping && (
          <IconButton icon="keyboard" label={t("Type a move")} onClick={() => setTyping(true)} />
        )}
      </div>
      {onMove && isTyping && (
        <MoveInput step={step} isChess960={board.chess960} isAskedFor onMove={({ uci }) => onMove(uci)} />
      )}
    </BoardLayout>
  );
}
