import { useLayoutEffect, useMemo } from "preact/hooks";
import { useServer } from "../../api/session";
import { useStore } from "../../state/store";
import { Failure, Loading } from "../../ui/feedback/states";
import { useWindowEvent } from "../../ui/hooks/useWindowEvent";
import type { ScreenProps } from "../../ui/Page";
import { NoSuchGame } from "../play/NoSuchGame";
import { LiveMiniGame } from "./liveMiniGame";
import { MiniGameTable } from "./MiniGameTable";

export default function MiniGameScreen({ id }: ScreenProps) {
  const userId = useServer().me?.userId;
  const live = useMemo(() => new LiveMiniGame(id.toLowerCase(), userId), [id, userId]);
  const { shown, problem, unconfirmed } = useStore(live.state);
  useLayoutEffect(() => live.start(), [live]);
  useWindowEvent("beforeunload", (event) => unconfirmed && event.preventDefault());

  if (shown === null) return <NoSuchGame />;
  if (shown) return <MiniGameTable key={id} live={live} shown={shown} />;
  return problem ? <Failure problem={problem} retry={() => live.load()} /> : <Loading />;
}
