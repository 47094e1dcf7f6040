import type { Color } from "chessops/types";

/** A colour as the API writes it. */
export type ColorLetter = "w" | "b";

export const COLOR_NAMES: Record<Color, string> = { white: "White", black: "Black" };

export function letterOf(color: Color): ColorLetter {
  return color === "white" ? "w" : "b";
}
