import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { Game } from "../api/operations.gen";
import { forcedEnding, latest, type Timeline } from "../rules/timeline";
import { humanSides, isComputer, isOver, isSoleOwner, onlySideOf, openSides, sidesOf } from "./seats";

/** A game as one person sees it, their unconfirmed moves included. */
export interface GameView {
  game: Game;
  timeline: Timeline;
  turn: Color;
  isOver: boolean;
  mySides: Color[];
  /** Missing for someone who plays both sides or neither. */
  mySide?: Color;
  isSoleOwner: boolean;
  /** Whose pieces this person may pick up now. */
  movable?: Color;
  /** The sides that someone could still join as. */
  openSides: Color[];
  isComputersTurn: boolean;
}

export function viewOf(game: Game, timeline: Timeline, userId?: string): GameView {
  const { turn } = latest(timeline).position;
  const mySides = sidesOf(game, userId);
  const hasEnded = isOver(game);
  const nextSide = mySides.includes(turn) ? turn : mySides[0];
  return {
    game,
    timeline,
    turn,
    isOver: hasEnded,
    mySides,
    mySide: onlySideOf(game, userId),
    isSoleOwner: isSoleOwner(game, userId),
    movable: hasEnded || forcedEnding(timeline) ? undefined : nextSide,
    openSides: hasEnded ? [] : openSides(game),
    isComputersTurn: !hasEnded && isComputer(game.players[turn]),
  };
}

/** Whether moves can be taken back and players changed in this game, once the computer is not thinking. */
export function isRevisable(view: GameView): boolean {
  const people = humanSides(view.game).length;
  return view.isSoleOwner && (view.isOver ? people === 1 : true);
}

/** How many moves to take back for it to be this person's turn again; 0 if they have not moved. */
export function undoCount({ game, mySides, turn }: GameView): number {
  const count = mySides.includes(opposite(turn)) ? 1 : 2;
  return count <= game.moves.length ? count : 0;
}
