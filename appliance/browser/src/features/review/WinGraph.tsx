import type { TargetedPointerEvent } from "preact";
import type { Review } from "../../api/operations.gen";
import { lastOf } from "../../rules/lists";
import { percent } from "../../words/formats";
import { t } from "../../words/words";
import type { Replay } from "../play/live/useReplay";
import { errorOf } from "./grades";

// In hundredths of the height. Times hang below the chances, when the game has any.
const TIMES_HEIGHT = 22;
const PADDING = 6;
/** So that a game of instant moves does not look like one of long thinks. */
const SHORTEST_FULL_BAR_MS = 5000;

/** White's chance to win after each move, as the height of the white. Pressing or dragging steps the board. */
export function WinGraph({ review, replay }: { review?: Review; replay: Replay }) {
  const moves = review?.moves ?? [];
  const points = review?.start ? [{ ply: 0, winChance: review.start.winChance }, ...moves] : moves;
  const longest = Math.max(0, ...moves.map(({ spentMs = 0 }) => spentMs));
  const floor = longest > 0 ? 100 - TIMES_HEIGHT : 100;
  const slot = 100 / (replay.lastPly + 1);
  const x = (ply: number) => (ply + 0.5) * slot;
  const y = (chance: number) => PADDING + (1 - chance / 100) * (floor - 2 * PADDING);
  const [first, last] = [points[0], lastOf(points)];
  const chanceNow = points.find(({ ply }) => ply === replay.ply)?.winChance;
  const meaning = t("Who is winning: the more white, the better for White.");

  function follow(event: TargetedPointerEvent<HTMLDivElement>): void {
    if (event.type === "pointermove" && event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    replay.goTo(Math.floor((100 * (event.clientX - left)) / width / slot));
  }

  function area() {
    if (!first || !last) return null;
    const [left, right] = [first.ply * slot, (last.ply + 1) * slot];
    const edge = points.map(({ ply, winChance }) => `${x(ply)},${y(winChance)}`);
    const corners = [
      `${left},${floor}`,
      `${left},${y(first.winChance)}`,
      ...edge,
      `${right},${y(last.winChance)}`,
      `${right},${floor}`,
    ];
    return (
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="for-black" x={left} width={right - left} height={floor} />
        <polygon class="for-white" points={corners.join(" ")} />
        {moves.map(({ ply, spentMs = 0 }) => {
          const height = (spentMs / Math.max(longest, SHORTEST_FULL_BAR_MS)) * (TIMES_HEIGHT - 3);
          return (
            <rect
              key={ply}
              class={`time ${ply === replay.ply ? "current" : ""}`}
              x={x(ply) - 0.35 * slot}
              y={100 - height}
              width={0.7 * slot}
              height={height}
            />
          );
        })}
      </svg>
    );
  }

  return (
    // The arrow keys work it as they do anywhere on the page.
    <div
      class="win-graph"
      role="slider"
      tabIndex={0}
      title={longest ? `${meaning} ${t("The bars show the time that each move took.")}` : meaning}
      aria-label={t("Win chance, move by move")}
      aria-valuemin={0}
      aria-valuemax={replay.lastPly}
      aria-valuenow={replay.ply}
      aria-valuetext={
        chanceNow === undefined
          ? undefined
          : t("White's chance is {percent}", { percent: percent(chanceNow) })
      }
      onPointerDown={follow}
      onPointerMove={follow}
    >
      {area()}
      <svg aria-hidden="true">
        <line class="level" x2="100%" y1={`${y(50)}%`} y2={`${y(50)}%`} />
        <line class="cursor" x1={`${x(replay.ply)}%`} x2={`${x(replay.ply)}%`} y2={`${floor}%`} />
        {moves.filter(errorOf).map((move) => (
          <circle
            key={move.ply}
            cx={`${x(move.ply)}%`}
            cy={`${y(move.winChance)}%`}
            r={4}
            fill={errorOf(move)?.ink}
          />
        ))}
      </svg>
    </div>
  );
}
