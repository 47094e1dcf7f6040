import { call } from "../../../api/call";
import type { InsightGame } from "../../../api/operations.gen";
import { address, withQuery } from "../../../state/router";
import { useStore } from "../../../state/store";
import { ShowMore } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { usePages } from "../../../ui/hooks/usePages";
import { day } from "../../../words/formats";
import { LearnPage } from "../LearnPage";
import { filterIn, type GameFilter, PHASE_NAMES, SIDE_NAMES, THEME_NAMES } from "./insightWords";

const OUTCOMES = { win: "Won against", draw: "Drew with", loss: "Lost to" };

export default function InsightGamesScreen() {
  return (
    <LearnPage forAccounts="With an account, you can see where your games slip away.">
      <FilteredGames />
    </LearnPage>
  );
}

function headingFor({ color, opening, phase, theme, timeTrouble }: GameFilter): string {
  if (theme) return THEME_NAMES[theme] ?? "Mistakes";
  if (phase) return `${PHASE_NAMES[phase] ?? "Other"} mistakes`;
  if (timeTrouble) return "Mistakes in time trouble";
  return `${opening ?? "Games"}${color ? ` with ${SIDE_NAMES[color]}` : ""}`;
}

function FilteredGames() {
  const { search, searchParams } = useStore(address);
  const filter = filterIn(searchParams);
  const load = usePages((cursor) => call("insights.games", { ...filter, cursor }), [search]);
  return (
    <>
      <div class="heading">
        <h2>{headingFor(filter)}</h2>
        <a href={withQuery("/learn/insights", { userId: filter.userId, days: filter.days })}>All insights</a>
      </div>
      <Loaded load={{ ...load, value: load.value?.flatMap((page) => page.games) }}>
        {(games) =>
          games.length > 0 ? (
            <ul class="rows">
              {games.map((game) => (
                <GameRow key={game.gameId} game={game} />
              ))}
            </ul>
          ) : (
            <Empty icon="search">There is no such game.</Empty>
          )
        }
      </Loaded>
      <ShowMore onClick={load.showMore} />
    </>
  );
}

function GameRow({ game }: { game: InsightGame }) {
  const review = `/review/${game.gameId}`;
  const accuracy = game.accuracy !== undefined && `${Math.round(game.accuracy)}% accuracy`;
  return (
    <li class="row insight-game">
      <div class="row-words">
        <span class="row-title">
          <a class="clipped" href={review}>
            {OUTCOMES[game.outcome]} {game.opponent}
          </a>
        </span>
        <span class="hint">{[day(game.at), game.opening, accuracy].filter(Boolean).join(" · ")}</span>
      </div>
      <div class="legend">
        {game.errors.map(({ ply, move, grade }) => (
          <a key={ply} class="button small" href={`${review}?ply=${ply}`}>
            {move}
            {grade === "blunder" ? "??" : "?"}
          </a>
        ))}
      </div>
    </li>
  );
}
