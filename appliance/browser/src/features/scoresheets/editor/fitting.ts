import type { Chess } from "chessops/chess";
import { parseSan } from "chessops/san";
import { isNormal } from "chessops/types";
import { makeUci } from "chessops/util";
import { legalMoves } from "../../../rules/moves";
import { latest, replay, stepAfter, type Timeline } from "../../../rules/timeline";
import { readTypedMove } from "../../../rules/typedMove";
import { shownMove, t } from "../../../words/words";

interface Fit {
  /** The positions as far as the moves can be played. */
  timeline: Timeline;
  /** Why the move after that cannot. */
  misfit?: string;
}

/** Plays the written moves for as long as they fit, by the same rules as the server. */
export function fit(initialFen: string, written: string[]): Fit {
  const timeline = replay(initialFen, []);
  for (const san of written) {
    const step = latest(timeline);
    const move = parseSan(step.position, san);
    if (!move || !isNormal(move)) return { timeline, misfit: whyNot(san, step.position) };
    const next = stepAfter(step, makeUci(move));
    if (san.includes("x") && !next.played?.san.includes("x"))
      return { timeline, misfit: t("There is nothing there to take.") };
    timeline.push(next);
  }
  return { timeline };
}

function whyNot(san: string, position: Chess): string {
  return (
    readTypedMove(shownMove(san), position, legalMoves(position, false)).problem ??
    t("Enter it again.", { context: "a move" })
  );
}

/** Where a move stands on the sheet, counting from 0. */
export function placeOf(start: Chess, index: number) {
  const plies = index + (start.turn === "white" ? 0 : 1);
  const isWhite = plies % 2 === 0;
  const number = start.fullmoves + Math.floor(plies / 2);
  return { number, color: isWhite ? "white" : "black", label: `${number}${isWhite ? "." : "…"}` } as const;
}
