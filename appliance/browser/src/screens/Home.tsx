import { GuestNotice } from "../account/GuestNotice";
import { useServer } from "../api/session";
import { MiniBoard } from "../board/MiniBoard";
import { GameList } from "../game-list/GameList";
import { MODES, NO_ENGINE } from "../new-game/modes";
import { Icon } from "../ui/Icon";
import { useTitle } from "../ui/Page";

const ITALIAN_GAME = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R";

export default function Home() {
  const { engine } = useServer();
  useTitle("Play chess");
  return (
    <div class="page wide">
      <div class="welcome">
        <div class="stack">
          <h1>Pull up a chair.</h1>
          <p class="welcome-line">Who would you like to play?</p>
          <ul class="modes">
            {MODES.filter(({ needsEngine }) => engine || !needsEngine).map(
              ({ mode, icon, title, description }) => (
                <li key={mode}>
                  <a class="mode" href={`/new?mode=${mode}`}>
                    <span class="badge">
                      <Icon name={icon} />
                    </span>
                    <span class="mode-words">
                      <strong>{title}</strong> <span>{description}</span>
                    </span>
                    <Icon name="next" />
                  </a>
                </li>
              ),
            )}
          </ul>
          {!engine && <p class="hint">{NO_ENGINE}</p>}
        </div>
        <MiniBoard fen={ITALIAN_GAME} />
      </div>
      <section class="stack">
        <h2>Continue playing</h2>
        <GameList
          query={{ status: "ongoing", limit: 6 }}
          whenEmpty={<p class="muted">Leave a game whenever you like: it will wait for you here.</p>}
        />
      </section>
      <GuestNotice />
    </div>
  );
}
