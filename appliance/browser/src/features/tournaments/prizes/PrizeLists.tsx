import { Fragment } from "preact";
import { call } from "../../../api/call";
import type { PrizeList, PrizeWinner, TournamentPrizes } from "../../../api/operations.gen";
import { Loaded } from "../../../ui/feedback/states";
import { type Column, DataTable } from "../../../ui/figures/DataTable";
import type { Load } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import { nameOf, type Tournament, useInStep } from "../tournament";
import { HEADS, pointsIn } from "../words";
import { bandName } from "./bandName";

export function usePrizes(tournament: Tournament): Load<TournamentPrizes> {
  return useInStep(tournament, (tournamentId) => call("tournaments.prizes", { tournamentId }));
}

export function PrizeLists({ tournament }: { tournament: Tournament }) {
  return (
    <Loaded load={usePrizes(tournament)}>{(prizes) => <PrizeTables {...{ tournament, prizes }} />}</Loaded>
  );
}

export function PrizeTables({ tournament, prizes }: { tournament: Tournament; prizes: TournamentPrizes }) {
  const { lists, year, isOneEach } = prizes;
  const isFinal = tournament.phase === "closed" || tournament.phase === "complete";
  return (
    <>
      <h2>{isFinal ? t("Prizes") : t("Prizes, as things stand")}</h2>
      {isOneEach && (
        <p class="hint">{t("One prize each: whoever is in a list is left out of those below it.")}</p>
      )}
      {lists.map((list, index) => (
        <Fragment key={index}>
          <h3>{bandName(list.band, year)}</h3>
          <Winners {...{ tournament, list, year }} />
        </Fragment>
      ))}
    </>
  );
}

export function Winners(props: { tournament: Tournament; list: PrizeList; year: number }) {
  const { tournament, list, year } = props;
  if (list.winners.length === 0) return <p class="hint">{t("No winner")}</p>;
  const columns: Column<PrizeWinner>[] = [
    {
      heading: t("Place", { context: "column: first, second or third in a prize list" }),
      isFigure: true,
      cell: ({ place, isShared }) => (isShared ? t("{place} (shared)", { place }) : place),
    },
    {
      heading: HEADS.name,
      cell: (winner) => <span class="standings-name">{nameOf(tournament, winner)}</span>,
    },
    { heading: HEADS.points, isFigure: true, cell: (winner) => pointsIn(tournament, winner.points) },
  ];
  return (
    <DataTable
      label={bandName(list.band, year)}
      columns={columns}
      rows={list.winners}
      keyOf={({ startNumber }) => startNumber}
    />
  );
}
