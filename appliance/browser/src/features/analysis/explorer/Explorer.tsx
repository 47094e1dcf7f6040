import { COLORS } from "chessops/types";
import { call } from "../../../api/call";
import type { ExplorerCounts, ExplorerMove, ExplorerPage, LibraryGame } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { useSettled } from "../../../ui/hooks/useSettled";
import { compact, facts, percent } from "../../../words/formats";
import { shownMove, t } from "../../../words/words";
import { useReferenceGames } from "../../library/reference/useReferenceGames";
import { partialDay, playerName, resultSign } from "../../library/words";
import { shownOpening } from "../../review/openings";
import { analysisPath, positionSearchPath } from "../paths";
import type { Workbench } from "../workbench";
import { ExplorerFilter } from "./ExplorerFilter";
import { addressFor, playerOf, requestFor, termFor, type Whose } from "./whose";

/** A share of the bar too narrow for its figure goes without. */
const LEAST_LABELLED_PERCENT = 22;

interface Props {
  bench: Workbench;
  whose: Whose;
  onWhose: (whose: Whose) => void;
}

/** What was played from the position on the board, how it turned out, and in which games. */
export function Explorer({ bench, whose: chosen, onWhose }: Props) {
  const referenceGames = useReferenceGames().value;
  const hasReferenceGames = Boolean(referenceGames);
  // The reference games may have been removed since they were chosen.
  const isGone = chosen.among === "reference" && referenceGames === 0;
  const whose: Whose = isGone ? { ...chosen, among: "all" } : chosen;
  const isReference = whose.among === "reference";
  const fen = useSettled(bench.node.step.fen, 120);
  // The name settles along with whether it is exact, which says nothing of the name before.
  const { player, isExact } = useSettled(chosen, 300);
  const name = player.trim();
  const settled = { ...whose, player: name, isExact };
  const lacksName = whose.among === "player" && !name;
  const request = {
    fen,
    variant: bench.study.isChess960 ? "chess960" : "standard",
    ...requestFor(settled),
  } as const;
  const load = useLoad(
    async () => (lacksName ? null : call("library.explore", request)),
    [lacksName, JSON.stringify(request)],
  );

  return (
    <section class="pane explorer panel-fill" aria-label={t("Explorer", { context: "the opening explorer" })}>
      <ExplorerFilter whose={whose} onChange={onWhose} offersReference={isReference || hasReferenceGames} />
      {fen === bench.node.step.fen && (
        <Loaded load={load}>
          {(page) =>
            page ? (
              <>
                <Findings
                  page={page}
                  whose={settled}
                  searchPath={positionSearchPath(
                    fen,
                    termFor(settled),
                    isReference ? "reference" : undefined,
                  )}
                  onPlay={(uci) => bench.play([uci])}
                />
                {page.games === 0 && playerOf(settled) && !isExact && (
                  <p class="hint">{t("Type whole words of the name, or pick it from the list.")}</p>
                )}
                {page.games === 0 && whose.among === "player" && hasReferenceGames && (
                  <Button look="small" onClick={() => onWhose({ ...whose, among: "reference" })}>
                    {t("Try the reference games")}
                  </Button>
                )}
              </>
            ) : (
              <p class="hint">{t("Type a name to see what they play.")}</p>
            )
          }
        </Loaded>
      )}
    </section>
  );
}

function ratingAndDate({ averageRating, lastPlayed }: ExplorerCounts): string[] {
  return [
    ...(averageRating ? [t("Average rating {rating}", { rating: averageRating })] : []),
    ...(lastPlayed ? [t("Last played {date}", { date: partialDay(lastPlayed) })] : []),
  ];
}

interface FindingsProps {
  page: ExplorerPage;
  whose: Whose;
  searchPath: string;
  onPlay: (uci: string) => void;
}

