import { useLayoutEffect } from "preact/hooks";
import type { Game } from "../../../api/operations.gen";
import { isAtOwnClock } from "../ownClock";
import { isOver, sidesOf } from "../seats";

/** Keeps `isAtOwnClock` true to the game on screen. */
export function useOwnClock(game: Game, userId?: string): void {
  const isRealTime = game.clock !== undefined && !game.clock.days;
  const isUnderWay = game.moves.length > 0 && !game.paused && !isOver(game);
  const isMinding = isRealTime && isUnderWay && sidesOf(game, userId).length > 0;
  useLayoutEffect(() => {
    isAtOwnClock.set(isMinding);
    return () => isAtOwnClock.set(false);
  }, [isMinding]);
}
