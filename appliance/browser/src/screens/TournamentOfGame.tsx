import { call, unlessMissing } from "../api/call";
import { navigate } from "../app/router";
import type { ScreenProps } from "../app/screens";
import { Following } from "../tournaments/Following";
import { Loading } from "../ui/states";
import { useLoad } from "../ui/useLoad";

async function goToTournament(gameId: string) {
  const found = await unlessMissing(call("tournaments.ofGame", { gameId }));
  if (found) navigate(`/tournaments/${found.tournamentId}`, { replace: true });
  return found;
}

/** A game knows that it is in a tournament, but not in which, as that may be private. */
export default function TournamentOfGame({ id }: ScreenProps) {
  return (
    <Following load={useLoad(() => goToTournament(id), [id])} what="tournament">
      {() => <Loading />}
    </Following>
  );
}
