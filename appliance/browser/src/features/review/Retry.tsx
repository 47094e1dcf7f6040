import type { Color } from "chessops/types";
import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Grade, History, ReviewedMove, Verdict } from "../../api/operations.gen";
import { BoardLayout } from "../../board/layout/BoardLayout";
import { MoveInput } from "../../board/layout/MoveInput";
import { arrow, lineArrows, ring } from "../../board/marks";
import { PlayBoard } from "../../board/PlayBoard";
import { lastOf } from "../../rules/lists";
import type { LegalMove } from "../../rules/moves";
import { moveNumber, writtenLine } from "../../rules/numbering";
import { type Step, stepAfter, type Timeline } from "../../rules/timeline";
import { Problem } from "../../ui/feedback/states";
import { Progress } from "../../ui/figures/Progress";
import { useAction } from "../../ui/hooks/useAction";
import { Tool } from "../../ui/Tool";
import { say, t } from "../../words/words";
import { playMoveSound } from "../play/sounds";
import { Status } from "../play/table/Status";
import type { Situation } from "../play/table/situation";
import { Checklist } from "./Checklist";

interface Props {
  title: string;
  game: History;
  timeline: Timeline;
  mistakes: ReviewedMove[];
  /** For each mistake that is done with, whether a better move was found. */
  found: boolean[];
  side: Color;
  drills?: string;
  onFound: (found: boolean[]) => void;
  onLeave: (ply: number) => void;
}

/** Work on one mistake. A move that is tried has no verdict while the engine thinks. */
interface Attempt {
  tried?: LegalMove;
  verdict?: Verdict;
  help?: "hint" | "answer";
}

function errorInWords(move: string, grade: Grade): string {
  if (grade === "blunder") return t("{move, move} is a blunder.", { move });
  if (grade === "mistake") return t("{move, move} is a mistake.", { move });
  return t("{move, move} is an inaccuracy.", { move });
}

function situationOf(mistake: ReviewedMove, before: Step, { tried, verdict, help }: Attempt): Situation {
  if (help === "answer") {
    const line = writtenLine(before, mistake.line?.slice(0, 5) ?? []).join(" ");
    return { headline: t("The best move is {move, move}", { move: mistake.bestSan }), detail: line };
  }
  if (!tried) {
    const error = errorInWords(`${moveNumber(before.position)}${mistake.san}`, mistake.grade);
    const hint = t("Try the piece on {square}.", { square: mistake.best.slice(0, 2) });
    return {
      headline: t("Find a better move for {side, side}", { side: before.position.turn }),
      detail: help ? `${error} ${hint}` : error,
    };
  }
  const move = tried.san;
  if (!verdict)
    return { headline: t("Checking {move, move}…", { move, context: "the engine is judging it" }) };
  if (verdict.isBest) return { headline: t("Yes! {move, move} is the best move", { move }), tone: "result" };
  if (verdict.isGood) {
    return {
      headline: t("Yes! {move, move} is good", { move }),
      detail: t("The engine likes {move, move}.", { move: mistake.bestSan }),
      tone: "result",
    };
  }
  const isRepeat = tried.uci === mistake.uci;
  if (verdict.isClose && !isRepeat) {
    return { headline: t("{move, move} is not bad", { move }), detail: t("But there is a stronger move.") };
  }
  const headline = isRepeat
    ? t("{move, move} is the move from the game", { move })
    : t("Not {move, move}", { move });
  const detail = verdict.commentMessage ? say(verdict.commentMessage) : t("There is a better move.");
  return { headline, detail, tone: "warning" };
}

