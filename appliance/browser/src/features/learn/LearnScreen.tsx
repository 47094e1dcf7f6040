import { useServer } from "../../api/session";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { LinkCard } from "../../ui/LinkCard";
import { t } from "../../words/words";
import { LearnPage } from "../training/LearnPage";
import { NextStep } from "./NextStep";
import { levelsOf, loadStanding, type Standing } from "./standing";

export default function LearnScreen() {
  const role = useServer().me?.role ?? "guest";
  const load = useLoad(() => loadStanding(role), []);
  return (
    <LearnPage>
      <Loaded load={load}>
        {(standing) => (
          <>
            <NextStep standing={standing} />
            <Places standing={standing} />
          </>
        )}
      </Loaded>
    </LearnPage>
  );
}

function Places({ standing }: { standing: Standing }) {
  const { course, cardsForToday, puzzleRating, homework } = standing;
  const levels = levelsOf(course);
  return (
    <div class="cards even learn-places">
      <LinkCard href="/learn/steps" icon="star" title={t("First steps")}>
        <span class="hint">
          {levels.done > 0
            ? t("{done, number} of {total, plural, one {# level} other {# levels}}", {
                done: levels.done,
                total: levels.total,
              })
            : t("How the pieces move")}
        </span>
      </LinkCard>
      <LinkCard href="/learn/puzzles" icon="target" title={t("Puzzles")}>
        <span class="hint">
          {puzzleRating === undefined
            ? t("Mates, forks and other tricks")
            : t("Your puzzle rating is {rating}", { rating: puzzleRating })}
        </span>
      </LinkCard>
      <LinkCard href="/learn/endgames" icon="flag" title={t("Endgames")}>
        <span class="hint">{t("How to finish a game")}</span>
      </LinkCard>
      <LinkCard href="/learn/drills" icon="cards" title={t("Drills")}>
        <span class="hint">
          {cardsForToday > 0
            ? t("{count, plural, one {# card} other {# cards}} for today", { count: cardsForToday })
            : t("Cards from your own mistakes")}
        </span>
      </LinkCard>
      <LinkCard href="/learn/homework" icon="clipboard" title={t("Homework")}>
        <span class="hint">
          {homework.length > 0
            ? t("{count, plural, other {# to do}}", { count: homework.length, context: "pieces of homework" })
            : t("What a coach sets for a class")}
        </span>
      </LinkCard>
      <LinkCard href="/learn/repertoire" icon="branch" title={t("Openings")}>
        <span class="hint">{t("How you like to start a game")}</span>
      </LinkCard>
      <LinkCard href="/learn/insights" icon="chart" title={t("Insights")}>
        <span class="hint">{t("Where your games slip away")}</span>
      </LinkCard>
    </div>
  );
}
