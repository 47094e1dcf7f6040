import type { ClockConfig, CreateGameRequest, PlayerConfig, RosterEntry } from "../../../api/operations.gen";
import { fenOf, type Setup, setupProblem } from "../../../rules/setup";
import { t } from "../../../words/words";
import type { Mode } from "./modes";
import { PERSON } from "./players";

/** Everything chosen on the new game screen. Each mode uses a part. */
export interface Plan {
  mode: Mode;
  opponent: PlayerConfig;
  side: "w" | "b" | "random";
  white: PlayerConfig;
  black: PlayerConfig;
  start: "standard" | "chess960" | "custom";
  setup: Setup;
  clock?: ClockConfig;
}

export function againstComputer(opponent: PlayerConfig, side: Plan["side"]): CreateGameRequest {
  const isWhite = side === "random" ? Math.random() < 0.5 : side === "w";
  return isWhite
    ? { white: PERSON, black: opponent, side: "w" }
    : { white: opponent, black: PERSON, side: "b" };
}

function seating({ mode, opponent, side, white, black }: Plan): CreateGameRequest {
  switch (mode) {
    case "friend":
      return { white: PERSON, black: PERSON, side };
    case "together":
      return { white: PERSON, black: PERSON, side: "both" };
    case "watch":
      return { white, black, side: "both" };
    case "computer":
      return againstComputer(opponent, side);
  }
}

/** Why this game cannot start, if that is so. */
export function planProblem(plan: Plan, opponents: RosterEntry[]): string | undefined {
  if (plan.start === "custom") return setupProblem(plan.setup);
  const { white, black } = seating(plan);
  const unable = opponents.find(
    ({ name, lacksChess960 }) => lacksChess960 && [white.opponent, black.opponent].includes(name),
  );
  if (plan.start !== "chess960" || !unable) return undefined;
  return t("{name} does not play Chess960.", { name: unable.name });
}

export function requestFor(plan: Plan): CreateGameRequest {
  return {
    ...seating(plan),
    // Always, so that a computer which takes over a side later moves by itself too.
    autoplay: true,
    clock: plan.mode === "watch" ? undefined : plan.clock,
    variant: plan.start === "chess960" ? "chess960" : "standard",
    fen: plan.start === "custom" ? fenOf(plan.setup) : undefined,
  };
}
