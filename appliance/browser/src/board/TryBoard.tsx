import type { Color, Square } from "chessops/types";
import { useMemo } from "preact/hooks";
import { type LegalMove, legalMoves } from "../rules/moves";
import type { Step } from "../rules/timeline";
import type { Mark } from "./marks";
import { PlayBoard } from "./PlayBoard";

interface Props {
  step: Step;
  orientation: Color;
  isChess960?: boolean;
  marks?: Mark[];
  /** Without it, the pieces stay put. A move that does not lead to a new `step` slides back. */
  onMove?: (move: LegalMove) => void;
  onDraw?: (mark: Mark) => void;
  onPoint?: (square: Square) => void;
}

/** A board on which whoever is to move may try any legal move. `MoveInput` is its typed twin. */
export function TryBoard({ step, isChess960 = false, onMove, ...rest }: Props) {
  const legal = useMemo(() => legalMoves(step.position, isChess960), [step.fen, isChess960]);
  return (
    <PlayBoard
      {...rest}
      step={step}
      legal={legal}
      movable={onMove && step.position.turn}
      onMove={(move) => onMove?.(move)}
    />
  );
}
