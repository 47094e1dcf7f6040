import type { PlayerConfig } from "../api/operations.gen";
import { useServer } from "../api/session";
import { Choice } from "../ui/Choice";
import { rosterOpponent, STRONGEST_LEVEL, stockfish } from "./players";

const BY_LEVEL = "";
const FIRST_LEVEL = 5;

interface Props {
  value: PlayerConfig;
  onChange: (player: PlayerConfig) => void;
}

export function OpponentPicker({ value, onChange }: Props) {
  const { opponents } = useServer();
  const chosen = opponents.find(({ name }) => name === value.opponent);
  const roster = opponents.map(({ name }, index) => ({
    value: name,
    label: name,
    picture: (
      <span class="strength">
        <span style={{ width: `${(100 * (index + 1)) / opponents.length}%` }} />
      </span>
    ),
  }));
  return (
    <div>
      <Choice
        legend="Opponent, from easiest to hardest"
        look="roster"
        options={[...roster, { value: BY_LEVEL, label: "Stockfish, at a level I choose" }]}
        value={value.opponent ?? BY_LEVEL}
        onChange={(name) => onChange(name === BY_LEVEL ? stockfish(FIRST_LEVEL) : rosterOpponent(name))}
        hint={chosen && `${chosen.name}: ${chosen.description}`}
      />
      {!value.opponent && (
        <label class="level">
          <span>Level {value.level}</span>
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
