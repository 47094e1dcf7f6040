import type { PlayerConfig, RosterEntry } from "../../../api/operations.gen";
import { preference } from "../../../state/preference";
import { rosterOpponent } from "./players";

const lastName = preference("opponent", "");

/** The one last played on this device, or else the easiest. */
export function usualOpponent(opponents: RosterEntry[]): PlayerConfig {
  const names = opponents.map(({ name }) => name);
  return rosterOpponent(names.includes(lastName.value) ? lastName.value : names[0]);
}

export function rememberOpponent({ opponent }: PlayerConfig): void {
  lastName.set(opponent ?? lastName.value);
}
