import type { PlayerConfig, PracticeRating, RosterEntry } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Choice } from "../../../ui/forms/Choice";
import { t } from "../../../words/words";
import { usePracticeRating } from "../../ratings/PracticeRating";
import { computerName } from "../computers";
import { descriptionOf } from "./descriptions";
import { ladderOf, rosterOpponent, STRONGEST_LEVEL, stockfish } from "./players";

const BY_LEVEL = "";
const FIRST_LEVEL = 5;

interface Props {
  value: PlayerConfig;
  onChange: (player: PlayerConfig) => void;
}

function labelOf({ name: opponent, adapts }: RosterEntry): string {
  const name = computerName({ opponent });
  return adapts ? t("{name}, who matches my level", { name }) : name;
}

function about(opponent: RosterEntry): string {
  const description = descriptionOf(opponent);
  return (
    description &&
    t("{name}: {description}", { name: computerName({ opponent: opponent.name }), description })
  );
}

function standing({ games, rating, provisional }: PracticeRating): string {
  if (!games) return "";
  return provisional
    ? t("Your practice rating is {rating}, as a first guess.", { rating })
    : t("Your practice rating is {rating}.", { rating });
}

export function OpponentPicker({ value, onChange }: Props) {
  const { opponents } = useServer();
  const chosen = opponents.find(({ name }) => name === value.opponent);
  const ladder = ladderOf(opponents);
  const practice = usePracticeRating().value;
  const rungs = ladder.map(({ name }, index) => ({
    value: name,
    label: computerName({ opponent: name }),
    picture: (
      <span class="strength">
        <span style={{ width: `${(100 * (index + 1)) / ladder.length}%` }} />
      </span>
    ),
  }));
  const others = opponents
    .filter((opponent) => !ladder.includes(opponent))
    .map((other) => ({ value: other.name, label: labelOf(other) }));
  return (
    <div>
      <Choice
        legend={t("Opponent, from easiest to hardest")}
        look="roster"
        options={[...rungs, ...others, { value: BY_LEVEL, label: t("Stockfish, at a level I choose") }]}
        value={value.opponent ?? BY_LEVEL}
        onChange={(name) => onChange(name === BY_LEVEL ? stockfish(FIRST_LEVEL) : rosterOpponent(name))}
        hint={[chosen && about(chosen), practice && standing(practice)].filter(Boolean).join(" ")}
      />
      {!value.opponent && (
        <label class="level">
          <span>{t("Level {level}", { level: value.level ?? 0 })}</span>
          <input
            type="range"
            min={0}
            max={STRONGEST_LEVEL}
            value={value.level}
            onInput={(event) => onChange(stockfish(event.currentTarget.valueAsNumber))}
          />
        </label>
      )}
    </div>
  );
}
