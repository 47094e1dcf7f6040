import type { Request } from "../../../api/call";
import { t } from "../../../words/words";

export type GameFilter = Omit<Request<"insights.games">, "limit" | "cursor">;

export const SIDES = { w: "white", b: "black" } as const;

export const PHASE_NAMES: Record<string, string> = {
  opening: t("Opening", { context: "a phase of a game" }),
  middlegame: t("Middlegame"),
  endgame: t("Endgame"),
};

export const THEME_NAMES: Record<string, string> = {
  allowedMate: t("Allowed checkmate"),
  missedMate: t("Missed checkmate"),
  allowedDraw: t("Allowed a draw"),
  hangingPiece: t("Left a piece hanging"),
  allowedFork: t("Allowed a fork"),
  lostMaterial: t("Lost material"),
  missedCapture: t("Missed a capture"),
  missedFork: t("Missed a fork"),
  missedMaterial: t("Missed winning material"),
  missedDraw: t("Missed a draw"),
  allowedPin: t("Allowed a pin"),
  allowedSkewer: t("Allowed a skewer"),
  allowedPromotion: t("Allowed a promotion"),
  allowedAttack: t("Allowed an attack"),
  missedPin: t("Missed a pin"),
  missedSkewer: t("Missed a skewer"),
  missedPromotion: t("Missed a promotion"),
  missedAttack: t("Missed an attack"),
  missedPrinciple: t("Forgot an opening principle"),
  other: t("Something else"),
};

export function filterIn(query: URLSearchParams): GameFilter {
  const text = (name: string) => query.get(name) ?? undefined;
  return {
    userId: text("userId"),
    days: Number(text("days")) || undefined,
    color: (["w", "b"] as const).find((color) => color === text("color")),
    opening: text("opening"),
    phase: text("phase"),
    theme: text("theme"),
    timeTrouble: query.has("timeTrouble") ? text("timeTrouble") === "true" : undefined,
  };
}
