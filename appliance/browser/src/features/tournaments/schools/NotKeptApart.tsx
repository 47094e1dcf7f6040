import type { ProposedBoard } from "../../../api/operations.gen";
import { t } from "../../../words/words";
import { nameAt, type Tournament } from "../tournament";

interface Props {
  tournament: Tournament;
  /** The proposal's boards between players who should not meet. */
  unwanted: ProposedBoard[];
  /** As the director has arranged them. */
  boards: ProposedBoard[];
}

export function NotKeptApart({ tournament, unwanted, boards }: Props) {
  const games = boards
    .filter(({ white, black }) => unwanted.some((one) => isBetween(one, white, black)))
    .map(({ white, black }) =>
      t("{white} v {black}", { white: nameAt(tournament, white), black: nameAt(tournament, black) }),
    );
  if (games.length === 0) return null;
  return (
    <div class="callout warning">
      <p>
        {t("Not everyone can be kept apart in this round. As few as possible meet: {games, semicolons}.", {
          games,
        })}
      </p>
    </div>
  );
}

function isBetween({ white, black }: ProposedBoard, ...players: (number | undefined)[]): boolean {
  return players.includes(white) && players.includes(black);
}
