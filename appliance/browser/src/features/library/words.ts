import type { CollectionSummary, LibraryGame } from "../../api/operations.gen";
import { dated } from "../../words/formats";
import { t } from "../../words/words";
import { shownName } from "../accounts/names/pupils";
import { computerName } from "../play/computers";

/** Only in a game that was played here is a name an account's. */
export function playerName(game: LibraryGame, color: "white" | "black"): string {
  const { name, computer } = game[color];
  if (computer) return computerName(computer);
  return game.source === "played" ? shownName(name) : name;
}

const KINDS_BY_EVENT_TAG = new Map(
  Object.entries({
    "Casual game": t("Casual game"),
    "Casual bullet game": t("Casual bullet game"),
    "Casual blitz game": t("Casual blitz game"),
    "Casual rapid game": t("Casual rapid game"),
    "Casual classical game": t("Casual classical game"),
    "Casual correspondence game": t("Casual correspondence game"),
    "Rated game": t("Rated game"),
    "Rated bullet game": t("Rated bullet game"),
    "Rated blitz game": t("Rated blitz game"),
    "Rated rapid game": t("Rated rapid game"),
    "Rated classical game": t("Rated classical game"),
    "Rated correspondence game": t("Rated correspondence game"),
  }),
);

/** For a game that was played here, whose Event tag is English like the rest of its PGN. */
export function kindOfGame(event: string): string {
  return KINDS_BY_EVENT_TAG.get(event) ?? event;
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
  return dated(new Date(year, (month ?? 1) - 1, day ?? 1), {
    year: "numeric",
    month: month ? "short" : undefined,
    day: day ? "numeric" : undefined,
  });
}

export function contents({
  games,
  positionCount,
}: Pick<CollectionSummary, "games" | "positionCount">): string {
  const parts = [
    (games > 0 || positionCount === 0) &&
      t("{count, plural, one {# game} other {# games}}", { count: games }),
    positionCount > 0 && t("{count, plural, one {# position} other {# positions}}", { count: positionCount }),
  ];
  return parts.filter(Boolean).join(", ");
}

export function audience({ isMine, owner, sharing }: CollectionSummary): string {
  if (!isMine || !sharing) return t("Shared by {owner}", { owner: shownName(owner) });
  if (sharing.club)
    return sharing.notes ? t("Shared with the club, with your notes") : t("Shared with the club");
  const readers = [...sharing.classes.map(({ name }) => name), ...sharing.usernames.map(shownName)];
  if (readers.length === 0) return t("Private", { context: "a collection that is not shared" });
  return sharing.notes
    ? t("Shared with {readers, list}, with your notes", { readers })
    : t("Shared with {readers, list}", { readers });
}
