import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { ClubRatingChange, StandingsRow } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { Problem } from "../../../ui/feedback/states";
import type { Column } from "../../../ui/figures/DataTable";
import { Check } from "../../../ui/forms/Check";
import { useLoad } from "../../../ui/hooks/useLoad";
import { t } from "../../../words/words";
import type { Tournament } from "../tournament";
import { signed } from "./signed";

function hasWoodenGames({ settings, rounds }: Tournament): boolean {
  const played = ["1-0", "0-1", "1/2-1/2"];
  return (
    settings.isClubRated &&
    rounds.some(({ boards }) => boards.some(({ result = "", gameId }) => !gameId && played.includes(result)))
  );
}

/** The standings' columns for performance and rating change, and the control that shows them. */
export function useRatingColumns(tournament: Tournament) {
  const { tournamentId, version } = tournament;
  const [isWanted, setWanted] = useState(false);
  const load = useLoad(
    async () => (isWanted ? (await call("clubRatings.ofTournament", { tournamentId })).players : []),
    [tournamentId, isWanted],
  );
  useEffect(() => {
    if (isWanted) load.reload();
  }, [version]);

  const players = new Map(load.value?.map((player) => [player.startNumber, player]));
  function column(heading: string, figure: (player: ClubRatingChange) => string): Column<StandingsRow> {
    function cell({ startNumber }: StandingsRow) {
      const player = players.get(startNumber);
      return player && figure(player);
    }
    return { heading, isFigure: true, cell };
  }
  const columns = [
    column(t("Perf.", { context: "column, very short: performance rating" }), (one) => `${one.performance}`),
    column("+/−", (one) => signed(one.change)),
  ];
  const label = t("Show performance and change of club rating");
  // A website file comes with its standings, and has no server to ask.
  const choice = !tournament.standings && hasWoodenGames(tournament) && (
    <div class="print-choices">
      {isWanted ? (
        <Check isChecked onChange={setWanted}>
          {label}
        </Check>
      ) : (
        <Button look="small quiet" onClick={() => setWanted(true)}>
          {label}
        </Button>
      )}
      <Problem text={load.problem} />
    </div>
  );
  return { columns: choice && isWanted ? columns : [], choice };
}
