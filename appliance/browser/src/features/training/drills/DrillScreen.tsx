import { call } from "../../../api/call";
import { address } from "../../../state/router";
import { useStore } from "../../../state/store";
import { useKeptState } from "../../../state/useKeptState";
import { Button } from "../../../ui/buttons";
import { Loaded, Loading } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { MessagePage } from "../../../ui/Page";
import { loadServerWords, t } from "../../../words/words";
import { SessionEnd } from "../tasks/SessionEnd";
import { DrillSession, isOver, resultsOf, type Session, sessionOf } from "./DrillSession";

export default function DrillScreen() {
  const { search, searchParams } = useStore(address);
  return (
    <Rounds key={search} gameId={searchParams.get("game") ?? undefined} extra={searchParams.has("extra")} />
  );
}

function Rounds({ gameId, extra }: { gameId?: string; extra: boolean }) {
  const [session, setSession] = useKeptState<Session | null>("drillSession", null);
  // A session that outlasts a reload has messages in it, and no reply brings their words.
  const words = useLoad(() => loadServerWords().then(() => true), []);
  const load = useLoad(async () => {
    // A drill that was finished, perhaps days ago, gives way to cards that are waiting.
    if (session && (session.isPractice || !isOver(session))) return undefined;
    const queue = await call("training.queue", { gameId, extra });
    if (queue.cards.length > 0) setSession(sessionOf(queue));
    return queue;
  }, [!session]);
  const onAnother = () => setSession(null);
  const leaveTo = gameId ? `/review/${gameId}` : "/learn";
  const leave = (
    <a class="button" href={leaveTo}>
      {gameId ? t("Back to the review") : t("Back to Learn")}
    </a>
  );
  const nothing = (
    <MessagePage title={gameId ? t("No cards from this game") : t("Nothing to do")} icon="cards">
      <p>
        {gameId
          ? t("Cards come from clear mistakes of your own, once the game has been reviewed.")
          : t("No card is waiting just now. Play a game, and new ones may come.")}
      </p>
      {leave}
    </MessagePage>
  );

  if (!words.value) return <Loading />;
  if (!session) return <Loaded load={load}>{() => nothing}</Loaded>;
  if (!isOver(session)) return <DrillSession session={session} leaveTo={leaveTo} onChange={setSession} />;
  const results = resultsOf(session);
  if (results.length === 0) return nothing;
  return (
    <SessionEnd results={results}>
      {gameId && <p class="muted">{t("These cards will come back in your drills until you know them.")}</p>}
      {extra && (
        <Button look="primary" onClick={onAnother}>
          {t("Practise some more")}
        </Button>
      )}
      {!gameId && !extra && <WhatIsLeft onAnother={onAnother} />}
      {leave}
    </SessionEnd>
  );
}

function WhatIsLeft({ onAnother }: { onAnother: () => void }) {
  const { value } = useLoad(() => call("training.progress", {}), []);
  if (!value) return null;
  const left = value.due + value.new;
  if (left === 0) {
    const streak = t("That makes {count, plural, one {# day} other {# days}} in a row.", {
      count: value.streak,
    });
    return (
      <p class="accent">
        {t("You are done for today.")} {value.streak > 1 && streak}
      </p>
    );
  }
  return (
    <Button look="primary" onClick={onAnother}>
      {t("Keep going: {count, plural, one {# card} other {# cards}} left", { count: left })}
    </Button>
  );
}
