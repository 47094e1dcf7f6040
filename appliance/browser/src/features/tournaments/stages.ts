// A round's name changes the words around it, so each phrase that has one is a message of its own.
import type { RoundStage, TournamentSummary } from "../../api/operations.gen";
import { t } from "../../words/words";

const LAST_STAGES: Record<number, string> = { 1: "final", 2: "semifinals", 4: "quarterfinals" };

/** What a message selects on, and the number of the round or of the players left. */
function kindOf({ number, matches }: RoundStage) {
  if (!matches) return { stage: "round", number };
  return { stage: LAST_STAGES[matches] ?? "last", number: 2 * matches };
}

export function knockoutStageName(matches: number): string {
  if (matches === 1) return t("Final", { context: "a knockout's last match" });
  if (matches === 2) return t("Semi-finals");
  if (matches === 4) return t("Quarter-finals");
  return t("Last {players, number}", {
    players: 2 * matches,
    context: "a knockout's stage, with so many left",
  });
}

export function roundName({ number, isArena, matches, playOff, isArmageddon }: RoundStage): string {
  if (isArena) return t("Arena");
  if (!matches) return t("Round {number}", { number });
  const stage = knockoutStageName(matches);
  if (isArmageddon) return t("{stage}, Armageddon", { stage });
  return playOff ? t("{stage}, tie-break {number}", { stage, number: playOff }) : stage;
}

export function pairingLabel(round: RoundStage): string {
  if (round.isArmageddon) return t("Pair the Armageddon");
  if (round.playOff) return t("Pair tie-break {number}", { number: round.playOff });
  const { stage, number } = kindOf(round);
  return t(
    "{stage, select, final {Pair final} semifinals {Pair semi-finals} quarterfinals {Pair quarter-finals} last {Pair last {number, number}} other {Pair round {number}}}",
    { stage, number, context: "button: make a round's pairings" },
  );
}

export function unpairingQuestion(round: RoundStage): string {
  if (round.isArena) return t("Unpair the arena?");
  if (round.isArmageddon) return t("Unpair the Armageddon?");
  if (round.playOff) return t("Unpair tie-break {number}?", { number: round.playOff });
  const { stage, number } = kindOf(round);
  return t(
    "{stage, select, final {Unpair final?} semifinals {Unpair semi-finals?} quarterfinals {Unpair quarter-finals?} last {Unpair last {number, number}?} other {Unpair round {number}?}}",
    { stage, number },
  );
}

export function standingsAfter(round: RoundStage): string {
  const { stage, number } = kindOf(round);
  return t(
    "{stage, select, final {Standings after final} semifinals {Standings after semi-finals} quarterfinals {Standings after quarter-finals} last {Standings after last {number, number}} other {Standings after round {number}}}",
    { stage, number },
  );
}

/** How far a tournament has come, for its tag in a list. Tie-breaks count as their stage. */
export function progressOf({ phase, stage: round }: TournamentSummary): string | undefined {
  if (phase === "closed") return undefined;
  if (!round) return t("Not started", { context: "a tournament" });
  if (phase === "complete") return t("All played", { context: "a tournament's games" });
  if (round.isArena) return t("Playing", { context: "a tournament is under way" });
  if (phase === "playing") return round.matches ? knockoutStageName(round.matches) : roundName(round);
  const { stage, number } = kindOf(round);
  return t(
    "{stage, select, final {After final} semifinals {After semi-finals} quarterfinals {After quarter-finals} last {After last {number, number}} other {After round {number}}}",
    { stage, number },
  );
}
