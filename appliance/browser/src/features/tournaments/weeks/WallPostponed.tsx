import { t } from "../../../words/words";
import { isOutstanding, type Tournament } from "../tournament";
import { gameName, gamesWhere } from "./games";

const MOST_NAMED = 2;

/** Why some points are missing from the wall's standings. */
export function WallPostponed({ tournament }: { tournament: Tournament }) {
  const games = gamesWhere(tournament, isOutstanding).map(({ board }) => gameName(tournament, board));
  if (games.length === 0) return null;
  return (
    <p class="muted">
      {games.length > MOST_NAMED
        ? t("{count, plural, one {# game is postponed} other {# games are postponed}}", {
            count: games.length,
          })
        : t("Postponed: {games, semicolons}", { games })}
    </p>
  );
}
