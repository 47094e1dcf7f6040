import { call } from "../../../api/call";
import type { InsightGame } from "../../../api/operations.gen";
import { address, withQuery } from "../../../state/router";
import { useStore } from "../../../state/store";
import { ShowMore } from "../../../ui/buttons";
import { Empty, Loaded } from "../../../ui/feedback/states";
import { usePages } from "../../../ui/hooks/usePages";
import { day, percent } from "../../../words/formats";
import { shownMove, t } from "../../../words/words";
import { inReadersWords } from "../../accounts/names/standIns";
import { computerName } from "../../play/computers";
import { shownOpening } from "../../review/openings";
import { LearnPage } from "../LearnPage";
import { filterIn, type GameFilter, SIDES, THEME_NAMES } from "./insightWords";

const OUTCOMES = {
  win: (opponent: string) => t("Won against {opponent}", { opponent }),
  draw: (opponent: string) => t("Drew with {opponent}", { opponent }),
  loss: (opponent: string) => t("Lost to {opponent}", { opponent }),
};

const PHASE_HEADINGS: Record<string, string> = {
  opening: t("Opening mistakes"),
  middlegame: t("Middlegame mistakes"),
  endgame: t("Endgame mistakes"),
};

export default function InsightGamesScreen() {
  return (
    <LearnPage forAccounts={t("With an account, you can see where your games slip away.")}>
      <FilteredGames />
    </LearnPage>
  );
}

function headingFor({ color, opening, phase, theme, timeTrouble }: GameFilter): string {
  if (theme) return THEME_NAMES[theme] ?? t("Mistakes");
  if (phase) return PHASE_HEADINGS[phase] ?? t("Mistakes");
  if (timeTrouble) return t("Mistakes in time trouble");
  if (!color) return opening ? shownOpening(opening) : t("Games");
  const side = SIDES[color];
  if (opening) return t("{opening} with {side, side}", { opening: shownOpening(opening), side });
  return t("Games with {side, side}", { side });
}

function FilteredGames() {
  const { search, searchParams } = useStore(address);
  const filter = filterIn(searchParams);
  const load = usePages((cursor) => call("insights.games", { ...filter, cursor }), [search]);
  return (
    <>
      <div class="heading">
        <h2>{headingFor(filter)}</h2>
        <a href={withQuery("/learn/insights", { userId: filter.userId, days: filter.days })}>
          {t("All insights")}
        </a>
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
            <Empty icon="search">{t("There is no such game.")}</Empty>
          )
        }
      </Loaded>
      <ShowMore onClick={load.showMore} />
    </>
  );
}

function GameRow({ game }: { game: InsightGame }) {
  const review = `/review/${game.gameId}`;
  const accuracy =
    game.accuracy !== undefined && t("{percent} accuracy", { percent: percent(game.accuracy) });
  const opponent = game.computer ? computerName(game.computer) : inReadersWords(game.opponent);
  const opening = game.opening && shownOpening(game.opening, "");
  return (
    <li class="row insight-game">
      <div class="row-words">
        <span class="row-title">
          <a class="clipped" href={review}>
            {OUTCOMES[game.outcome](opponent)}
          </a>
        </span>
        <span class="hint">{[day(game.at), opening, accuracy].filter(Boolean).join(" · ")}</span>
      </div>
      <div class="legend">
        {game.errors.map(({ ply, move, grade }) => (
          <a key={ply} class="button small" href={`${review}?ply=${ply}`}>
            {shownMove(move)}
            {grade === "blunder" ? "??" : "?"}
          </a>
        ))}
      </div>
    </li>
  );
}
