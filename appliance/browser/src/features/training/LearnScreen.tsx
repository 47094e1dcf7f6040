import { call } from "../../api/call";
import type { DrillProgress, ForecastDay, Retention } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Empty, Loaded } from "../../ui/feedback/states";
import { BarChart } from "../../ui/figures/charts";
import { Progress } from "../../ui/figures/Progress";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { LinkCard } from "../../ui/LinkCard";
import { count } from "../../words/formats";
import { SignUpFirst } from "../accounts/sign-in/SignUpFirst";
import { LearnPage } from "./LearnPage";
import { Section } from "./Section";

const SHORT_DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", timeZone: "UTC" });

export default function LearnScreen() {
  const isGuest = useServer().me?.role === "guest";
  const load = useLoad(() => call("training.progress", {}), []);
  return (
    <LearnPage>
      {!isGuest && <HomeworkNotice />}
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
        promise="Press Review after a game, and your mistakes come back here as cards. With an account, that happens by itself."
      />
    );
  return (
    <Empty icon="cards">
      <p>Play a game. Your mistakes will come back here as cards, until you know the better move by heart.</p>
      <a class="button primary" href="/">
        Play a game
      </a>
    </Empty>
  );
}

function HomeworkNotice() {
  const { value } = useLoad(() => call("homework.list", {}), []);
  const open = value?.homework.find(({ isCoach, done, taskCount }) => !isCoach && done < taskCount);
  if (!open) return null;
  return (
    <div class="callout warning">
      <p>
        <strong>Homework:</strong> {open.title}
      </p>
      <a class="button" href={`/learn/homework/${open.homeworkId}`}>
        Do it now
      </a>
    </div>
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
        <LinkCard href="/learn/cards" icon="cards" title="All cards">
          <span class="hint">{count(progress.cards, "card")}</span>
        </LinkCard>
        <LinkCard href="/learn/log" icon="list" title="Your answers">
          <span class="hint">Every try, newest first</span>
        </LinkCard>
      </div>
    </>
  );
}

function Today({ progress: { due, new: fresh, doneToday, streak } }: { progress: DrillProgress }) {
  const waiting = due + fresh;
  const parts = [
    due > 0 && `${due} to see again`,
    fresh > 0 && `${fresh} new`,
    doneToday > 0 && `${doneToday} done`,
  ];
  return (
    <section class="today">
      <span class="today-count" aria-hidden="true">
        {waiting || <Icon name="check" />}
      </span>
      <div class="row-words">
        <h2>{waiting > 0 ? `${count(waiting, "card")} for today` : "All done for today"}</h2>
        <p class="muted">{parts.filter(Boolean).join(" · ") || "Nothing is due."}</p>
        {streak > 1 && <p class="accent">{streak} days in a row</p>}
      </div>
      {waiting > 0 ? (
        <a class="button primary large" href="/learn/drill">
          Start
        </a>
      ) : (
        <a class="button large" href="/learn/drill?extra">
          Extra practice
        </a>
      )}
    </section>
  );
}

function Forecast({ days }: { days: ForecastDay[] }) {
  const data = days.map(({ day, cards }, ahead) => {
    const label = ahead === 0 ? "Today" : SHORT_DAY.format(new Date(day));
    return { value: cards, label, title: `${label}: ${count(cards, "card")}` };
  });
  const total = days.reduce((sum, { cards }) => sum + cards, 0);
  return (
    <Section title="Coming back" hint="Cards that you have seen, in the next two weeks.">
      {total > 0 ? (
        <BarChart summary={`${count(total, "card")} in the next two weeks`} data={data} height={150} />
      ) : (
        <p class="muted">None is due in that time.</p>
      )}
    </Section>
  );
}

function Memory({ retention: { target, reviews, remembered } }: { retention: Retention }) {
  const aim = `${Math.round(100 * target)}%`;
  return (
    <Section title="How much you remember" hint="Cards that came back in the last 30 days.">
      {reviews > 0 ? (
        <>
          <Progress
            label="Right first time"
            done={remembered}
            total={reviews}
            detail={`${Math.round((100 * remembered) / reviews)}%, ${remembered} of ${reviews}`}
          />
          <Progress label="The aim" done={target} detail={aim} />
        </>
      ) : (
        <p class="muted">This shows once a card has come back. The aim is {aim}.</p>
      )}
    </Section>
  );
}