/** A side's mistakes, one after another, each to be played better. */
export function Retry({ title, game, timeline, mistakes, found, side, drills, onFound, onLeave }: Props) {
  const [attempt, setAttempt] = useState<Attempt>({});
  const [isTyping, setTyping] = useState(false);
  const action = useAction();
  const isFinished = found.length >= mistakes.length;
  const mistake = mistakes[found.length] ?? lastOf(mistakes);
  if (!mistake) return null;

  const { tried, verdict, help } = attempt;
  const before = timeline[mistake.ply - 1] ?? timeline[0];
  const isChess960 = game.variant === "chess960";
  const isSettled = help === "answer" || Boolean(verdict?.isGood);
  const isOpen = !tried && !isSettled;

  const tryMove = (move: LegalMove) =>
    action.run(async () => {
      playMoveSound(move.san);
      setAttempt({ help, tried: move });
      try {
        const request = { gameId: game.gameId, ply: mistake.ply, move: move.uci };
        setAttempt({ help, tried: move, verdict: await call("review.try", request) });
      } catch (error) {
        setAttempt({ help });
        throw error;
      }
    });

  function goOn(): void {
    const isLast = found.length + 1 === mistakes.length;
    onFound([...found, Boolean(verdict?.isGood)]);
    if (!isLast) setAttempt({});
  }

  function marks(shown: ReviewedMove) {
    if (help === "answer") return lineArrows(shown.line ?? [shown.best]);
    if (tried)
      return verdict && !verdict.isGood && !verdict.isClose
        ? verdict.reply.slice(0, 1).map((uci) => arrow(uci, "red"))
        : [];
    return [arrow(shown.uci, "paleRed"), ...(help ? [ring(shown.best)] : [])];
  }

  function choices(): Situation["choices"] {
    if (isSettled) {
      const isLast = found.length + 1 >= mistakes.length;
      const label = isLast
        ? t("Finish", { context: "button: end the exercise" })
        : t("Next", { context: "button: go on to the next position" });
      return [{ label, act: goOn }];
    }
    if (verdict) return [{ label: t("Try again"), act: () => setAttempt({ help }) }];
    return [];
  }

  const summary: Situation = {
    headline: t("You found {found} of {total}", {
      found: found.filter(Boolean).length,
      total: mistakes.length,
    }),
    choices: [{ label: t("Back to the review"), act: () => onLeave(mistake.ply) }],
    tone: "result",
  };
  const cannotHelp = isSettled || action.isBusy;
  return (
    <BoardLayout
      title={title}
      board={
        <PlayBoard
          step={tried ? stepAfter(before, tried.uci) : before}
          orientation={side}
          isChess960={isChess960}
          marks={marks(mistake)}
          onMove={isOpen ? tryMove : undefined}
        />
      }
    >
      <div class="review-job">
        <Progress
          label={t("Retry the mistakes")}
          done={found.length}
          total={mistakes.length}
          detail={t("{number} of {total}", {
            number: Math.min(found.length + 1, mistakes.length),
            total: mistakes.length,
          })}
        />
      </div>
      <Status
        situation={isFinished ? summary : { ...situationOf(mistake, before, attempt), choices: choices() }}
      />
      <Problem text={action.problem} />
      {isFinished ? (
        drills && (
          <a class="button" href={drills}>
            {t("Drill this game's cards")}
          </a>
        )
      ) : (
        <MoveInput
          step={before}
          isChess960={isChess960}
          refusal={isSettled ? t("This one is done. Go on to the next.") : undefined}
          isAskedFor={isTyping}
          onMove={tryMove}
        />
      )}
      <Checklist mistakes={mistakes} timeline={timeline} found={found} />
      <div class="layout-bar">
        <div class="toolbar">
          <Tool
            icon="bulb"
            label={t("Hint")}
            isDisabled={cannotHelp}
            onPress={() => setAttempt({ help: "hint" })}
          />
          <Tool
            icon="eye"
            label={t("Show me")}
            isDisabled={cannotHelp}
            onPress={() => setAttempt({ help: "answer" })}
          />
          <Tool
            icon="keyboard"
            label={t("Type", { context: "button: type a move" })}
            onPress={() => setTyping(true)}
          />
          <Tool
            icon="close"
            label={t("Stop", { context: "button: leave the exercise" })}
            onPress={() => onLeave(mistake.ply)}
          />
        </div>
      </div>
    </BoardLayout>
  );
}
