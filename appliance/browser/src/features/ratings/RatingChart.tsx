import type { PracticePoint, RatingPoint } from "../../api/operations.gen";
import { lastOf } from "../../rules/lists";
import { LineChart } from "../../ui/figures/charts";
import { day } from "../../words/formats";
import { t } from "../../words/words";

/** A rating after each game. Games are spaced evenly, as a club plays in bursts a week apart. */
export function RatingChart({ points }: { points: (RatingPoint | PracticePoint)[] }) {
  const ratings = points.map(({ rating }) => rating);
  return (
    <LineChart
      summary={t("Rating chart: from {first} to {last}, at best {best}", {
        first: ratings[0] ?? 0,
        last: lastOf(ratings) ?? 0,
        best: Math.max(...ratings),
      })}
      data={points.map((point) => ({
        value: point.rating,
        label: day(point.at),
        title: t("{rating} on {date}", { rating: point.rating, date: day(point.at) }),
        href: "gameId" in point ? `/game/${point.gameId}` : undefined,
      }))}
    />
  );
}
