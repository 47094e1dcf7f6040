import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RatingPoint } from "../api/operations.gen";
import { day } from "../ui/words";

const HEIGHT = 220;
const MARGIN = { top: 12, right: 12, bottom: 28, left: 44 };
const GRID_STEPS = [10, 25, 50, 100, 250, 500, 1000];
const MOST_DOTS = 40;

/** Round ratings, evenly spaced, from below the lowest to above the highest. */
function gridLines(ratings: number[]): number[] {
  const lowest = Math.min(...ratings) - 10;
  const highest = Math.max(...ratings) + 10;
  const step = GRID_STEPS.find((size) => (highest - lowest) / size <= 4) ?? 1000;
  const first = Math.floor(lowest / step);
  return Array.from({ length: Math.ceil(highest / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** A rating after each game. Games are spaced evenly, as a club plays in bursts a week apart. */
export function RatingChart({ points }: { points: RatingPoint[] }) {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(300);
  // Drawn at its real size, so that the letters are as large on a phone as anywhere.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(box.current?.clientWidth ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;
  const ratings = points.map(({ rating }) => rating);
  const lines = gridLines(ratings);
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
  const across = (index: number) => (points.length > 1 ? index / (points.length - 1) : 0.5);
  const x = (index: number) => MARGIN.left + across(index) * (right - MARGIN.left);
  const y = (rating: number) => bottom - ((rating - low) / (high - low)) * (bottom - MARGIN.top);
  const line = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const summary = `Rating chart: from ${first.rating} to ${last.rating}, at best ${Math.max(...ratings)}`;

  return (
    <div ref={box} class="chart">
      <svg width={width} height={HEIGHT} role="img" aria-label={summary}>
        {lines.map((rating) => (
          <g key={rating}>
            <line x1={MARGIN.left} x2={right} y1={y(rating)} y2={y(rating)} />
            <text x={MARGIN.left - 8} y={y(rating) + 4} text-anchor="end">
              {rating}
            </text>
          </g>
        ))}
        <polygon points={`${x(0)},${bottom} ${line} ${x(points.length - 1)},${bottom}`} />
        <polyline points={line} />
        {points.length <= MOST_DOTS &&
          points.map(({ rating, at }, index) => (
            <circle key={index} cx={x(index)} cy={y(rating)} r={4}>
              <title>{`${rating} on ${day(at)}`}</title>
            </circle>
          ))}
        <text x={MARGIN.left} y={HEIGHT - 6}>
          {day(first.at)}
        </text>
        {day(last.at) !== day(first.at) && (
          <text x={right} y={HEIGHT - 6} text-anchor="end">
            {day(last.at)}
          </text>
        )}
      </svg>
    </div>
  );
}
