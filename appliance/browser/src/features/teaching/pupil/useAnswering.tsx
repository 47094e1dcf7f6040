import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { BoardOnShow, ClassQuestion, PupilsLesson } from "../../../api/operations.gen";
import { arrow } from "../../../board/marks";
import { stepAfter } from "../../../rules/timeline";
import { Button } from "../../../ui/buttons";
import { say, t } from "../../../words/words";
import { Confetti } from "../../course/steps/Confetti";
import { Cue } from "../Cue";
import { drawingsOn, rightMoveNames, rightMoves, stepOf } from "../onShow";
import { useOutbox } from "../useOutbox";
import type { Activity } from "./activity";

/** The coach's question: a move to make, the wait, and then how it went. */
export function useAnswering(
  { classId, question, answer }: PupilsLesson,
  board: BoardOnShow,
  take: (reply: PupilsLesson) => void,
): Activity | undefined {
  const { unsent, post } = useOutbox((given: { questionId: string; move: string }) =>
    call("teaching.answer", { classId, ...given }).then(take),
  );
  const [rethinking, setRethinking] = useState<string>();
  if (!question) return undefined;
  if (question.isRevealed) return afterReveal(board, question, answer?.move);

  const { questionId, prompt } = question;
  const step = stepOf(board);
  const onItsWay = unsent?.questionId === questionId ? unsent.move : undefined;
  const given = onItsWay ?? answer?.move;

  if (given && rethinking !== questionId) {
    return {
      step: stepAfter(step, given),
      marks: [],
      cue: onItsWay ? (
        <Cue sign="clock" headline={t("Sending your answer…")} />
      ) : (
        <Cue sign="clock" headline={t("Answer sent!")}>
          {t("Wait for the others.")}
        </Cue>
      ),
      buttons: (
        <Button look="large" icon="undo" onClick={() => setRethinking(questionId)}>
          {t("Change my answer")}
        </Button>
      ),
    };
  }
  const { turn } = step.position;
  return {
    step,
    // The earlier answer stands until there is another.
    marks: [...drawingsOn(board), ...(given ? [arrow(given, "paleBlue")] : [])],
    onMove: (move) => {
      setRethinking(undefined);
      post({ questionId, move });
    },
    cue: (
      <Cue tone="asked" sign={turn} headline={t("Find a move!")}>
        {prompt ? say(prompt) : t("{side, side} to move", { side: turn })}
      </Cue>
    ),
  };
}

function afterReveal(board: BoardOnShow, question: ClassQuestion, given?: string): Activity {
  const step = stepOf(board);
  const right = rightMoves(question);
  const own = given && !right.includes(given) ? [arrow(given, "paleBlue")] : [];
  const marks = [...drawingsOn(board), ...own, ...right.map((move) => arrow(move))];
  if (right.length === 0) return { step, marks, cue: <Cue sign="eye" headline={t("Watch the board")} /> };

  const theAnswer = t("The answer is {moves, or}.", { moves: rightMoveNames(question) });
  if (given && right.includes(given)) {
    const cue = (
      <>
        <Cue tone="right" sign="star" headline={t("You found it!")} />
        <Confetti />
      </>
    );
    return { step, marks, cue };
  }
  const headline = given ? t("Good try!") : t("Watch the board");
  return {
    step,
    marks,
    cue: (
      <Cue tone="close" sign="bulb" headline={headline}>
        {theAnswer}
      </Cue>
    ),
  };
}
