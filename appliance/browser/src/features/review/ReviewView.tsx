import type { Color } from "chessops/types";
import { useLayoutEffect, useState } from "preact/hooks";
import type { History, ReviewedMove } from "../../api/operations.gen";
import { BoardLayout } from "../../board/layout/BoardLayout";
import { arrow, badge, lineArrows, type Mark } from "../../board/marks";
import { PlayBoard } from "../../board/PlayBoard";
import { stepAfter, type Timeline } from "../../rules/timeline";
import { Button } from "../../ui/buttons";
import { Icon } from "../../ui/Icon";
import { Tool } from "../../ui/Tool";
import { t } from "../../words/words";
import { analysisPath } from "../analysis/paths";
import { useReplay } from "../play/live/useReplay";
import { MoveList } from "../play/table/MoveList";
import { errorOf, worthRetrying } from "./grades";
import { JobState } from "./JobState";
import { MoveVerdict } from "./MoveVerdict";
import { ReviewMenu } from "./ReviewMenu";
import { Scoreboard } from "./Scoreboard";
import type { ReviewJob } from "./useReview";
import { WinGraph } from "./WinGraph";

interface Props {
  title: string;
  game: History;
  timeline: Timeline;
  job: ReviewJob;
  drills?: string;
  firstPly: number;
  /** The side at the bottom, whose mistakes can be retried. */
  side: Color;
  isMine: boolean;
  onPly: (ply: number) => void;
  onFlip: () => void;
  onRetry: () => void;
  onMoments: () => void;
}

/** After an error: its sign, the move that was better, and the answer that punishes it. */
function marksOn(move?: ReviewedMove): Mark[] {
  const error = errorOf(move);
  if (!move || !error) return [];
  const answer = move.reply?.slice(0, 1).map((uci) => arrow(uci, "paleRed")) ?? [];
  return [arrow(move.best), ...answer, badge(move.uci.slice(2, 4), error.sign, error.ink)];
}

export function ReviewView({
  title,
  game,
  timeline,
  job,
  drills,
  firstPly,
  side,
  isMine,
  onPly,
  onFlip,
  onRetry,
  onMoments,
}: Props) {
  const { review } = job;
  const replay = useReplay(game.moves.length, firstPly);
  useLayoutEffect(() => onPly(replay.ply), [replay.ply]);
  const [isMenuOpen, setMenuOpen] = useState(false);
  // It lasts only while the game stays at the move that it branched from.
  const [lastDetour, setDetour] = useState<{ ply: number; moves?: string[] }>();
  if (lastDetour && lastDetour.ply !== replay.ply) setDetour(undefined);
  const detour = lastDetour?.ply === replay.ply ? lastDetour.moves : undefined;

  const moveAt = new Map(review?.moves.map((move) => [move.ply, move]));
  const move = moveAt.get(replay.ply);
  const before = timeline[replay.ply - 1] ?? timeline[0];
  const step = detour ? detour.reduce(stepAfter, before) : (timeline[replay.ply] ?? before);
  const marks = detour ? lineArrows(move?.line?.slice(detour.length) ?? []) : marksOn(move);
  const canRetry = review?.status === "done" && worthRetrying(review.moves, side).length > 0;

  function remarkOn(ply: number) {
    const error = errorOf(moveAt.get(ply));
    return error && { tone: error.grade, sign: error.sign, words: error.name };
  }

  return (
    <BoardLayout
      title={title}
      look="for-review"
      board={<PlayBoard step={step} orientation={side} marks={marks} />}
      under={<WinGraph review={review} replay={replay} />}
    >
      <Scoreboard game={game} review={review} replay={replay} drills={drills} />
      <JobState job={job} />
      <MoveList timeline={timeline} replay={replay} remarkOn={remarkOn} />
      {review && (
        <section
          class="verdict"
          aria-label={t("This move")}
          aria-live={review.status === "done" ? "polite" : "off"}
        >
          {move ? (
            <MoveVerdict
              move={move}
              before={before}
              detour={detour}
              onDetour={(moves) => setDetour({ ply: replay.ply, moves })}
            />
          ) : (
            <p class="muted">
              {replay.ply === 0
                ? t(
                    "Step through the moves, or press the graph. The more white it shows, the better White stands.",
                  )
                : t("The engine has not got to this move yet. It works from the end.")}
            </p>
          )}
        </section>
      )}
      <div class="layout-bar">
        <div class="toolbar">
          {canRetry && (
            <Button look="primary retry" onClick={onRetry}>
              {isMine ? t("Retry your mistakes") : t("Retry {side, side}'s mistakes", { side })}
            </Button>
          )}
          <a class="tool" href={analysisPath({ game: game.gameId, ply: replay.ply, side })}>
            <Icon name="branch" />
            {t("Analyse")}
          </a>
          <Tool icon="flip" label={t("Flip", { context: "button: turn the board round" })} onPress={onFlip} />
          <Tool icon="more" label={t("More")} onPress={() => setMenuOpen(true)} />
        </div>
      </div>
      {isMenuOpen && (
        <ReviewMenu
          game={game}
          job={job}
          drills={drills}
          step={step}
          side={side}
          onMoments={onMoments}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </BoardLayout>
  );
}
