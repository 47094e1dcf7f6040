import type { Chess } from "chessops/chess";
import { shownMove } from "../words/words";
import { type Step, stepAfter } from "./timeline";

/** "12." or "12…", for the move about to be made. Black's is left out in the middle of a line. */
export function moveNumber({ turn, fullmoves }: Chess, startsLine = true): string {
  if (turn === "white") return `${fullmoves}.`;
  return startsLine ? `${fullmoves}…` : "";
}

/** A line of UCI moves as it is shown. */
export function writtenLine(start: Step, moves: string[]): string[] {
  let step = start;
  return moves.map((uci, index) => {
    const number = moveNumber(step.position, index === 0);
    step = stepAfter(step, uci);
    return `${number}${shownMove(step.played?.san ?? "")}`;
  });
}
