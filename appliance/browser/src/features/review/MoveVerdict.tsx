import type { ReviewedMove } from "../../api/operations.gen";
import { Evaluation } from "../../board/layout/Evaluation";
import { Line } from "../../board/layout/Line";
import { moveNumber } from "../../rules/numbering";
import type { Step } from "../../rules/timeline";
import { Button } from "../../ui/buttons";
import { say, t } from "../../words/words";
import { duration, errorOf, graded } from "./grades";

const SHOWN_PLIES = 6;

interface Props {
  move: ReviewedMove;
  before: Step;
  /** The part of the better line that is on the board. */
  detour?: string[];
  onDetour: (moves?: string[]) => void;
}

function timeTaken(time: string, inTimeTrouble?: boolean): string {
  if (inTimeTrouble) return t("Took {time}, short of time", { time, context: "thinking about one move" });
  return t("Took {time}", { time, context: "thinking about one move" });
}

/** What the review makes of one move. */
export function MoveVerdict({ move, before, detour, onDetour }: Props) {
  const { san, grade, commentMessage, line = [], spentMs, inTimeTrouble, mate, bestSan } = move;
  const error = errorOf(move);
  const numbered = `${moveNumber(before.position)}${san}`;
  const facts = [
    error &&
      move.loss >= 1 &&
      t("Chance to win down by {points, plural, one {# point} other {# points}}", {
        points: Math.round(move.loss),
      }),
    grade === "good" && t("The engine likes {move, move}", { move: bestSan }),
    spentMs !== undefined && timeTaken(duration(spentMs), inTimeTrouble),
  ];
  return (
    <>
      <div class="verdict-head">
        <strong class={error?.grade}>
          {mate === 0 ? t("{move, move} is checkmate", { move: numbered }) : graded(numbered, grade)}
        </strong>
        {mate !== 0 && <Evaluation cp={move.cp} mate={mate} />}
      </div>
      {commentMessage && <p>{say(commentMessage)}</p>}
      {line.length > 0 && (
        <div class="better-line">
          <span class="muted">
            {t("Better:", { context: "before the moves that would have been better" })}
          </span>
          <Line
            start={before}
            moves={line.slice(0, SHOWN_PLIES)}
            shown={detour?.length}
            onChoose={onDetour}
          />
        </div>
      )}
      {detour ? (
        <Button look="small" onClick={() => onDetour()}>
          {t("Back to the game")}
        </Button>
      ) : (
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      )}
    </>
  );
}