function Findings({ page, whose, searchPath, onPlay }: FindingsProps) {
  const { opening, games, moves, topGames, recentGames, indexing } = page;
  const openingName = shownOpening(opening?.name ?? "", "");
  const areAllTop = games === topGames.length;
  return (
    <>
      {opening && (
        <p class="hint clipped" title={openingName}>
          <strong>{`${opening.eco} ${openingName}`}</strong>
        </p>
      )}
      {moves.length > 0 && (
        <div class="explorer-row explorer-columns" aria-hidden="true">
          <span>{t("Move", { context: "narrow column, 7 letters at most: the move played" })}</span>
          <span>{t("Games", { context: "narrow column, 7 letters at most: how many games" })}</span>
          <span>{t("Results")}</span>
          <span>{t("Rating", { context: "narrow column, 7 letters at most: their average rating" })}</span>
          <span>{t("Last", { context: "narrow column, 7 letters at most: the year last played" })}</span>
        </div>
      )}
      <ul aria-label={t("Moves played")}>
        {moves.map((move) => (
          <li key={move.uci}>
            <MoveRow move={move} onPlay={onPlay} />
          </li>
        ))}
      </ul>
      <p class="hint">
        {games > 0
          ? facts([
              t("{count, plural, one {# game} other {# games}}", { count: games }),
              ...ratingAndDate(page),
            ])
          : t("None of these games reached this position.")}{" "}
        {indexing
          ? t("({count, plural, one {# game} other {# games}} still to be counted)", { count: indexing })
          : ""}
      </p>
      <Games
        title={t("Top games", { context: "those of the highest rated players" })}
        games={topGames}
        whose={whose}
      />
      {!areAllTop && <Games title={t("Latest games")} games={recentGames} whose={whose} />}
      {games > recentGames.length && (
        <a class="button quiet small" href={searchPath}>
          {t("Find games with this position")}
        </a>
      )}
    </>
  );
}

function MoveRow({ move, onPlay }: { move: ExplorerMove; onPlay: (uci: string) => void }) {
  const { uci, san, games, whiteWins, draws, blackWins, averageRating, lastPlayed } = move;
  const decided = whiteWins + draws + blackWins;
  const results = t("White won {whiteWins, number}, {draws, number} drawn, Black won {blackWins, number}", {
    whiteWins,
    draws,
    blackWins,
  });
  const words = [
    t("{count, plural, one {# game} other {# games}}", { count: games }),
    results,
    ...ratingAndDate(move),
  ].join(". ");
  const shares = Object.entries({ white: whiteWins, drawn: draws, black: blackWins });
  return (
    <button type="button" class="explorer-row" title={words} onClick={() => onPlay(uci)}>
      <strong>{shownMove(san)}</strong>
      <span aria-hidden="true">{compact(games)}</span>
      <span class="result-bar" role="img" aria-label={words}>
        {shares.map(([result, share]) => {
          const ofHundred = Math.round((100 * share) / decided);
          return (
            <span key={result} class={result} style={{ flexGrow: share }}>
              {ofHundred >= LEAST_LABELLED_PERCENT && percent(ofHundred)}
            </span>
          );
        })}
      </span>
      <span aria-hidden="true">{averageRating}</span>
      <span aria-hidden="true">{lastPlayed?.slice(0, 4)}</span>
    </button>
  );
}

function Games({ title, games, whose }: { title: string; games: LibraryGame[]; whose: Whose }) {
  if (games.length === 0) return null;
  return (
    <div class="explorer-games">
      <h2>{title}</h2>
      <ul aria-label={title}>
        {games.map((game) => (
          <li key={game.gameId}>
            <GameRow game={game} whose={whose} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function GameRow({ game, whose }: { game: LibraryGame; whose: Whose }) {
  const { gameId, ply, date, result } = game;
  return (
    <a class="explorer-row" href={analysisPath({ game: gameId, ply }, addressFor(whose))}>
      <span class="row-words">
        {COLORS.map((color) => (
          <span key={color} class="row-title">
            <span class="clipped">{playerName(game, color)}</span>{" "}
            <span class="rating">{game[color].rating}</span>{" "}
          </span>
        ))}
      </span>
      <span>{date?.slice(0, 4)}</span>
      <strong>{resultSign(result)}</strong>
    </a>
  );
}
