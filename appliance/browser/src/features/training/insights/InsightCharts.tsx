import { useState } from "preact/hooks";
import type { InsightPoint, PlayerInsights, RatingSeries, ResultGroup } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { withQuery } from "../../../state/router";
import { type BarRow, BarRows } from "../../../ui/figures/BarRows";
import { type Datum, LineChart } from "../../../ui/figures/charts";
import { Choice } from "../../../ui/forms/Choice";
import { dated, day, percent } from "../../../words/formats";
import { t } from "../../../words/words";
import { SPEED_NAMES } from "../../play/clock/timeControl";
import { hasOwnName, shownOpening } from "../../review/openings";
import { Section } from "../Section";
import { type GameFilter, PHASE_NAMES, SIDES, THEME_NAMES } from "./insightWords";

const SHORT_DAY = { day: "numeric", month: "short" } as const;

const RATING_NAMES: Record<string, string> = {
  ...SPEED_NAMES,
  practice: t("Practice", { context: "a rating, from games against the computer" }),
};

function dataOf(points: InsightPoint[], shown: (value: number) => string): Datum[] {
  return points.map(({ at, value, gameId }) => ({
    value,
    label: dated(at, SHORT_DAY),
    title: t("{value} on {day}", {
      value: shown(Math.round(value)),
      day: day(at),
      context: "a rating or an accuracy",
    }),
    href: `/review/${gameId}`,
  }));
}

/** `scope` says whose games these are, and from when. Every figure links to the games behind it. */
export function InsightCharts({ insights, scope }: { insights: PlayerInsights; scope: GameFilter }) {
  const { accuracy, errors, errorsInTimeTrouble, reviewed, games } = insights;
  const link = (filter: GameFilter) => withQuery("/learn/insights/games", { ...scope, ...filter });
  const themes = [...insights.byTheme].sort(
    (one, next) => Number(one.name === "other") - Number(next.name === "other"),
  );
  const openings = insights.byOpening.filter(({ opening }) => hasOwnName(opening ?? ""));
  const average = Math.round(accuracy.reduce((sum, { value }) => sum + value, 0) / accuracy.length);

  const resultRow = ({ color, opening, wins, draws, losses }: ResultGroup): BarRow => ({
    label: opening ? shownOpening(opening) : t("All games"),
    detail: t(
      "{wins, plural, other {# won}}, {draws, plural, other {# drawn}}, {losses, plural, other {# lost}}",
      { wins, draws, losses, context: "games" },
    ),
    parts: [{ value: wins }, { value: draws, tone: "drawn" }, { value: losses, tone: "lost" }],
    href: link({ color, opening }),
  });
  const errorRow = (label: string, value: number, filter: GameFilter): BarRow => ({
    label,
    detail: t("{count, plural, one {# mistake} other {# mistakes}}", { count: value }),
    parts: [{ value, tone: "lost" }],
    href: link(filter),
  });

  return (
    <div class="learn-grid">
      <RatingSection series={insights.ratings} />
      <Section
        title={t("Accuracy")}
        hint={t("{reviewed, number} of {games, plural, one {# game} other {# games}} reviewed.", {
          reviewed,
          games,
        })}
      >
        {accuracy.length > 0 ? (
          <LineChart
            summary={t("Accuracy in each game, {percent} on average", { percent: percent(average) })}
            data={dataOf(accuracy, percent)}
            unit="%"
            range={[0, 100]}
          />
        ) : (
          <p class="muted">{t("This shows once a game has been reviewed.")}</p>
        )}
      </Section>
      {insights.byColor.map((side) => (
        <Section
          key={side.color}
          title={t("With {side, side}", { side: SIDES[side.color] })}
          hint={t("Results, and by opening.")}
        >
          <BarRows
            rows={[resultRow(side), ...openings.filter(({ color }) => color === side.color).map(resultRow)]}
          />
        </Section>
      ))}
      {errors > 0 && (
        <>
          <Section title={t("What goes wrong")} hint={t("Mistakes and blunders, by kind.")}>
            <BarRows
              rows={themes.map(({ name, errors }) =>
                errorRow(THEME_NAMES[name] ?? name, errors, { theme: name }),
              )}
            />
          </Section>
          <Section title={t("When it goes wrong")} hint={t("Time trouble is the last tenth of the clock.")}>
            <BarRows
              full={errors}
              rows={[
                ...insights.byPhase.map(({ name, errors }) =>
                  errorRow(PHASE_NAMES[name] ?? name, errors, { phase: name }),
                ),
                errorRow(t("In time trouble"), errorsInTimeTrouble, { timeTrouble: true }),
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
      <Section title={t("Rating")}>
        <p class="muted">
          {t("This shows after a rated game, or a game against the computer without help.")}
        </p>
      </Section>
    );
  }
  const now = t("{kind} rating: {rating}.", {
    kind: RATING_NAMES[shown.name] ?? shown.name,
    rating: lastOf(shown.points)?.value ?? "",
    context: "kind is a label, such as Blitz or Practice",
  });
  return (
    <Section title={t("Rating")} hint={now}>
      <LineChart summary={now} data={dataOf(shown.points, String)} />
      {series.length > 1 && (
        <Choice
          legend={t("Which rating")}
          isLegendHidden
          look="tiles"
          options={series.map((one) => ({ value: one.name, label: RATING_NAMES[one.name] ?? one.name }))}
          value={shown.name}
          onChange={setName}
        />
      )}
    </Section>
  );
}
