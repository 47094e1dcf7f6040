import type { TeamMatch, TournamentRound } from "../../../api/operations.gen";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import { sideName, t } from "../../../words/words";
import { entrantAt, nameAt, type Tournament } from "../tournament";
import { datedRound } from "../weeks/games";
import { boardsOf, matchScore, resultOf, teamName } from "./league";

interface Line {
  home?: string;
  away?: string;
  isHomeWhite: boolean;
  result?: string;
}

interface Card {
  home: string;
  away: string;
  lines: Line[];
  score?: string;
}

/** A round's match cards, for paper. */
export function MatchSheets({ tournament, round }: { tournament: Tournament; round: TournamentRound }) {
  return (
    <>
      {tournament.roundCount > 1 && <h2>{datedRound(tournament, round.round)}</h2>}
      {round.matches?.map((match) => (
        <MatchSheet key={match.home} {...cardOf(tournament, round, match)} />
      ))}
    </>
  );
}

function cardOf(tournament: Tournament, round: TournamentRound, match: TeamMatch): Card {
  const written = (player?: number) =>
    `${nameAt(tournament, player)} ${entrantAt(tournament, player)?.rating ?? ""}`;
  return {
    home: teamName(tournament, match.home),
    away: teamName(tournament, match.away),
    lines: boardsOf(tournament, round, match).map((board) => ({
      home: written(board.home),
      away: written(board.away),
      isHomeWhite: board.isHomeWhite,
      // An empty chair may yet be filled, so its result is left to be written in.
      result: board.game || match.isFinished ? resultOf(board) : undefined,
    })),
    score: match.isFinished ? matchScore(match) : undefined,
  };
}

/** With room for whatever is missing, and for the captains' signatures. */
export function MatchSheet({ home, away, lines, score = "" }: Card) {
  const seat = (isWhite: boolean, name?: string) => (
    <>
      <span class="muted">({sideName(isWhite ? "white" : "black")})</span> {name}
    </>
  );
  const columns: Column<Line>[] = [
    {
      heading: t("Board", { context: "column: board 1, 2 and so on" }),
      isFigure: true,
      cell: (_, index) => index + 1,
    },
    { heading: home, cell: (line) => seat(line.isHomeWhite, line.home) },
    { heading: t("Result"), cell: (line) => line.result },
    { heading: away, cell: (line) => seat(!line.isHomeWhite, line.away) },
  ];
  const title = t("{home} v {away}", { home, away });
  return (
    <section class="match-sheet stack">
      <h2>{title}</h2>
      <DataTable label={title} columns={columns} rows={lines} keyOf={(line) => lines.indexOf(line)} />
      <p>
        <strong>{t("Match score: {score}", { score })}</strong>
      </p>
      <div class="pair">
        {[home, away].map((team, index) => (
          <p key={index} class="signature hint">
            {t("Signed for {team}", { team })}
          </p>
        ))}
      </div>
    </section>
  );
}
