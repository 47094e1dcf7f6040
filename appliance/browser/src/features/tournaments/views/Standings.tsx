import type { CrosstableCell, StandingsRow, TournamentStandings } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Loaded } from "../../../ui/feedback/states";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import { figure } from "../../../words/formats";
import { t } from "../../../words/words";
import { useRatingColumns } from "../club-rating/useRatingColumns";
import { upTo } from "../fields";
import { LadderKey, ladderColumns } from "../keizer/ladder";
import { standingsAfter } from "../stages";
import { teamOf } from "../teams/league";
import { TeamCrosstable, TeamTable } from "../teams/TeamTable";
import { TIE_BREAKS, type TieBreak } from "../tieBreaks";
import { hasBeenPaired, nameOf, type Tournament, useStandings } from "../tournament";
import { HEADS, pointsIn } from "../words";

const MARKS: Record<string, string> = { "=": "½", "-": "−", " ": "" };
const UNPAIRED: Record<string, string> = {
  U: t("bye", { context: "crosstable, very short: left without an opponent" }),
  H: t("½ bye", { context: "crosstable, very short: excused, for half a point" }),
  F: t("full bye", { context: "crosstable, very short: excused, for a full point" }),
  Z: "·",
  "+": "+",
};

interface Props {
  tournament: Tournament;
  standings: TournamentStandings;
}

export function standingsTitle({ tournament: { phase, rounds }, standings }: Props): string {
  if (phase === "closed" || phase === "complete") return t("Final standings");
  const round = rounds[standings.roundsCounted - 1];
  if (!round || standings.isProvisional || round.stage.isArena) return t("Standings so far");
  return standingsAfter(round.stage);
}

export function Standings({ tournament, isCrosstable }: { tournament: Tournament; isCrosstable?: boolean }) {
  const load = useStandings(tournament);
  const myId = useServer().me?.userId;
  const ratings = useRatingColumns(tournament);
  return (
    <Loaded load={{ ...load, value: load.value && withoutBench(tournament, load.value) }}>
      {(standings) => (
        <>
          <h2>{standingsTitle({ tournament, standings })}</h2>
          {standings.teams && !isCrosstable && <TeamTable tournament={tournament} rows={standings.teams} />}
          {tournament.league && isCrosstable && (
            <TeamCrosstable tournament={tournament} rows={standings.teams ?? []} />
          )}
          {tournament.league && !isCrosstable && (
            <p class="hint">
              {t(
                "Teams are ranked by match points (MP), then board points (BP), then their matches with each other. A match gives its match points once every board has a result.",
              )}
            </p>
          )}
          <DataTable
            label={isCrosstable ? t("Crosstable") : t("Standings")}
            columns={[
              ...(isCrosstable
                ? crosstableColumns({ tournament, standings })
                : standingsColumns({ tournament, standings }, ratings.columns.length > 0)),
              ...ratings.columns,
            ]}
            rows={standings.rows}
            keyOf={(row) => row.startNumber}
            isMarked={({ userId }) => userId !== undefined && userId === myId}
          />
          {ratings.choice}
          {isCrosstable ? <CrosstableKey tournament={tournament} /> : <TieBreakKey standings={standings} />}
          <LadderKey tournament={tournament} />
        </>
      )}
    </Loaded>
  );
}

/** A league's reserves who were never needed, and names that were mistyped in a line-up, have no place. */
function withoutBench(tournament: Tournament, standings: TournamentStandings): TournamentStandings {
  if (!tournament.league || tournament.rounds.length === 0) return standings;
  const rows = standings.rows.filter(({ startNumber }) => hasBeenPaired(tournament, startNumber));
  return { ...standings, rows };
}

function nameColumn(tournament: Tournament): Column<StandingsRow> {
  const cell = (row: StandingsRow) => (
    <span class="standings-name">
      {nameOf(tournament, row)} {row.rating && <span class="rating">{row.rating}</span>}{" "}
      {row.withdrawn && (
        <span class="rating">
          {t("withdrawn", { context: "beside a player who has left the tournament" })}
        </span>
      )}
      <span class="hint standings-team">{teamOf(tournament, row.startNumber)}</span>
    </span>
  );
  return { heading: HEADS.name, cell };
}

