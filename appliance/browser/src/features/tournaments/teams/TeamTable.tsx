import type { TeamRow } from "../../../api/operations.gen";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import { t } from "../../../words/words";
import { nameAt, type Tournament } from "../tournament";
import { HEADS, points } from "../words";
import { matchScore, teamName } from "./league";

const MATCH_COLUMNS: Column<TeamRow>[] = [
  {
    heading: t("Won, drawn, lost", { context: "column: a team's matches" }),
    isFigure: true,
    isExtra: true,
    cell: ({ matches }) => [matches?.won, matches?.drawn, matches?.lost].join(" / "),
  },
  {
    heading: t("MP", { context: "column, very short: match points" }),
    isFigure: true,
    cell: ({ matches }) => <strong>{points(matches?.points ?? 0)}</strong>,
  },
  {
    heading: t("BP", { context: "column, very short: board points" }),
    isFigure: true,
    cell: (row) => points(row.points),
  },
];

/** A league's table, or the teams of a tournament between individuals. */
export function TeamTable({ tournament, rows }: { tournament: Tournament; rows: TeamRow[] }) {
  const scorers: Column<TeamRow>[] = [
    {
      heading: t("Players"),
      isExtra: true,
      cell: ({ players }) => t("{names, commas}", { names: players.map((one) => nameAt(tournament, one)) }),
    },
    { heading: HEADS.points, isFigure: true, cell: (row) => <strong>{points(row.points)}</strong> },
  ];
  const columns: Column<TeamRow>[] = [
    { heading: HEADS.rank, isFigure: true, cell: (row) => row.rank },
    { heading: t("Team"), cell: (row) => row.name },
    ...(rows[0]?.matches ? MATCH_COLUMNS : scorers),
  ];
  return <DataTable label={t("Team standings")} columns={columns} rows={rows} keyOf={(row) => row.name} />;
}

/** One team's finished matches against another, with its own score first. */
function scoresAgainst(tournament: Tournament, own: string, rival: string): string[] {
  const matches = tournament.rounds.flatMap(({ matches = [] }) => matches);
  return matches.flatMap((match) => {
    const [home, away] = [teamName(tournament, match.home), teamName(tournament, match.away)];
    if (!match.isFinished) return [];
    if (home === own && away === rival) return matchScore(match);
    const turned = { ...match, homePoints: match.awayPoints, awayPoints: match.homePoints };
    return home === rival && away === own ? matchScore(turned) : [];
  });
}

export function TeamCrosstable({ tournament, rows }: { tournament: Tournament; rows: TeamRow[] }) {
  const against = (rival: TeamRow, index: number): Column<TeamRow> => ({
    heading: String(index + 1),
    isFigure: true,
    cell: (row) => (row === rival ? "×" : scoresAgainst(tournament, row.name, rival.name).join(" · ")),
  });
  const columns: Column<TeamRow>[] = [
    {
      heading: t("No.", { context: "column: a player's number" }),
      isFigure: true,
      cell: (_, index) => index + 1,
    },
    { heading: t("Team"), cell: (row) => row.name },
    ...rows.map(against),
    ...MATCH_COLUMNS.filter(({ isExtra }) => !isExtra),
  ];
  return (
    <>
      <DataTable label={t("Team standings")} columns={columns} rows={rows} keyOf={(row) => row.name} />
      <p class="hint">{t("Each column is an opponent, by number.")}</p>
    </>
  );
}
