import { useId } from "preact/hooks";
import type { PlayerConfig } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Labelled } from "../../../ui/forms/Labelled";
import { t } from "../../../words/words";
import { computerName } from "../computers";
import { HUMAN } from "../seats";
import { ladderOf, PERSON, rosterOpponent, STRONGEST_LEVEL, stockfish } from "./players";

interface Props {
  label: string;
  offersPerson?: boolean;
  value: PlayerConfig;
  onChange: (player: PlayerConfig) => void;
}

function keyOf({ type, opponent, level }: PlayerConfig): string {
  return type === HUMAN ? "" : (opponent ?? `#${level}`);
}

function labelOf(player: PlayerConfig): string {
  return player.type === HUMAN ? t("Me", { context: "who plays this side" }) : computerName(player);
}

/** Every possible player in one small control. */
export function PlayerSelect({ label, offersPerson, value, onChange }: Props) {
  const id = useId();
  const { opponents } = useServer();
  const roster = opponents.map(({ name }) => rosterOpponent(name));
  const rungs = ladderOf(opponents).length;
  const levels = Array.from({ length: STRONGEST_LEVEL + 1 }, (_, level) => stockfish(level));
  const options = (players: PlayerConfig[]) =>
    players.map((player) => (
      <option key={keyOf(player)} value={keyOf(player)}>
        {labelOf(player)}
      </option>
    ));
  const choose = (key: string) =>
    onChange([...roster, ...levels].find((player) => keyOf(player) === key) ?? PERSON);
  return (
    <Labelled id={id} label={label}>
      <select id={id} value={keyOf(value)} onChange={(event) => choose(event.currentTarget.value)}>
        {offersPerson && options([PERSON])}
        <optgroup label={t("Computer opponents, weakest first")}>{options(roster.slice(0, rungs))}</optgroup>
        <optgroup label={t("Other opponents")}>{options(roster.slice(rungs))}</optgroup>
        {/* Not words: a name. */}
        <optgroup label="Stockfish">{options(levels)}</optgroup>
      </select>
    </Labelled>
  );
}
