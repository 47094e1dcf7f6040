import { useState } from "preact/hooks";
import { call, unlessMissing } from "../../api/call";
import type { PlayerProfile, SpeedRating } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Loaded } from "../../ui/feedback/states";
import { Choice } from "../../ui/forms/Choice";
import { useLoad } from "../../ui/hooks/useLoad";
import type { ScreenProps } from "../../ui/Page";
import { MessagePage, Page } from "../../ui/Page";
import { count, day } from "../../words/formats";
import { BotTag } from "../accounts/names/BotTag";
import { shownName } from "../accounts/names/pupils";
import { ChallengeButton } from "../lobby/ChallengeButton";
import { SPEED_NAMES } from "../play/clock/timeControl";
import { GameList } from "../play/game-list/GameList";
import { PracticeRating } from "./PracticeRating";
import { RatingChart } from "./RatingChart";
import { Opponents, Tally } from "./Results";

const PAGE_SIZE = 12;

export default function PlayerScreen({ id }: ScreenProps) {
  const load = useLoad(() => unlessMissing(call("players.profile", { username: id })), [id]);
  return <Loaded load={load}>{(profile) => (profile ? <Profile profile={profile} /> : <Nobody />)}</Loaded>;
}

function Nobody() {
  return (
    <MessagePage title="No such player" icon="person">
      <p>Nobody here has that name. Guests have no page of their own.</p>
      <a class="button primary" href="/leaderboards">
        See the leaderboards
      </a>
    </MessagePage>
  );
}

function Profile({ profile }: { profile: PlayerProfile }) {
  const { userId, username, isHere, bot, againstYou, opponents } = profile;
  const isMe = useServer().me?.userId === userId;
  const name = shownName(username);
  const challenge = <ChallengeButton person={{ userId, name: username, isGuest: false, bot }} />;
  return (
    <Page title={name} actions={challenge}>
      <p class="subtitle">
        {bot && <BotTag />} {name !== username && `Plays as ${username} · `}Joined {day(profile.createdAt)}{" "}
        {isHere && <span class="tag">Here now</span>}
      </p>
      <div class="player-facts">
        <div class="stack">
          <Ratings ratings={profile.ratings} />
          {isMe && <PracticeRating />}
        </div>
        <div class="stack player-scores">
          <section class="card stack" aria-labelledby="results">
            <h2 id="results">Results</h2>
            <Tally score={profile.results} />
          </section>
          {againstYou && (
            <section class="card stack" aria-labelledby="against-you">
              <h2 id="against-you">You against {name}</h2>
              <Tally score={{ wins: againstYou.losses, draws: againstYou.draws, losses: againstYou.wins }} />
            </section>
          )}
          {opponents.length > 0 && (
            <section class="stack spaced">
              <h2>Head to head</h2>
              <Opponents opponents={opponents} />
            </section>
          )}
        </div>
        <section class="stack spaced">
          <h2>Games</h2>
          <GameList
            ownerId={userId}
            loadPage={(cursor) => call("players.games", { username, limit: PAGE_SIZE, cursor })}
            whenEmpty={<p class="muted">No games against other people yet.</p>}
          />
        </section>
      </div>
    </Page>
  );
}

function Ratings({ ratings }: { ratings: SpeedRating[] }) {
  const [mostPlayed] = [...ratings].sort((one, other) => other.games - one.games);
  const [speed, setSpeed] = useState(mostPlayed?.speed);
  const shown = ratings.find((rating) => rating.speed === speed);
  if (!shown) {
    return (
      <section class="card stack">
        <h2>Rating</h2>
        <p class="muted">No rating yet. It starts with the first rated game.</p>
      </section>
    );
  }
  const options = ratings.map(({ speed, rating, provisional }) => ({
    value: speed,
    label: SPEED_NAMES[speed],
    picture: <span class="figure">{provisional ? `${rating}?` : rating} </span>,
  }));
  return (
    <section class="card stack">
      <h2>Rating</h2>
      <Choice
        legend="Speed"
        isLegendHidden
        look="tiles"
        options={options}
        value={shown.speed}
        onChange={setSpeed}
      />
      <RatingChart points={shown.history} />
      <p class="hint">
        From {count(shown.games, "rated game")}.{" "}
        {shown.provisional && "The ? means that it is a first guess, which settles with more games."}
      </p>
    </section>
  );
}
