import { Castles, Chess } from "chessops/chess";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import type { NormalMove, Role } from "chessops/types";
import { parseUci } from "chessops/util";
import type { LegalMove } from "../../../rules/moves";
import { type Step, stepAfter, stepAt } from "../../../rules/timeline";
import type { FreeBoard, Task } from "./task";

/** The board after these moves from the task's start. */
export function stepIn(task: Task, moves: string[]): Step {
  const start = task.board ? freeStepAt(task.fen) : stepAt(task.fen);
  if (task.lastMove)
    start.played = { move: parseUci(task.lastMove) as NormalMove, uci: task.lastMove, san: "" };
  if (!task.board) return moves.reduce(stepAfter, start);
  const step = moves.reduce(freeStepAfter, start);
  step.position.turn = start.position.turn;
  return { ...step, fen: makeFen(step.position.toSetup()) };
}

/** The server's list, as the board takes it. */
export function freeMoves({ legal }: FreeBoard, { position }: Step): LegalMove[] {
  return legal.map((uci) => {
    const move = parseUci(uci) as NormalMove;
    const role = position.board.getRole(move.from) as Role;
    return { ...move, role, uci, san: makeSan(position, move), targets: [move.to] };
  });
}

function freeStepAt(fen: string): Step {
  const setup = parseFen(fen).unwrap();
  const { board, turn, epSquare } = setup;
  const position = Object.assign(Chess.default(), {
    board,
    turn,
    epSquare,
    castles: Castles.fromSetup(setup),
  });
  return { position, fen };
}

/** Nobody takes turns here: whoever owns the piece moves. */
function freeStepAfter(previous: Step, uci: string): Step {
  const position = previous.position.clone();
  position.turn = position.board.getColor((parseUci(uci) as NormalMove).from) ?? position.turn;
  return stepAfter({ ...previous, position }, uci);
}
