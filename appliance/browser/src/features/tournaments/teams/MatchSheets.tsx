import type { TeamMatch, TournamentRound } from "../../../api/operations.gen";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import { sideName, t } from "../../../words/words";
import { roundName } from "../stages";
import { entrantAt, nameAt, type Tournament } from "../tournament";
import { boardsOf, fixtureName, type MatchBoard, matchScore, resultOf, teamName } from "./league";

interface Props {
  tournament: Tournament;
  round: TournamentRound;
}

/** A round's match cards for paper, with room for the results and the captains' signatures. */
export function MatchSheets({ tournament, round }: Props) {
  return (
    <>
      {tournament.roundCount > 1 && <h2>{roundName(round.stage)}</h2>}
      {round.matches?.map((match) => (
        <MatchSheet key={match.home} {...{ tournament, round, match }} />
      ))}
    </>
  );
}

function MatchSheet({ tournament, round, match }: Props & { match: TeamMatch }) {
  const seat = (isWhite: boolean, player?: number) =>
    player && (
      <>
        {nameAt(tournament, player)} <span class="rating">{entrantAt(tournament, player)?.rating}</span>{" "}
        <span class="muted">({sideName(isWhite ? "white" : "black")})</span>
      </>
    );
  const columns: Column<MatchBoard>[] = [
    {
      heading: t("Board", { context: "column: board 1, 2 and so on" }),
      isFigure: true,
      cell: (one) => one.number,
    },
    { heading: teamName(tournament, match.home), cell: (one) => seat(one.isHomeWhite, one.home) },
    // An empty chair may yet be filled, so it is left blank to be written on.
    { heading: t("Result"), cell: (one) => (one.game || match.isFinished ? resultOf(one) : undefined) },
    { heading: teamName(tournament, match.away), cell: (one) => seat(!one.isHomeWhite, one.away) },
  ];
  const title = fixtureName(tournament, match);
  return (
    <section class="match-sheet stack">
      <h2>{title}</h2>
      <DataTable
        label={title}
        columns={columns}
        rows={boardsOf(tournament, round, match)}
        keyOf={(one) => one.number}
      />
      <p>
        <strong>{t("Match score: {score}", { score: match.isFinished ? matchScore(match) : "" })}</strong>
      </p>
      <div class="pair">
        {[match.home, match.away].map((team) => (
          <p key={team} class="signature hint">
            {t("Signed for {team}", { team: teamName(tournament, team) })}
          </p>
        ))}
      </div>
    </section>
  );
}
