import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call } from "../api/call";
import type { GamePage, MyGamesRequest } from "../api/operations.gen";
import { Failure, Loading, Problem } from "../ui/states";
import { useAction } from "../ui/useAction";
import { useLoad } from "../ui/useLoad";
import { GameCard } from "./GameCard";

interface Props {
  /** Give the list a new `key` when this changes. */
  query: MyGamesRequest;
  whenEmpty: ComponentChildren;
}

/** The person's games, newest first, a page at a time. */
export function GameList({ query, whenEmpty }: Props) {
  const first = useLoad(() => call("games.mine", query), []);
  const [later, setLater] = useState<GamePage[]>([]);
  const action = useAction();

  if (first.problem) return <Failure problem={first.problem} retry={first.reload} />;
  if (!first.value) return <Loading />;
  if (first.value.games.length === 0) return <>{whenEmpty}</>;

  const pages = [first.value, ...later];
  const cursor = pages.at(-1)?.nextCursor;
  const showMore = () =>
    action.run(async () => setLater([...later, await call("games.mine", { ...query, cursor })]));
  return (
    <div class="stack">
      <ul class="game-cards">
        {pages
          .flatMap((page) => page.games)
          .map((game) => (
            <GameCard key={game.gameId} game={game} />
          ))}
      </ul>
      <Problem text={action.problem} />
      {cursor && (
        <button type="button" class="button show-more" aria-busy={action.isBusy} onClick={showMore}>
          Show older games
        </button>
      )}
    </div>
  );
}
