import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Key } from "@lichess-org/chessground/types";

type Brush = "green" | "red" | "blue" | "yellow" | "paleBlue" | "paleGreen" | "paleRed" | "paleGrey";

/** Something drawn over the board. */
export type Mark = DrawShape;

export function arrow(uci: string, brush: Brush = "green"): Mark {
  return { orig: uci.slice(0, 2) as Key, dest: uci.slice(2, 4) as Key, brush };
}

/** A ring round a square, or round the piece that a UCI move starts with. */
export function ring(square: string, brush: Brush = "green"): Mark {
  return { orig: square.slice(0, 2) as Key, brush };
}

/** A small disc with a sign in it, such as "??", at a square's corner. */
export function badge(square: string, text: string, fill: string): Mark {
  return { orig: square as Key, label: { text, fill } };
}

const STAR = `<path d="M50 16l10.5 22.5 24.5 3-18 17 4.7 24.5L50 71 28.3 83 33 58.5l-18-17 24.5-3z"
  fill="#ffcf33" stroke="#a86f00" stroke-width="3" stroke-linejoin="round"/>`;

/** A square to reach. Over a piece it is small, and keeps to a corner. */
export function star(square: string, isOverPiece: boolean): Mark {
  const html = isOverPiece ? `<g transform="translate(48 -4) scale(.56)">${STAR}</g>` : STAR;
  return { orig: square as Key, customSvg: { html } };
}

/** A square that a piece can go to. */
export function dot(square: string): Mark {
  return { orig: square as Key, customSvg: { html: `<circle cx="50" cy="50" r="14" fill="#14483b66"/>` } };
}

/** The next moves of a line: the first bold, the answer and the follow-up faint. */
export function lineArrows(moves: string[]): Mark[] {
  const brushes: Brush[] = ["green", "paleGrey", "paleGreen"];
  return moves.slice(0, brushes.length).map((uci, index) => arrow(uci, brushes[index]));
}
