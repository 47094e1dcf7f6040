import type { ScreenProps } from "../app/screens";
import { WallDisplay } from "../tournaments/WallDisplay";

export default function TournamentWall({ id }: ScreenProps) {
  return <WallDisplay tournamentIds={[id]} />;
}
