import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { call, unlessMissing } from "../../api/call";
import type { History } from "../../api/operations.gen";
import { useServer } from "../../api/session";
import { useKeptState } from "../../state/useKeptState";
import { Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import type { ScreenProps } from "../../ui/Page";
import { t } from "../../words/words";
import { plyInAddress } from "../analysis/paths";
import { NotReviewed } from "../library/reference/NotReviewed";
import { useTimeline } from "../play/live/useTimeline";
import { NoSuchGame } from "../play/NoSuchGame";
import { nameOf, onlySideOf } from "../play/seats";
import { worthRetrying } from "./grades";
import { MomentsView } from "./MomentsView";
import { Retry } from "./Retry";
import { ReviewView } from "./ReviewView";
import { useDrillsLink } from "./useDrillsLink";
import { chosenView, useFirstView, type View } from "./useFirstView";
import { useReview } from "./useReview";

export default function ReviewScreen({ id }: ScreenProps) {
  const load = useLoad(() => unlessMissing(call("games.history", { gameId: id })), [id]);
  const firstView = useFirstView();

  function show(game: History | null) {
    if (!game) return <NoSuchGame />;
    if (game.isReference) return <NotReviewed gameId={game.gameId} />;
    return <Loaded load={firstView}>{(view) => <GameReview game={game} firstView={view} />}</Loaded>;
  }

  return <Loaded load={load}>{show}</Loaded>;
}

function GameReview({ game, firstView }: { game: History; firstView: View }) {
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
  // A link to one move is a link to the whole game.
  const [view, setView] = useKeptState<View>("view", plyInAddress() === undefined ? firstView : "figures");
  const shared = {
    title: t("Review: {white} vs {black}", { white: nameOf(game, "white"), black: nameOf(game, "black") }),
    game,
    timeline,
    side,
  };

  function stopRetrying(ply: number): void {
    setShownPly(ply);
    setFound([]);
    setRetrying(false);
  }

  function choose(next: View): void {
    chosenView.set(next);
    setView(next);
  }

  function retry(whose: Color): void {
    setSide(whose);
    setRetrying(true);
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
  if (view === "moments") {
    return (
      <MomentsView
        title={shared.title}
        timeline={timeline}
        job={job}
        drills={drills}
        mySide={mySide}
        onFigures={() => choose("figures")}
        onRetry={retry}
      />
    );
  }
  return (
    <ReviewView
      {...shared}
      job={job}
      drills={drills}
      firstPly={shownPly}
      onPly={setShownPly}
      isMine={side === mySide}
      onFlip={() => setSide(opposite(side))}
      onRetry={() => retry(side)}
      onMoments={() => choose("moments")}
    />
  );
}
