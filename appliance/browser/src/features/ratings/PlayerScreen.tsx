import { useState } from "preact/hooks";
import { call, unlessMissing } from "../../api/call";
import type { PlayerProfile, SpeedRating } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Loaded } from "../../ui/feedback/states";
import { Choice } from "../../ui/forms/Choice";
import { useLoad } from "../../ui/hooks/useLoad";
import type { ScreenProps } from "../../ui/Page";
import { MessagePage, Page } from "../../ui/Page";
import { day } from "../../words/formats";
import { t } from "../../words/words";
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
    <MessagePage title={t("No such player")} icon="person">
      <p>{t("Nobody here has that name. Guests have no page of their own.")}</p>
      <a class="button primary" href="/leaderboards">
        {t("See the leaderboards")}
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
        {bot && <BotTag />} {name !== username && `${t("Plays as {username}", { username })} · `}
        {t("Joined {date}", { date: day(profile.createdAt) })}{" "}
        {isHere && <span class="tag">{t("Here now")}</span>}
      </p>
      <div class="player-facts">
        <div class="stack">
          <Ratings ratings={profile.ratings} />
          {isMe && <PracticeRating />}
        </div>
        <div class="stack player-scores">
          <section class="card stack" aria-labelledby="results">
            <h2 id="results">{t("Results")}</h2>
            <Tally score={profile.results} />
          </section>
          {againstYou && (
            <section class="card stack" aria-labelledby="against-you">
              <h2 id="against-you">{t("You against {name}", { name })}</h2>
              <Tally score={{ wins: againstYou.losses, draws: againstYou.draws, losses: againstYou.wins }} />
            </section>
          )}
          {opponents.length > 0 && (
            <section class="stack spaced">
              <h2>{t("Head to head", { context: "results against each opponent" })}</h2>
              <Opponents opponents={opponents} />
            </section>
          )}
        </div>
        <section class="stack spaced">
          <h2>{t("Games")}</h2>
          <GameList
            ownerId={userId}
            loadPage={(cursor) => call("players.games", { username, limit: PAGE_SIZE, cursor })}
            whenEmpty={<p class="muted">{t("No games against other people yet.")}</p>}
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
        <h2>{t("Rating")}</h2>
        <p class="muted">{t("No rating yet. It starts with the first rated game.")}</p>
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
      <h2>{t("Rating")}</h2>
      <Choice
        legend={t("Speed", { context: "bullet, blitz or rapid" })}
        isLegendHidden
        look="tiles"
        options={options}
        value={shown.speed}
        onChange={setSpeed}
      />
      <RatingChart points={shown.history} />
      <p class="hint">
        {t("{count, plural, one {From # rated game.} other {From # rated games.}}", { count: shown.games })}{" "}
        {shown.provisional && t("The ? means that it is a first guess, which settles with more games.")}
      </p>
    </section>
  );
}
