import { COLORS } from "chessops/types";
import { call } from "../../../api/call";
import type { ExplorerCounts, ExplorerMove, ExplorerPage, LibraryGame } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { useLoad } from "../../../ui/hooks/useLoad";
import { useSettled } from "../../../ui/hooks/useSettled";
import { compact, count, facts } from "../../../words/formats";
import { useReferenceGames } from "../../library/reference/useReferenceGames";
import { partialDay, playerName, resultSign } from "../../library/words";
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
    <section class="pane explorer panel-fill" aria-label="Explorer">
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
                  <p class="hint">Type whole words of the name, or pick it from the list.</p>
                )}
                {page.games === 0 && whose.among === "player" && hasReferenceGames && (
                  <Button look="small" onClick={() => onWhose({ ...whose, among: "reference" })}>
                    Try the reference games
                  </Button>
                )}
              </>
            ) : (
              <p class="hint">Type a name to see what they play.</p>
            )
          }
        </Loaded>
      )}
    </section>
  );
}

function ratingAndDate({ averageRating, lastPlayed }: ExplorerCounts): string[] {
  return [
    ...(averageRating ? [`Average rating ${averageRating}`] : []),
    ...(lastPlayed ? [`Last played ${partialDay(lastPlayed)}`] : []),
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
  const areAllTop = games === topGames.length;
  return (
    <>
      {opening && (
        <p class="hint clipped" title={opening.name}>
          <strong>{`${opening.eco} ${opening.name}`}</strong>
        </p>
      )}
      {moves.length > 0 && (
        <div class="explorer-row explorer-columns" aria-hidden="true">
          <span>Move</span>
          <span>Games</span>
          <span>Results</span>
          <span>Rating</span>
          <span>Last</span>
        </div>
      )}
      <ul aria-label="Moves played">
        {moves.map((move) => (
          <li key={move.uci}>
            <MoveRow move={move} onPlay={onPlay} />
          </li>
        ))}
      </ul>
      <p class="hint">
        {games > 0
          ? facts([count(games, "game"), ...ratingAndDate(page)])
          : "None of these games reached this position."}
        {indexing ? ` (${count(indexing, "game")} still to be counted)` : ""}
      </p>
      <Games title="Top games" games={topGames} whose={whose} />
      {!areAllTop && <Games title="Latest games" games={recentGames} whose={whose} />}
      {games > recentGames.length && (
        <a class="button quiet small" href={searchPath}>
          Find games with this position
        </a>
      )}
    </>
  );
}

function MoveRow({ move, onPlay }: { move: ExplorerMove; onPlay: (uci: string) => void }) {
  const { uci, san, games, whiteWins, draws, blackWins, averageRating, lastPlayed } = move;
  const decided = whiteWins + draws + blackWins;
  const results = `White won ${whiteWins}, ${draws} drawn, Black won ${blackWins}`;
  const words = [count(games, "game"), results, ...ratingAndDate(move)].join(". ");
  const shares = Object.entries({ white: whiteWins, drawn: draws, black: blackWins });
  return (
    <button type="button" class="explorer-row" title={words} onClick={() => onPlay(uci)}>
      <strong>{san}</strong>
      <span aria-hidden="true">{compact(games)}</span>
      <span class="result-bar" role="img" aria-label={words}>
        {shares.map(([result, share]) => {
          const percent = Math.round((100 * share) / decided);
          return (
            <span key={result} class={result} style={{ flexGrow: share }}>
              {percent >= LEAST_LABELLED_PERCENT && `${percent}%`}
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
