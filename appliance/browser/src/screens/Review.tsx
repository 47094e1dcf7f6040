import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { plyInAddress } from "../analysis/paths";
import { call, unlessMissing } from "../api/call";
import type { History } from "../api/operations.gen";
import { useServer } from "../api/session";
import type { ScreenProps } from "../app/screens";
import { useKeptState } from "../app/useKeptState";
import { NoSuchGame } from "../game/NoSuchGame";
import { nameOf, onlySideOf } from "../game/seats";
import { useTimeline } from "../game/useTimeline";
import { worthRetrying } from "../review/grades";
import { Retry } from "../review/Retry";
import { ReviewDesk } from "../review/ReviewDesk";
import { useDrillsLink } from "../review/useDrillsLink";
import { useReview } from "../review/useReview";
import { Loaded } from "../ui/states";
import { useLoad } from "../ui/useLoad";

export default function Review({ id }: ScreenProps) {
  const load = useLoad(() => unlessMissing(call("games.history", { gameId: id })), [id]);
  return <Loaded load={load}>{(game) => (game ? <GameReview game={game} /> : <NoSuchGame />)}</Loaded>;
}

function GameReview({ game }: { game: History }) {
  const mySide = onlySideOf(game, useServer().me?.userId);
  const job = useReview(game.gameId);
  const drills = useDrillsLink(game.gameId, job.review?.status === "done");
  const timeline = useTimeline(
    game.initialFen,
    game.moves.map(({ moveUci }) => moveUci),
  );
  const [side, setSide] = useKeptState<Color>("side", mySide ?? "white");
  const [isRetrying, setRetrying] = useKeptState("isRetrying", false);
  const [found, setFound] = useKeptState<boolean[]>("found", []);
  const [shownPly, setShownPly] = useKeptState("ply", plyInAddress() ?? 0);
  const shared = {
    title: `Review: ${nameOf(game, "white")} vs ${nameOf(game, "black")}`,
    game,
    timeline,
    side,
  };

  function stopRetrying(ply: number): void {
    setShownPly(ply);
    setFound([]);
    setRetrying(false);
  }

  if (isRetrying && job.review?.status === "done") {
    const mistakes = worthRetrying(job.review.moves, side);
    return (
      <Retry
        {...shared}
        mistakes={mistakes}
        found={found}
        onFound={setFound}
        drills={drills}
        onLeave={stopRetrying}
      />
    );
  }
  return (
    <ReviewDesk
      {...shared}
      job={job}
      drills={drills}
      firstPly={shownPly}
      onPly={setShownPly}
      isMine={side === mySide}
      onFlip={() => setSide(opposite(side))}
      onRetry={() => setRetrying(true)}
    />
  );
}
