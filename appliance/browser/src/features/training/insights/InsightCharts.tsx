import { useState } from "preact/hooks";
import type { InsightPoint, PlayerInsights, RatingSeries, ResultGroup } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { withQuery } from "../../../state/router";
import { type BarRow, BarRows } from "../../../ui/figures/BarRows";
import { type Datum, LineChart } from "../../../ui/figures/charts";
import { Choice } from "../../../ui/forms/Choice";
import { count, day } from "../../../words/formats";
import { Section } from "../Section";
import { type GameFilter, PHASE_NAMES, SIDE_NAMES, THEME_NAMES } from "./insightWords";

const SHORT_DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });

function dataOf(points: InsightPoint[], unit: string): Datum[] {
  return points.map(({ at, value, gameId }) => ({
    value,
    label: SHORT_DAY.format(new Date(at)),
    title: `${Math.round(value)}${unit} on ${day(at)}`,
    href: `/review/${gameId}`,
  }));
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** `scope` says whose games these are, and from when. Every figure links to the games behind it. */
export function InsightCharts({ insights, scope }: { insights: PlayerInsights; scope: GameFilter }) {
  const { accuracy, errors, errorsInTimeTrouble, reviewed, games } = insights;
  const link = (filter: GameFilter) => withQuery("/learn/insights/games", { ...scope, ...filter });
  const themes = [...insights.byTheme].sort(
    (one, next) => Number(one.name === "other") - Number(next.name === "other"),
  );
  const average = Math.round(accuracy.reduce((sum, { value }) => sum + value, 0) / accuracy.length);

  const resultRow = ({ color, opening, wins, draws, losses }: ResultGroup): BarRow => ({
    label: opening ?? "All games",
    detail: `${wins} won, ${draws} drawn, ${losses} lost`,
    parts: [{ value: wins }, { value: draws, tone: "drawn" }, { value: losses, tone: "lost" }],
    href: link({ color, opening }),
  });
  const errorRow = (label: string, value: number, filter: GameFilter): BarRow => ({
    label,
    detail: count(value, "mistake"),
    parts: [{ value, tone: "lost" }],
    href: link(filter),
  });

  return (
    <div class="learn-grid">
      <RatingSection series={insights.ratings} />
      <Section title="Accuracy" hint={`${reviewed} of ${count(games, "game")} reviewed.`}>
        {accuracy.length > 0 ? (
          <LineChart
            summary={`Accuracy in each game, ${average}% on average`}
            data={dataOf(accuracy, "%")}
            unit="%"
            range={[0, 100]}
          />
        ) : (
          <p class="muted">This shows once a game has been reviewed.</p>
        )}
      </Section>
      {insights.byColor.map((side) => (
        <Section key={side.color} title={`With ${SIDE_NAMES[side.color]}`} hint="Results, and by opening.">
          <BarRows
            rows={[
              resultRow(side),
              ...insights.byOpening.filter(({ color }) => color === side.color).map(resultRow),
            ]}
          />
        </Section>
      ))}
      {errors > 0 && (
        <>
          <Section title="What goes wrong" hint="Mistakes and blunders, by kind.">
            <BarRows
              rows={themes.map(({ name, errors }) =>
                errorRow(THEME_NAMES[name] ?? name, errors, { theme: name }),
              )}
            />
          </Section>
          <Section title="When it goes wrong" hint="Time trouble is the last tenth of the clock.">
            <BarRows
              full={errors}
              rows={[
                ...insights.byPhase.map(({ name, errors }) =>
                  errorRow(PHASE_NAMES[name] ?? name, errors, { phase: name }),
                ),
                errorRow("In time trouble", errorsInTimeTrouble, { timeTrouble: true }),
              ]}
            />
          </Section>
        </>
      )}
    </div>
  );
}

function RatingSection({ series }: { series: RatingSeries[] }) {
  const [name, setName] = useState("");
  const shown = series.find((one) => one.name === name) ?? series[0];
  if (!shown) {
    return (
      <Section title="Rating">
        <p class="muted">This shows after a rated game, or a game against the computer without help.</p>
      </Section>
    );
  }
  const now = `${capitalised(shown.name)} rating: ${lastOf(shown.points)?.value}`;
  return (
    <Section title="Rating" hint={`${now}.`}>
      <LineChart summary={now} data={dataOf(shown.points, "")} />
      {series.length > 1 && (
        <Choice
          legend="Which rating"
          isLegendHidden
          look="tiles"
          options={series.map((one) => ({ value: one.name, label: capitalised(one.name) }))}
          value={shown.name}
          onChange={setName}
        />
      )}
    </Section>
  );
}
