import { call } from "../../api/call";
import { boardsFeed, lobbyFeed, useFeed } from "../../api/feeds";
import { useServer } from "../../api/session";
import { Reconnecting } from "../../ui/feedback/Reconnecting";
import { useLoad } from "../../ui/hooks/useLoad";
import { Icon } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { t } from "../../words/words";
import { GuestNotice } from "../accounts/GuestNotice";
import { ClassInvitations } from "../classes/Invitations";
import { LearnTheMoves } from "../learn/LearnTheMoves";
import { PupilsNextStep } from "../learn/NextStep";
import { GameList } from "../play/game-list/GameList";
import { MODES, NO_ENGINE } from "../play/new-game/modes";
import { JoinUs } from "../watch/JoinUs";
import { Previews } from "../watch/Previews";
import { OpenSeeks } from "./OpenSeeks";
import { QuickPairing } from "./QuickPairing";
import { WhoIsHere } from "./WhoIsHere";

export default function HomeScreen() {
  const { me } = useServer();
  const lobby = useFeed(lobbyFeed);
  // Here a failure to load them is not worth a word.
  const classList = useLoad(async () => (me?.role === "guest" ? undefined : call("classes.list", {})), []);
  useTitle(t("Play chess"));
  if (!me) return null;
  const classes = classList.value?.classes ?? [];
  const isPupil = me.role === "player" && (me.madeByClass || classes.some(({ part }) => part === "member"));
  // Seeks that we cannot vouch for are not shown, least of all our own "Looking…".
  const seeks = (lobby.isCurrent && lobby.latest?.seeks) || [];
  const myGameId = lobby.latest?.people.find(({ userId }) => userId === me.userId)?.playing;
  return (
    <div class="page wide home">
      <Reconnecting
        warning={lobby.isCurrent ? undefined : t("Reconnecting… You cannot be paired just now.")}
      />
      <ClassInvitations classes={classes} onAnswered={classList.reload} />
      {myGameId && (
        <div class="callout warning">
          <p>{t("You are in the middle of a game.")}</p>
          <a class="button small" href={`/game/${myGameId}`}>
            {t("Back to it", { context: "to the game" })}
          </a>
        </div>
      )}
      {isPupil && <PupilsNextStep me={me} />}
      <div class="welcome">
        <div class="stack">
          <div class="stack">
            {!isPupil && <LearnTheMoves me={me} />}
            <h1>{t("Pull up a chair.")}</h1>
            <p class="welcome-words">{t("Tap a clock to play someone who is here.")}</p>
            <QuickPairing me={me} seeks={seeks} />
            <Modes />
          </div>
          <OpenSeeks me={me} seeks={seeks} />
          <section class="stack">
            <h2>{t("Continue playing")}</h2>
            <GameList
              loadPage={(cursor) => call("games.mine", { status: "ongoing", limit: 6, cursor })}
              whenEmpty={
                <p class="muted">{t("If you leave a game unfinished, it will wait for you here.")}</p>
              }
            />
          </section>
        </div>
        <div class="stack">
          <WhoIsHere me={me} lobby={lobby.latest} />
          <section class="stack">
            <div class="heading">
              <h2>{t("Join us")}</h2>
              <a href="/join">{t("Show it big", { context: "the code for joining" })}</a>
            </div>
            <div class="card">
              <JoinUs />
            </div>
          </section>
        </div>
      </div>
      <Boards />
      <GuestNotice />
    </div>
  );
}

function Modes() {
  const { engine } = useServer();
  const modes = MODES.filter(({ needsEngine }) => engine || !needsEngine);
  return (
    <>
      <ul class="modes">
        {modes.map(({ mode, icon, title, description }) => (
          <li key={mode}>
            <a class="item-card" href={`/new?mode=${mode}`}>
              <span class="badge">
                <Icon name={icon} />
              </span>
              <span class="mode-words">
                <strong>{title}</strong> <span>{description}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {!engine && <p class="hint">{NO_ENGINE}</p>}
    </>
  );
}

const MOST_BOARDS = 8;

function Boards() {
  const { latest, receivedAt } = useFeed(boardsFeed);
  if (!latest) return null;
  return (
    <>
      {latest.live.length > 0 && (
        <section class="stack" aria-labelledby="live-games">
          <div class="heading">
            <h2 id="live-games">{t("Playing now", { context: "heading: games" })}</h2>
            <a href="/wall">{t("Watch on the wall")}</a>
          </div>
          <Previews games={latest.live.slice(0, MOST_BOARDS)} receivedAt={receivedAt} />
        </section>
      )}
      {latest.recent.length > 0 && (
        <section class="stack" aria-labelledby="recent-games">
          <h2 id="recent-games">{t("Just finished", { context: "heading: games" })}</h2>
          <Previews games={latest.recent.slice(0, MOST_BOARDS / 2)} receivedAt={receivedAt} />
        </section>
      )}
    </>
  );
}
