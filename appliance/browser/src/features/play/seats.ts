// Who sits where, and what that lets them do. The server has the last word; these decide what to offer.

import { COLORS, type Color } from "chessops/types";
import type { Game, Player } from "../../api/operations.gen";
import { sideName, t } from "../../words/words";
import { markedName } from "../accounts/names/BotTag";
import { computerName } from "./computers";

export const HUMAN = 1;
export const COMPUTER = 2;

type Seated = Pick<Game, "players">;

export function isOver(game: Pick<Game, "state">): boolean {
  return !["ongoing", "pending", "stuck"].includes(game.state);
}

export function isComputer(player: Player): boolean {
  return player.type === COMPUTER;
}

/** The server's own engine, or a bot. */
export function isProgram(player: Player): boolean {
  return isComputer(player) || Boolean(player.bot);
}

export function humanSides({ players }: Seated): Color[] {
  return COLORS.filter((color) => !isComputer(players[color]));
}

/** The sides whose pieces this person moves. */
export function sidesOf(game: Seated, userId?: string): Color[] {
  return humanSides(game).filter((color) => userId && game.players[color].claimedBy === userId);
}

export function openSides(game: Seated): Color[] {
  return humanSides(game).filter((color) => !game.players[color].claimedBy);
}

/** Whether the game is this person's alone, with nobody else in it or invited to it. */
export function isSoleOwner(game: Seated, userId?: string): boolean {
  const claims = COLORS.map((color) => game.players[color].claimedBy).filter(Boolean);
  return claims.length > 0 && claims.every((claim) => claim === userId) && openSides(game).length === 0;
}

/** The one side that this person plays, unless they play both or neither. */
export function onlySideOf(game: Seated, userId?: string): Color | undefined {
  const sides = sidesOf(game, userId);
  return sides.length === 1 ? sides[0] : undefined;
}

/** Two people share one device, and are known only by their colours. */
export function isHotSeat(game: Seated): boolean {
  const { white, black } = game.players;
  return humanSides(game).length === 2 && Boolean(white.claimedBy) && white.claimedBy === black.claimedBy;
}

export function nameOf(game: Seated, color: Color): string {
  if (isHotSeat(game)) return sideName(color);
  if (isComputer(game.players[color])) return computerName(game.players[color]);
  const { name, bot, claimedBy } = game.players[color];
  return name ? markedName({ name, bot, userId: claimedBy }) : t("Open seat");
}

export function pairingOf(game: Seated): string {
  return t("{white} vs {black}", { white: nameOf(game, "white"), black: nameOf(game, "black") });
}
