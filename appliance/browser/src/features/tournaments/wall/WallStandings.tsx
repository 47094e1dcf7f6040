import type { TeamRow } from "../../../api/operations.gen";
import { t } from "../../../words/words";
import { nameOf, type Tournament, useStandings } from "../tournament";
import { standingsTitle } from "../views/Standings";
import { HEADS, points, pointsIn } from "../words";
import { Paged, pagesFor } from "./Paged";
import { WallName } from "./WallName";

/** A league shows its teams. Schools take turns with their players. */
export function WallStandings({ tournament, turn }: { tournament: Tournament; turn: number }) {
  const standings = useStandings(tournament).value;
  if (!standings) return <section class="wall-list" />;
  const { teams, rows } = standings;
  const title = standingsTitle({ tournament, standings });
  if (tournament.league) return <WallTeams {...{ title, turn }} rows={teams ?? []} />;

  const schoolPages = teams ? pagesFor(teams) : 0;
  const page = turn % (schoolPages + pagesFor(rows));
  if (teams && page < schoolPages) return <WallTeams title={t("Team standings")} turn={page} rows={teams} />;
  return (
    <Paged
      turn={page - schoolPages}
      title={title}
      kind="standings"
      headings={[HEADS.rank, HEADS.name, HEADS.points]}
      rows={rows}
      draw={(row) => (
        <tr key={row.startNumber} class={row.withdrawn ? "muted" : undefined}>
          <td>{row.rank}</td>
          <td>
            <WallName>{nameOf(tournament, row)}</WallName>
          </td>
          <td>{pointsIn(tournament, row.points)}</td>
        </tr>
      )}
    />
  );
}

function WallTeams(props: { title: string; turn: number; rows: TeamRow[] }) {
  return (
    <Paged
      {...props}
      kind="standings"
      headings={[HEADS.rank, t("Team"), HEADS.points]}
      draw={(row) => (
        <tr key={row.name}>
          <td>{row.rank}</td>
          <td>
            <WallName>{row.matches ? `${row.name} (${points(row.points)})` : row.name}</WallName>
          </td>
          <td>{points((row.matches ?? row).points)}</td>
        </tr>
      )}
    />
  );
}
