import type { ClockConfig, CreateGameRequest, PlayerConfig } from "../api/operations.gen";
import { fenOf, type Setup } from "../rules/setup";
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

function seating({ mode, opponent, side, white, black }: Plan): CreateGameRequest {
  switch (mode) {
    case "friend":
      return { white: PERSON, black: PERSON, side };
    case "together":
      return { white: PERSON, black: PERSON, side: "both" };
    case "watch":
      return { white, black, side: "both" };
    case "computer": {
      const isWhite = side === "random" ? Math.random() < 0.5 : side === "w";
      return isWhite
        ? { white: PERSON, black: opponent, side: "w" }
        : { white: opponent, black: PERSON, side: "b" };
    }
  }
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