function pointsColumn(tournament: Tournament): Column<StandingsRow> {
  return {
    heading: HEADS.points,
    isFigure: true,
    cell: (row) => <strong>{pointsIn(tournament, row.points)}</strong>,
  };
}

function tieBreakFigure(code: TieBreak, value?: number | null): string {
  // A direct encounter of 0 means that it did not apply.
  if (typeof value !== "number" || (code === "DE" && value === 0)) return "";
  // Some are ratings, which have no separator.
  return figure(value, { useGrouping: false });
}

function standingsColumns({ tournament, standings }: Props, hasRatings: boolean): Column<StandingsRow>[] {
  const tieBreaks = standings.tieBreaks.map((code, place) => ({
    heading: TIE_BREAKS[code].short,
    isFigure: true,
    isExtra: place > 1 || hasRatings,
    cell: (row: StandingsRow) => tieBreakFigure(code, row.tieBreaks[place]),
  }));
  return [
    { heading: HEADS.rank, isFigure: true, cell: (row) => row.rank },
    nameColumn(tournament),
    pointsColumn(tournament),
    ...ladderColumns(tournament),
    ...tieBreaks,
  ];
}

export function hasCrosstable({ bracket, rounds, settings }: Tournament): boolean {
  return rounds.length > 0 && !bracket && settings.format !== "arena";
}

function isAllPlayAll({ settings }: Tournament): boolean {
  return settings.format.endsWith("round_robin");
}

function opponentAndColor(opponent: number, color: CrosstableCell["color"]): string {
  return color === "w"
    ? t("{opponent}w", {
        opponent,
        context: "crosstable: an opponent's number, and a letter for playing White",
      })
    : t("{opponent}b", {
        opponent,
        context: "crosstable: an opponent's number, and a letter for playing Black",
      });
}

function crosstableColumns({ tournament, standings: { rows } }: Props): Column<StandingsRow>[] {
  const places = new Map(rows.map((row, index) => [row.startNumber, index + 1]));
  const markOf = ({ mark }: CrosstableCell) => MARKS[mark] ?? mark;
  const against = (rival: StandingsRow, index: number) => ({
    heading: String(index + 1),
    isFigure: true,
    cell: (row: StandingsRow) =>
      row === rival
        ? "×"
        : row.rounds
            .filter(({ opponent }) => opponent === rival.startNumber)
            .map(markOf)
            .join(" "),
  });
  const describe = (cell?: CrosstableCell) =>
    cell?.opponent ? (
      <>
        <span class="muted">{opponentAndColor(places.get(cell.opponent) ?? 0, cell.color)}</span>{" "}
        <strong>{markOf(cell)}</strong>
      </>
    ) : (
      <span class="muted">{UNPAIRED[cell?.mark ?? "Z"]}</span>
    );
  const inRound = (round: number) => ({
    heading: t("R{round}", { round, context: "column: round 1, 2 and so on" }),
    isFigure: true,
    cell: (row: StandingsRow) => describe(row.rounds[round - 1]),
  });
  const results = isAllPlayAll(tournament)
    ? rows.map(against)
    : upTo(rows[0]?.rounds.length ?? 0).map(inRound);
  return [
    {
      heading: t("No.", { context: "column: a player's number" }),
      isFigure: true,
      cell: (_, index) => index + 1,
    },
    nameColumn(tournament),
    ...results,
    pointsColumn(tournament),
  ];
}

function CrosstableKey({ tournament }: { tournament: Tournament }) {
  return (
    <p class="hint">
      {isAllPlayAll(tournament)
        ? t("Each column is an opponent, by number.")
        : t("“{example}” is a win with White against No. 4.", {
            example: `${opponentAndColor(4, "w")} 1`,
          })}{" "}
      {t("+ and − are forfeits.")}
    </p>
  );
}

function TieBreakKey({ standings }: { standings: TournamentStandings }) {
  return (
    <ul class="hint">
      {standings.tieBreaks.map((code) => (
        <li key={code}>
          <strong>{TIE_BREAKS[code].short}</strong> {TIE_BREAKS[code].meaning}
        </li>
      ))}
    </ul>
  );
}
