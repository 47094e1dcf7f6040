import { opposite } from "chessops/util";
import { useLayoutEffect, useRef } from "preact/hooks";
import { letterOf } from "../../../rules/colors";
import { latest } from "../../../rules/timeline";
import { navigate } from "../../../state/router";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import { winnerOf } from "../outcome";
import { nameOf } from "../seats";
import { playMoveSound, playSound } from "../sounds";
import type { GameView } from "./view";

/** What happens once, as the game changes: sounds, passing messages, and the move to a rematch. */
export function useReactions(view: GameView): void {
  const previous = useRef(view);
  useLayoutEffect(() => {
    const before = previous.current;
    previous.current = view;
    reactToPlay(before, view);
    reactToOpponent(before, view);
    const { rematchId } = view.game;
    const isPlayer = view.mySides.length > 0 || view.isSoleOwner;
    if (isPlayer && rematchId && rematchId !== before.game.rematchId) navigate(`/game/${rematchId}`);
  }, [view]);
}

function reactToPlay(before: GameView, now: GameView): void {
  const { played } = latest(now.timeline);
  if (played && now.timeline.length > before.timeline.length) playMoveSound(played.san);
  if (now.isOver && !before.isOver)
    playSound(now.mySide && winnerOf(now.game) === now.mySide ? "win" : "end");
}

function reactToOpponent(before: GameView, { game, mySide, openSides, isOver }: GameView): void {
  if (!mySide || !before.mySide) return;
  const opponent = nameOf(game, opposite(mySide));
  const mine = letterOf(mySide);
  const theirs = letterOf(opposite(mySide));

  if (before.openSides.length > 0 && openSides.length === 0 && !isOver) {
    notify(t("{opponent} has joined.", { opponent }));
    playSound("notice");
  }
  for (const offer of ["drawOffer", "takebackOffer", "rematchOffer"] as const) {
    if (game[offer] === theirs && before.game[offer] !== theirs) playSound("notice");
  }
  if (before.game.drawOffer === mine && !game.drawOffer && !isOver)
    notify(t("{opponent} declined the draw.", { opponent }));
  const isTakebackAnswered = before.game.takebackOffer === mine && !game.takebackOffer && !isOver;
  if (isTakebackAnswered) {
    const isGranted = game.moves.length < before.game.moves.length;
    notify(isGranted ? t("{opponent} let you take it back.", { opponent }) : t("No takeback this time."));
  }
  if (before.game.paused && !game.paused && !isOver) {
    notify(t("The game is on again."));
    playSound("notice");
  }
  if (before.game.rematchOffer === mine && !game.rematchOffer && !game.rematchId)
    notify(t("No rematch for now."));
}
