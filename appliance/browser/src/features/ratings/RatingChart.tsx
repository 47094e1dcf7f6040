import type { PracticePoint, RatingPoint } from "../../api/operations.gen";
import { lastOf } from "../../rules/lists";
import { LineChart } from "../../ui/figures/charts";
import { day } from "../../words/formats";

/** A rating after each game. Games are spaced evenly, as a club plays in bursts a week apart. */
export function RatingChart({ points }: { points: (RatingPoint | PracticePoint)[] }) {
  const ratings = points.map(({ rating }) => rating);
  return (
    <LineChart
      summary={`Rating chart: from ${ratings[0]} to ${lastOf(ratings)}, at best ${Math.max(...ratings)}`}
      data={points.map((point) => ({
        value: point.rating,
        label: day(point.at),
        title: `${point.rating} on ${day(point.at)}`,
        href: "gameId" in point ? `/game/${point.gameId}` : undefined,
      }))}
    />
  );
}
