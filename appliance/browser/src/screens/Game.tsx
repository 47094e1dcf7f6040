import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ScreenProps } from "../app/screens";
import { GameTable } from "../game/GameTable";
import { LiveGame } from "../game/liveGame";
import { useStore } from "../state/store";
import { Page } from "../ui/Page";
import { Empty, Failure, Loading } from "../ui/states";

export default function Game({ id }: ScreenProps) {
  const live = useMemo(() => new LiveGame(id.toLowerCase()), [id]);
  const state = useStore(live.state);
  useLayoutEffect(() => live.start(), [live]);

  if (state.isMissing) {
    return (
      <Page title="No such game" width="narrow">
        <Empty icon="rook">
          <p>There is no game at this address. Check that you have the whole link, or ask for a new one.</p>
          <a class="button primary" href="/new">
            Start a game
          </a>
        </Empty>
      </Page>
    );
  }
  if (state.game) return <GameTable live={live} state={state} game={state.game} />;
  return state.problem ? <Failure problem={state.problem} retry={() => live.load()} /> : <Loading />;
}
