import type { Color } from "chessops/types";

/** A colour as the API writes it. */
export type ColorLetter = "w" | "b";

export function letterOf(color: Color): ColorLetter {
  return color === "white" ? "w" : "b";
}

export function turnIn(fen: string): Color {
  return fen.split(" ")[1] === "b" ? "black" : "white";
}
