import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../../../api/call";
import { myFeed, useFeed } from "../../../api/feeds";
import type { Offer, PairedGame } from "../../../api/operations.gen";
import { refreshSession, session } from "../../../api/session";
import { address } from "../../../state/router";
import { useStore } from "../../../state/store";
import { Button } from "../../../ui/buttons";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { markedName } from "../../accounts/names/BotTag";
import { termsName } from "../../play/clock/timeControl";
import { playSound } from "../../play/sounds";
import { Rating } from "../../ratings/Rating";
import { offerTerms } from "../terms";
import { tellOfDeclines } from "./declines";
import { FriendHasCome } from "./FriendHasCome";
import { Notice } from "./Notice";
import { followPairings } from "./pairedGames";
import { Wanted } from "./Wanted";

/** What reaches a person on any page: challenges, their own searches, being paired, and being wanted. It also marks them here. */
export function Notices({ userId }: { userId: string }) {
  const { latest, isCurrent } = useFeed(myFeed);
  const { pathname } = useStore(address);

  const knownGames = useRef<PairedGame[] | undefined>(undefined);

  useEffect(() => {
    if (!latest || !isCurrent) return;
    followPairings(latest.games, knownGames.current);
    knownGames.current = latest.games;
  }, [latest]);

  useEffect(tellOfDeclines, []);

  useEffect(() => {
    if (latest?.chat && latest.chat !== session.value.server?.chat) refreshSession();
  }, [latest?.chat]);

  // What is put away is still open, so it shows again on the next page.
  const [hidden, setHidden] = useState<string[]>([]);
  useEffect(() => setHidden([]), [pathname]);
  const isShown = ({ offerId }: Offer) => !hidden.includes(offerId);
  const putAway = (offers: Offer[]) => () => setHidden([...hidden, ...offers.map(({ offerId }) => offerId)]);

  const { challenges = [], seeks = [], joined = [], calls = [], playing = [] } = (isCurrent && latest) || {};
  const incoming = challenges.filter(isShown).find(({ to }) => to?.userId === userId);
  const outgoing = challenges.filter(isShown).filter(({ to }) => to?.userId !== userId);
  return (
    <>
      <section
        class="notices"
        aria-label={t("Challenges", { context: "requests for a game" })}
        aria-live="polite"
      >
        {incoming && <Incoming key={incoming.offerId} challenge={incoming} onPutAway={putAway([incoming])} />}
        {joined.map((game) => (
          <FriendHasCome key={game.gameId} game={game} />
        ))}
        {calls.length > 0 && <Wanted calls={calls} gameIds={playing} />}
        {outgoing.map((challenge) => (
          <Challenging key={challenge.offerId} challenge={challenge} onPutAway={putAway([challenge])} />
        ))}
        {seeks.some(isShown) && pathname !== "/" && <Searching seeks={seeks} onPutAway={putAway(seeks)} />}
      </section>
      <div class="notices-room" />
    </>
  );
}

interface ChallengeProps {
  challenge: Offer;
  onPutAway: () => void;
}

function Incoming({ challenge, onPutAway }: ChallengeProps) {
  const { offerId, by, rating, provisional } = challenge;
  const action = useAction();
  const answer = (operation: "lobby.acceptChallenge" | "lobby.cancelChallenge") => () =>
    action.run(() => attempt(call(operation, { offerId })));
  useEffect(() => playSound("notice"), []);
  return (
    <Notice isIncoming onPutAway={onPutAway}>
      <div class="row-words">
        <span class="row-title">
          <span class="clamped">{t("Play {opponent}?", { opponent: markedName(by) })}</span>{" "}
          <Rating rating={rating} isProvisional={provisional} />
        </span>{" "}
        <span class="hint">{offerTerms(challenge)}</span>
      </div>
      <Button look="small primary" onClick={answer("lobby.acceptChallenge")}>
        {t("Accept")}
      </Button>
      <Button look="small" onClick={answer("lobby.cancelChallenge")}>
        {t("Decline")}
      </Button>
    </Notice>
  );
}

function Challenging({ challenge, onPutAway }: ChallengeProps) {
  const { offerId, to, isAway, clock } = challenge;
  const away = clock?.days
    ? t("Away · Waits a day", { context: "they are away, and the challenge waits" })
    : t("Away · Waits 5 minutes", { context: "they are away, and the challenge waits" });
  return (
    <Waiting
      title={t("Waiting for {opponent}", { opponent: to ? markedName(to) : "" })}
      detail={isAway ? away : termsName(challenge)}
      cancel={() => call("lobby.cancelChallenge", { offerId })}
      onPutAway={onPutAway}
    />
  );
}

function Searching({ seeks, onPutAway }: { seeks: Offer[]; onPutAway: () => void }) {
  return (
    <Waiting
      title={t("Looking for an opponent")}
      detail={seeks.map(termsName).join(", ")}
      cancel={() => Promise.all(seeks.map(({ offerId }) => call("lobby.withdrawSeek", { offerId })))}
      onPutAway={onPutAway}
    />
  );
}

interface WaitingProps {
  title: string;
  detail: string;
  cancel: () => Promise<unknown>;
  onPutAway: () => void;
}

function Waiting({ title, detail, cancel, onPutAway }: WaitingProps) {
  const action = useAction();
  return (
    <Notice onPutAway={onPutAway}>
      <span class="spinner" />
      <div class="row-words">
        <strong class="clamped">{title}</strong> <span class="hint clamped">{detail}</span>
      </div>
      <Button look="small" onClick={() => action.run(() => attempt(cancel()))}>
        {t("Cancel")}
      </Button>
    </Notice>
  );
}
