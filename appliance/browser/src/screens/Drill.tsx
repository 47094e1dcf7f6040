import { useState } from "preact/hooks";
import { call } from "../api/call";
import { address } from "../app/router";
import { useStore } from "../state/store";
import { DrillSession } from "../training/DrillSession";
import { SessionEnd } from "../training/SessionEnd";
import type { Result } from "../training/usePuzzle";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { useLoad } from "../ui/useLoad";
import { count } from "../ui/words";

export default function Drill() {
  const { search, searchParams } = useStore(address);
  const [round, setRound] = useState(0);
  return (
    <Round
      key={`${search} ${round}`}
      gameId={searchParams.get("game") ?? undefined}
      extra={searchParams.has("extra")}
      onAnother={() => setRound(round + 1)}
    />
  );
}

interface RoundProps {
  gameId?: string;
  extra: boolean;
  onAnother: () => void;
}

function Round({ gameId, extra, onAnother }: RoundProps) {
  const load = useLoad(() => call("training.queue", { gameId, extra }), []);
  const [results, setResults] = useState<Result[]>();
  const leaveTo = gameId ? `/review/${gameId}` : "/learn";
  const leave = (
    <a class="button" href={leaveTo}>
      {gameId ? "Back to the review" : "Back to Learn"}
    </a>
  );
  const nothing = (
    <Page title={gameId ? "No cards from this game" : "Nothing to do"} width="narrow">
      <Empty icon="cards">
        <p>
          {gameId
            ? "Cards come from clear mistakes of your own, once the game has been reviewed."
            : "No card is waiting just now. Play a game, and new ones may come."}
        </p>
        {leave}
      </Empty>
    </Page>
  );

  if (results?.length === 0) return nothing;
  if (results) {
    return (
      <SessionEnd results={results}>
        {gameId && <p class="muted">These cards will come back in your drills until you know them.</p>}
        {extra && (
          <button type="button" class="button primary" onClick={onAnother}>
            Practise some more
          </button>
        )}
        {!gameId && !extra && <WhatIsLeft onAnother={onAnother} />}
        {leave}
      </SessionEnd>
    );
  }
  return (
    <Loaded load={load}>
      {(queue) =>
        queue.cards.length > 0 ? (
          <DrillSession queue={queue} leaveTo={leaveTo} onFinished={setResults} />
        ) : (
          nothing
        )
      }
    </Loaded>
  );
}

function WhatIsLeft({ onAnother }: { onAnother: () => void }) {
  const { value } = useLoad(() => call("training.progress", {}), []);
  if (!value) return null;
  const left = value.due + value.new;
  if (left === 0) {
    const streak = value.streak > 1 ? ` That makes ${value.streak} days in a row.` : "";
    return <p class="accent">You are done for today.{streak}</p>;
  }
  return (
    <button type="button" class="button primary" onClick={onAnother}>
      Keep going: {count(left, "card")} left
    </button>
  );
}
