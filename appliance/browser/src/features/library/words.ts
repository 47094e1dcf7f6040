import type { CollectionSummary, LibraryGame } from "../../api/operations.gen";
import { count } from "../../words/formats";
import { listOf } from "../../words/words";
import { shownName } from "../accounts/names/pupils";

/** Only in a game that was played here is a name an account's. */
export function playerName(game: LibraryGame, color: "white" | "black"): string {
  return game.source === "played" ? shownName(game[color].name) : game[color].name;
}

export function gameTitle(game: LibraryGame): string {
  return `${playerName(game, "white")} – ${playerName(game, "black")}`;
}

export function resultSign(result: LibraryGame["result"]): string {
  return result.replaceAll("1/2", "½").replace("-", "–");
}

/** As much of the day as is known. */
export function partialDay(date: string): string {
  const [year = 0, month, day] = date.split("-").map(Number);
  const parts = {
    year: "numeric",
    month: month ? "short" : undefined,
    day: day ? "numeric" : undefined,
  } as const;
  return new Date(year, (month ?? 1) - 1, day ?? 1).toLocaleDateString(undefined, parts);
}

export function contents({
  games,
  positionCount,
}: Pick<CollectionSummary, "games" | "positionCount">): string {
  const parts = [
    (games > 0 || positionCount === 0) && count(games, "game"),
    positionCount > 0 && count(positionCount, "position"),
  ];
  return parts.filter(Boolean).join(", ");
}

export function audience({ isMine, owner, sharing }: CollectionSummary): string {
  if (!isMine || !sharing) return `Shared by ${shownName(owner)}`;
  const named = [...sharing.classes.map(({ name }) => name), ...sharing.usernames.map(shownName)];
  const readers = listOf(sharing.club ? ["the club"] : named);
  if (!readers) return "Private";
  return sharing.notes ? `Shared with ${readers}, with your notes` : `Shared with ${readers}`;
}
