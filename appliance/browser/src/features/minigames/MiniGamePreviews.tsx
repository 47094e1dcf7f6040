import type { Color } from "chessops/types";
import type { MiniGameState } from "../../api/operations.gen";
import { MiniBoard } from "../../board/MiniBoard";
import { lastOf } from "../../rules/lists";
import { t } from "../../words/words";
import { resultOf } from "./words";

interface Props {
  games: MiniGameState[];
  /** By user id. */
  realNames: Map<string, string>;
}

/** Small boards for a coach, each a link to its game. */
export function MiniGamePreviews({ games, realNames }: Props) {
  const side = (game: MiniGameState, color: Color) => (
    <span class="preview-side">
      <span class="clipped">{realNames.get(game[`${color}Id`]) ?? t("Former member")}</span>
    </span>
  );
  return (
    <ul class="previews">
      {games.map((game) => (
        <li key={game.miniGameId}>
          <a class="preview" href={`/minigame/${game.miniGameId}`}>
            {side(game, "black")}
            <span class="preview-board">
              <MiniBoard fen={game.fen} lastMove={lastOf(game.moves)} />
              {game.ending && <span class="tag">{resultOf(game)}</span>}
              {game.paused && <span class="tag warning">{t("Paused", { context: "a game" })}</span>}
            </span>
            {side(game, "white")}
          </a>
        </li>
      ))}
    </ul>
  );
}
