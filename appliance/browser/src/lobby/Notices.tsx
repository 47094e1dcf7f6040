import { useEffect, useRef } from "preact/hooks";
import { call } from "../api/call";
import { myFeed, useFeed } from "../api/feeds";
import type { Offer, PairedGame } from "../api/operations.gen";
import { address } from "../app/router";
import { termsName } from "../clock/timeControl";
import { playSound } from "../game/sounds";
import { markedName } from "../players/BotTag";
import { Rating } from "../players/Rating";
import { useStore } from "../state/store";
import { attempt, useAction } from "../ui/useAction";
import { tellOfDeclines } from "./declines";
import { followPairings } from "./pairedGames";
import { offerTerms } from "./terms";

/** What reaches a person on any page: challenges, their own searches, and being paired. It also marks them here. */
export function Notices({ userId }: { userId: string }) {
  const { latest, isCurrent } = useFeed(myFeed);
  const isInLobby = useStore(address).pathname === "/";

  const knownGames = useRef<PairedGame[] | undefined>(undefined);

  useEffect(() => {
    if (!latest || !isCurrent) return;
    followPairings(latest.games, knownGames.current);
    knownGames.current = latest.games;
  }, [latest]);

  useEffect(tellOfDeclines, []);

  const { challenges = [], seeks = [] } = (isCurrent && latest) || {};
  const incoming = challenges.find(({ to }) => to?.userId === userId);
  const outgoing = challenges.filter(({ to }) => to?.userId !== userId);
  return (
    <section class="notices" aria-label="Challenges" aria-live="polite">
      {incoming && <Incoming key={incoming.offerId} challenge={incoming} />}
      {outgoing.map(({ offerId, to, isAway, ...terms }) => (
        <Waiting
          key={offerId}
          title={`Waiting for ${to && markedName(to)}`}
          detail={isAway ? `Away · Waits ${terms.clock?.days ? "a day" : "5 minutes"}` : termsName(terms)}
          cancel={() => call("lobby.cancelChallenge", { offerId })}
        />
      ))}
      {seeks.length > 0 && !isInLobby && <Searching seeks={seeks} />}
    </section>
  );
}

function Incoming({ challenge }: { challenge: Offer }) {
  const { offerId, by, rating, provisional } = challenge;
  const action = useAction();
  const answer = (operation: "lobby.acceptChallenge" | "lobby.cancelChallenge") => () =>
    action.run(() => attempt(call(operation, { offerId })));
  useEffect(() => playSound("notice"), []);
  return (
    <div class="notice incoming">
      <div class="row-words">
        <span class="row-title">
          <span class="clipped">Play {markedName(by)}?</span>{" "}
          <Rating rating={rating} isProvisional={provisional} />
        </span>{" "}
        <span class="hint">{offerTerms(challenge)}</span>
      </div>
      <button type="button" class="button small primary" onClick={answer("lobby.acceptChallenge")}>
        Accept
      </button>
      <button type="button" class="button small" onClick={answer("lobby.cancelChallenge")}>
        Decline
      </button>
    </div>
  );
}

function Searching({ seeks }: { seeks: Offer[] }) {
  return (
    <Waiting
      title="Looking for an opponent"
      detail={seeks.map(termsName).join(", ")}
      cancel={() => Promise.all(seeks.map(({ offerId }) => call("lobby.withdrawSeek", { offerId })))}
    />
  );
}

function Waiting({
  title,
  detail,
  cancel,
}: {
  title: string;
  detail: string;
  cancel: () => Promise<unknown>;
}) {
  const action = useAction();
  return (
    <div class="notice">
      <span class="spinner" />
      <div class="row-words">
        <strong class="clipped">{title}</strong> <span class="hint clipped">{detail}</span>
      </div>
      <button type="button" class="button small" onClick={() => action.run(() => attempt(cancel()))}>
        Cancel
      </button>
    </div>
  );
}
