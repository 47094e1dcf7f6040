import { call } from "../../api/call";
import type { Leaderboard } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { Empty, Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { Page } from "../../ui/Page";
import { t } from "../../words/words";
import { PersonName } from "../accounts/names/PersonName";
import { SPEED_NAMES } from "../play/clock/timeControl";
import { ClubBoard } from "./ClubBoard";

export default function LeaderboardsScreen() {
  const load = useLoad(async () => {
    const [{ boards }, { players }] = await Promise.all([
      call("players.leaderboards", {}),
      call("clubRatings.leaderboard", {}),
    ]);
    return { boards: boards.filter(({ leaders }) => leaders.length > 0), players };
  }, []);
  return (
    <Page title={t("Leaderboards")}>
      <Loaded load={load}>
        {({ boards, players }) =>
          boards.length + players.length === 0 ? (
            <Empty icon="cup">
              <p>{t("Nobody has a rating yet. Sign in, tick Rated on the home page, and be the first!")}</p>
              <a class="button primary" href="/">
                {t("Find a game")}
              </a>
            </Empty>
          ) : (
            <>
              <div class="cards">
                {players.length > 0 && <ClubBoard players={players} />}
                {boards.map((board) => (
                  <Board key={board.speed} board={board} />
                ))}
              </div>
              <p class="footnote">
                {t("A rating with a ? is a first guess. It ranks below the settled ones.")}
              </p>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Board({ board: { speed, leaders } }: { board: Leaderboard }) {
  const { me } = useServer();
  return (
    <section class="stack" aria-label={SPEED_NAMES[speed]}>
      <h2>{SPEED_NAMES[speed]}</h2>
      <ol class="rows">
        {leaders.map(({ username, rating, provisional, games, bot }, index) => (
          <li key={username} class="row">
            <span class="place">{index + 1}</span>
            <div class="row-words">
              <PersonName name={username} hasProfile isBot={bot}>
                {username === me?.username && <span class="tag">{t("You")}</span>}
              </PersonName>
              <span class="hint">{t("{count, plural, one {# game} other {# games}}", { count: games })}</span>
            </div>
            <span class="figure">{provisional ? `${rating}?` : rating}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
