import type { Color } from "chessops/types";
import { useState } from "preact/hooks";
import type { ReviewedMove } from "../../api/operations.gen";
import { BoardLayout } from "../../board/layout/BoardLayout";
import { PlayBoard } from "../../board/PlayBoard";
import { lastOf } from "../../rules/lists";
import { moveNumber } from "../../rules/numbering";
import type { Step, Timeline } from "../../rules/timeline";
import { useKeptState } from "../../state/useKeptState";
import { Button } from "../../ui/buttons";
import { Icon } from "../../ui/Icon";
import { Tool } from "../../ui/Tool";
import { say, t } from "../../words/words";
import { errorOf, graded, worthRetrying } from "./grades";
import { JobState } from "./JobState";
import { isAboutTheReply, marksAfter, marksBefore, momentsOf } from "./moments";
import type { ReviewJob } from "./useReview";

interface Props {
  title: string;
  timeline: Timeline;
  job: ReviewJob;
  drills?: string;
  /** The one side that the reader played. Without it, the moments are of either side. */
  mySide?: Color;
  onFigures: () => void;
  onRetry: (side: Color) => void;
}

function headline(move: ReviewedMove, before: Step): string {
  const numbered = `${moveNumber(before.position)}${move.san}`;
  if (move.praise) return t("Well played: {move, move}", { move: numbered });
  return graded(numbered, move.grade);
}

/** A review for beginners: one thing done well and a few to learn from, each on the board. */
export function MomentsView({ title, timeline, job, drills, mySide, onFigures, onRetry }: Props) {
  const moves = job.review?.status === "done" ? job.review.moves : undefined;
  const moments = momentsOf(moves ?? [], mySide);
  const [wanted, setWanted] = useKeptState("moment", 0);
  const [betterAt, setBetterAt] = useState<number>();
  const index = Math.min(wanted, moments.length - 1);
  const move = moments[index];

  const end = lastOf(timeline) ?? timeline[0];
  const before = (move && timeline[move.ply - 1]) ?? end;
  const after = (move && timeline[move.ply]) ?? end;
  const side = mySide ?? (move ? before.position.turn : "white");
  const hasTwoBoards = move !== undefined && isAboutTheReply(move);
  const showsBetter = Boolean(errorOf(move)) && (!hasTwoBoards || betterAt === move?.ply);
  const marks = move && (showsBetter ? marksBefore(move) : marksAfter(move));
  const isLast = index === moments.length - 1;
  const canRetry = moves !== undefined && worthRetrying(moves, side).length > 0;

  function goTo(next: number): void {
    setWanted(next);
    setBetterAt(undefined);
  }

  return (
    <BoardLayout
      title={title}
      look="for-moments"
      board={<PlayBoard step={showsBetter ? before : after} orientation={side} marks={marks} />}
    >
      <JobState job={job} />
      {moments.length > 1 && <MomentTabs moments={moments} current={index} onChoose={goTo} />}
      {moves && (
        <section
          class={`verdict moment ${errorOf(move)?.grade ?? "good"}`}
          aria-label={t("This move")}
          aria-live="polite"
        >
          {move ? (
            <>
              <strong>{headline(move, before)}</strong>
              {hasTwoBoards && showsBetter ? (
                <p>{t("The green arrow shows a better move.")}</p>
              ) : (
                <Reason move={move} />
              )}
            </>
          ) : (
            <p>{t("The review found no big mistakes to show you.")}</p>
          )}
          {hasTwoBoards && (
            <Button look="small" onClick={() => setBetterAt(showsBetter ? undefined : move.ply)}>
              {showsBetter ? t("Back to the game") : t("Show a better move")}
            </Button>
          )}
        </section>
      )}
      <div class="layout-bar">
        <div class="toolbar">
          <Tool
            icon="chart"
            label={t("Whole game", { context: "button: all moves, with the graph and figures" })}
            onPress={onFigures}
          />
          {drills && (
            <a class="tool" href={drills} aria-label={t("Drill this game's cards")}>
              <Icon name="cards" />
              {t("Cards")}
            </a>
          )}
          {!isLast && (
            <Button look="primary retry" onClick={() => goTo(index + 1)}>
              {t("Next", { context: "button: go on to the next position" })}
            </Button>
          )}
          {isLast && canRetry && (
            <Button look="primary retry" onClick={() => onRetry(side)}>
              {mySide ? t("Retry your mistakes") : t("Retry {side, side}'s mistakes", { side })}
            </Button>
          )}
        </div>
      </div>
    </BoardLayout>
  );
}

function Reason({ move }: { move: ReviewedMove }) {
  const reason = move.praise ?? move.commentMessage;
  const namesBetter = move.praise || move.commentMessage?.values?.better || isAboutTheReply(move);
  return (
    <>
      {reason && <p>{say(reason)}</p>}
      {!namesBetter && <p>{t("The green arrow shows a better move.")}</p>}
    </>
  );
}

interface TabsProps {
  moments: ReviewedMove[];
  current: number;
  onChoose: (index: number) => void;
}

function MomentTabs({ moments, current, onChoose }: TabsProps) {
  return (
    <nav class="moment-tabs" aria-label={t("Key moments")}>
      {moments.map((move, index) => (
        <button
          key={move.ply}
          type="button"
          class={errorOf(move)?.grade ?? "good"}
          aria-label={t("{number} of {total}", { number: index + 1, total: moments.length })}
          aria-current={index === current ? "step" : undefined}
          onClick={() => onChoose(index)}
        >
          {errorOf(move)?.sign ?? <Icon name="star" />}
        </button>
      ))}
    </nav>
  );
}
