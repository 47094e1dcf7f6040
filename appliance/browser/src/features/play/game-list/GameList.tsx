import type { ComponentChildren } from "preact";
import type { GamePage } from "../../../api/operations.gen";
import { ShowMore } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { usePages } from "../../../ui/hooks/usePages";
import { t } from "../../../words/words";
import { GameCard } from "./GameCard";

interface Props {
  /** Give the list a new `key` when this asks for something else. */
  loadPage: (cursor?: string) => Promise<GamePage>;
  /** Whose games these are, if not the reader's. */
  ownerId?: string;
  whenEmpty: ComponentChildren;
}

/** Games, newest first, a page at a time. */
export function GameList({ loadPage, ownerId, whenEmpty }: Props) {
  const pages = usePages(loadPage, []);
  const games = pages.value?.flatMap((page) => page.games) ?? [];
  return (
    <Loaded load={pages}>
      {() =>
        games.length === 0 ? (
          whenEmpty
        ) : (
          <div class="stack">
            <ul class="game-cards">
              {games.map((game) => (
                <GameCard key={game.gameId} game={game} ownerId={ownerId} />
              ))}
            </ul>
            <ShowMore label={t("Show older games")} look="show-more" onClick={pages.showMore} />
          </div>
        )
      }
    </Loaded>
  );
}
