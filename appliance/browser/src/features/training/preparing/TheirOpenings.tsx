import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { ExplorerCounts, PlayerLine, PlayerOpenings } from "../../../api/operations.gen";
import { letterOf } from "../../../rules/colors";
import { address, withQuery } from "../../../state/router";
import { useKeptScroll } from "../../../state/useKeptState";
import { Empty } from "../../../ui/feedback/states";
import { facts, percent } from "../../../words/formats";
import { t } from "../../../words/words";
import { addressFor } from "../../analysis/explorer/whose";
import { analysisPath } from "../../analysis/paths";
import { partialDay } from "../../library/words";
import { shownOpening } from "../../review/openings";
import { numbered, written } from "../repertoire/RepertoireMoves";
import type { GameSource } from "../repertoire/SourceChoice";

interface Opponent {
  player: string;
  among: GameSource;
  color: Color;
}

const NO_GAMES = {
  all: t("The club's games that you can see have none of theirs with this colour.", {
    context: "one opponent",
  }),
  reference: t("The reference games have none of theirs with this colour.", { context: "one opponent" }),
};
const NO_REPERTOIRE = {
  white: t("You have no repertoire with Black yet. With one, this page also shows where you have no answer."),
  black: t("You have no repertoire with White yet. With one, this page also shows where you have no answer."),
};

/** What one player does with one colour. */
export function TheirOpenings({ openings, opponent }: { openings: PlayerOpenings; opponent: Opponent }) {
  const { total, counts, hasRepertoire, firstMoves, gaps, lines, withheld } = openings;
  useKeptScroll();
  if (total === 0) return <Empty icon="book">{NO_GAMES[opponent.among]}</Empty>;
  const avoided = lines.filter(({ leftBy }) => leftBy === "you");
  const expected = lines.filter(({ leftBy }) => leftBy !== "you");
  return (
    <>
      <p>{figures(counts, opponent.color)}</p>
      {counts.games < total && (
        <p class="hint">
          {t(
            "They have {count, plural, one {# game} other {# games}} with this colour. This page uses the latest that start from the usual position. The explorer counts them all.",
            { count: total, context: "one opponent" },
          )}
        </p>
      )}
      <nav class="chips" aria-label={t("Their first moves", { context: "one opponent" })}>
        {firstMoves.map(({ line, san, counts: { games } }) => (
          <a key={line.join()} class="button small" href={boardPath(line, opponent)}>
            {written(san)}{" "}
            <span class="hint">{t("{count, plural, one {# game} other {# games}}", { count: games })}</span>
          </a>
        ))}
      </nav>
      {withheld && (
        <p class="hint">
          {t("Some lines are left out, because they are on the board in a game between people.")}
        </p>
      )}
      <Lines title={t("You have no answer to these")} lines={gaps} opponent={opponent} />
      <Lines
        title={
          hasRepertoire
            ? t("Their lines against your repertoire", { context: "one opponent" })
            : t("Their commonest lines", { context: "one opponent" })
        }
        lines={expected}
        opponent={opponent}
        hasRepertoire={hasRepertoire}
      />
      <Lines
        title={t("Their lines that your repertoire avoids", { context: "one opponent" })}
        lines={avoided}
        opponent={opponent}
        hasRepertoire
      />
      {!hasRepertoire && (
        <div class="callout">
          <p>{NO_REPERTOIRE[opponent.color]}</p>
          <a class="button small" href={repertoirePath([], opponent)}>
            {t("Start one", { context: "button: start a repertoire" })}
          </a>
        </div>
      )}
    </>
  );
}

function boardPath(line: string[], { player, among, color }: Opponent): string {
  const filter = { player, isExact: true, color: letterOf(color) };
  const explorer = addressFor({ ...filter, among: among === "all" ? "player" : among });
  return analysisPath({ line: line.join(" "), side: opposite(color) }, explorer);
}

function repertoirePath(line: string[], { color }: Opponent): string {
  const { pathname, search } = address.value;
  return withQuery(`/learn/repertoire/${opposite(color)}`, { line: line.join(" "), next: pathname + search });
}

/** The score is the opponent's, over the games that have a result. */
function figures({ games, whiteWins, draws, blackWins, lastPlayed }: ExplorerCounts, color: Color): string {
  const decided = whiteWins + draws + blackWins;
  const points = (color === "white" ? whiteWins : blackWins) + draws / 2;
  return facts([
    t("{count, plural, one {# game} other {# games}}", { count: games }),
    ...(decided > 0
      ? [t("They score {percent}", { percent: percent((100 * points) / decided), context: "one opponent" })]
      : []),
    ...(lastPlayed ? [t("Last played {day}", { day: partialDay(lastPlayed) })] : []),
  ]);
}

function verdict({ san, followed = 0, leftBy, yourMove = "" }: PlayerLine): string {
  if (!leftBy) return t("Your repertoire covers all of this.");
  const move = numbered(san[followed] ?? "", followed, true);
  if (leftBy === "them")
    return t("They leave your repertoire first, with {move}.", { move, context: "one opponent" });
  return t("You leave this line first: you play {yourMove}, not {move}.", {
    yourMove: numbered(yourMove, followed, true),
    move,
  });
}

interface LinesProps {
  title: string;
  lines: PlayerLine[];
  opponent: Opponent;
  /** Each line then says how far the repertoire follows it. */
  hasRepertoire?: boolean;
}

function Lines({ title, lines, opponent, hasRepertoire }: LinesProps) {
  if (lines.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="rows" aria-label={title}>
        {lines.map((line) => (
          <li key={line.line.join()} class="prepared-line">
            <a href={boardPath(line.line, opponent)}>
              <span class="row-words">
                {line.opening && <span class="hint clamped">{shownOpening(line.opening.name)}</span>}{" "}
                <Moves line={line} /> <span class="hint">{figures(line.counts, opponent.color)}</span>{" "}
                {hasRepertoire && <span class="hint">{verdict(line)}</span>}
              </span>
            </a>
            {line.gap && (
              <a class="button small" href={repertoirePath(line.gap, opponent)}>
                {t("Add an answer")}
              </a>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The move with which the line leaves the repertoire stands out. */
function Moves({ line: { san, followed = 0, leftBy } }: { line: PlayerLine }) {
  // A number stays on the same line as its move.
  const moves = san.map((move, ply) => numbered(move, ply, false).replace(" ", "\u00a0"));
  if (!leftBy) return <span class="line-moves">{moves.join(" ")}</span>;
  return (
    <span class="line-moves">
      {moves.slice(0, followed).join(" ")} <mark class={leftBy}>{moves[followed]}</mark>{" "}
      <span class="beyond">{moves.slice(followed + 1).join(" ")}</span>
    </span>
  );
}
