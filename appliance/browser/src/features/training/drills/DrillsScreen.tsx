import { call } from "../../../api/call";
import type { DrillProgress, ForecastDay, Retention } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { BarChart } from "../../../ui/figures/charts";
import { Progress } from "../../../ui/figures/Progress";
import { useLoad } from "../../../ui/hooks/useLoad";
import { Icon } from "../../../ui/Icon";
import { LinkCard } from "../../../ui/LinkCard";
import { dated, percent } from "../../../words/formats";
import { t } from "../../../words/words";
import { SignUpFirst } from "../../accounts/sign-in/SignUpFirst";
import { LearnPage } from "../LearnPage";
import { Section } from "../Section";

const SHORT_DAY = { day: "numeric", month: "short", timeZone: "UTC" } as const;

export default function DrillsScreen() {
  const isGuest = useServer().me?.role === "guest";
  const load = useLoad(() => call("training.progress", {}), []);
  return (
    <LearnPage>
      <Loaded load={load}>
        {(progress) => (progress.cards > 0 ? <Drills progress={progress} /> : <NoCards isGuest={isGuest} />)}
      </Loaded>
    </LearnPage>
  );
}

function NoCards({ isGuest }: { isGuest: boolean }) {
  if (isGuest)
    return (
      <SignUpFirst
        icon="learn"
        promise={t(
          "Press Review after a game, and your mistakes come back here as cards. With an account, that happens by itself.",
        )}
      />
    );
  return (
    <Empty icon="cards">
      <p>
        {t(
          "Play a game. Your mistakes will come back here as cards, until you know the better move by heart.",
        )}
      </p>
      <a class="button primary" href="/">
        {t("Play a game")}
      </a>
    </Empty>
  );
}

function Drills({ progress }: { progress: DrillProgress }) {
  return (
    <>
      <Today progress={progress} />
      <div class="learn-grid">
        <Forecast days={progress.forecast} />
        <Memory retention={progress.retention} />
      </div>
      <div class="learn-grid">
        <LinkCard href="/learn/cards" icon="cards" title={t("All cards")}>
          <span class="hint">
            {t("{count, plural, one {# card} other {# cards}}", { count: progress.cards })}
          </span>
        </LinkCard>
        <LinkCard href="/learn/log" icon="list" title={t("Your answers")}>
          <span class="hint">{t("Every try, newest first")}</span>
        </LinkCard>
      </div>
    </>
  );
}

function Today({ progress: { due, new: fresh, doneToday, streak } }: { progress: DrillProgress }) {
  const waiting = due + fresh;
  const parts = [
    due > 0 && t("{count, plural, other {# to see again}}", { count: due, context: "drill cards" }),
    fresh > 0 && t("{count, plural, other {# new}}", { count: fresh, context: "drill cards" }),
    doneToday > 0 && t("{count, plural, other {# done}}", { count: doneToday, context: "drill cards" }),
  ];
  return (
    <section class="today">
      <span class="today-count" aria-hidden="true">
        {waiting || <Icon name="check" />}
      </span>
      <div class="row-words">
        <h2>
          {waiting > 0
            ? t("{count, plural, one {# card} other {# cards}} for today", { count: waiting })
            : t("All done for today")}
        </h2>
        <p class="muted">
          {parts.filter(Boolean).join(" · ") || t("Nothing is due.", { context: "drill cards" })}
        </p>
        {streak > 1 && (
          <p class="accent">{t("{count, plural, one {# day} other {# days}} in a row", { count: streak })}</p>
        )}
      </div>
      {waiting > 0 ? (
        <a class="button primary large" href="/learn/drill">
          {t("Start", { context: "button: start the drill" })}
        </a>
      ) : (
        <a class="button large" href="/learn/drill?extra">
          {t("Extra practice")}
        </a>
      )}
    </section>
  );
}

function Forecast({ days }: { days: ForecastDay[] }) {
  const data = days.map(({ day, cards }, ahead) => {
    const label = ahead === 0 ? t("Today") : dated(day, SHORT_DAY);
    const title = t("{day}: {count, plural, one {# card} other {# cards}}", { day: label, count: cards });
    return { value: cards, label, title };
  });
  const total = days.reduce((sum, { cards }) => sum + cards, 0);
  return (
    <Section
      title={t("Coming back", { context: "heading: drill cards" })}
      hint={t("Cards that you have seen, in the next two weeks.")}
    >
      {total > 0 ? (
        <BarChart
          summary={t("{count, plural, one {# card} other {# cards}} in the next two weeks", { count: total })}
          data={data}
          height={150}
        />
      ) : (
        <p class="muted">{t("None is due in that time.", { context: "drill cards" })}</p>
      )}
    </Section>
  );
}

function Memory({ retention: { target, reviews, remembered } }: { retention: Retention }) {
  const aim = percent(100 * target);
  return (
    <Section title={t("How much you remember")} hint={t("Cards that came back in the last 30 days.")}>
      {reviews > 0 ? (
        <>
          <Progress
            label={t("Right first time")}
            done={remembered}
            total={reviews}
            detail={t("{percent}, {remembered, number} of {total, number}", {
              percent: percent((100 * remembered) / reviews),
              remembered,
              total: reviews,
            })}
          />
          <Progress label={t("The aim")} done={target} detail={aim} />
        </>
      ) : (
        <p class="muted">
          {t("This shows once a card has come back. The aim is {percent}.", { percent: aim })}
        </p>
      )}
    </Section>
  );
}
