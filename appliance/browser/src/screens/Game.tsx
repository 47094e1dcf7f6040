import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ScreenProps } from "../app/screens";
import { GameTable } from "../game/GameTable";
import { LiveGame } from "../game/liveGame";
import { NoSuchGame } from "../game/NoSuchGame";
import { useStore } from "../state/store";
import { Failure, Loading } from "../ui/states";

export default function Game({ id }: ScreenProps) {
  const live = useMemo(() => new LiveGame(id.toLowerCase()), [id]);
  const state = useStore(live.state);
  useLayoutEffect(() => live.start(), [live]);

  if (state.isMissing) return <NoSuchGame />;
  if (state.game) return <GameTable live={live} state={state} game={state.game} />;
  return state.problem ? <Failure problem={state.problem} retry={() => live.load()} /> : <Loading />;
}
