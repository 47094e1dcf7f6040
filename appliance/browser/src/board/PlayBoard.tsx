import type { Dests, Key, MoveMetadata } from "@lichess-org/chessground/types";
import type { Color, Role, Square } from "chessops/types";
import { makeSquare, opposite } from "chessops/util";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LegalMove } from "../rules/moves";
import { legalMoves } from "../rules/moves";
import { spokenMove } from "../rules/spoken";
import type { Step } from "../rules/timeline";
import { t } from "../words/words";
import type { Mark } from "./marks";
import { PromotionPicker } from "./PromotionPicker";
import { SquareButtons } from "./SquareButtons";
import { useChessground } from "./useChessground";

interface Props {
  step: Step;
  orientation: Color;
  isChess960?: boolean;
  /** Whose pieces can be picked up, if not those of whoever is to move. Out of turn, that makes a premove. */
  side?: Color;
  /** The moves that may be played, where the rules of chess do not say. */
  legal?: LegalMove[];
  marks?: Mark[];
  /** Without it, the pieces stay put. A move that does not lead to a new `step` slides back. */
  onMove?: (move: LegalMove) => void;
  /** Gets each arrow or ring drawn with the right button. Without it, they last until the next click. */
  onDraw?: (mark: Mark) => void;
  /** With this, a press on a square points at it and moves nothing. */
  onPoint?: (square: Square) => void;
}

function destinations(legal: LegalMove[]): Dests {
  const dests: Dests = new Map();
  for (const { from, targets } of legal) {
    const key = makeSquare(from);
    dests.set(key, [...(dests.get(key) ?? []), ...targets.map(makeSquare)]);
  }
  return dests;
}

/** It shows `step`, and only ever proposes moves. `MoveInput` is its typed twin. */
export function PlayBoard({
  step,
  orientation,
  isChess960 = false,
  side,
  legal: given,
  marks = [],
  onMove,
  onDraw,
  onPoint,
}: Props) {
  const { element, api, pressSquare } = useChessground({ fen: step.fen, orientation });
  // A new array each time, so that the board is drawn again even if the move comes to nothing.
  const [promotions, setPromotions] = useState<LegalMove[]>([]);
  const [promoting] = promotions;
  const { position, played } = step;
  const movable = onMove && (side ?? position.turn);
  const legal = useMemo(() => given ?? legalMoves(position, isChess960), [step.fen, isChess960, given]);

  function propose(from: Key, to: Key, { premove }: MoveMetadata): void {
    const moves = legal.filter(
      (move) => makeSquare(move.from) === from && move.targets.some((target) => makeSquare(target) === to),
    );
    // A premove is made to save time, so it takes the first promotion, the queen, without asking.
    const mustAsk = moves.length > 1 && !premove;
    if (moves[0] && !mustAsk) onMove?.(moves[0]);
    setPromotions(mustAsk ? moves : []);
  }

  function promote(role?: Role): void {
    const move = promotions.find(({ promotion }) => promotion === role);
    if (move) onMove?.(move);
    setPromotions([]);
  }

  function press(square: Square): boolean {
    onPoint?.(square);
    return !onPoint && pressSquare(square);
  }

  function handOver(drawn: Mark[]): void {
    if (!onDraw) return;
    api.current?.setShapes([]);
    for (const mark of drawn) onDraw(mark);
  }

  useLayoutEffect(() => {
    api.current?.set({
      orientation,
      movable: { events: { after: propose } },
      drawable: { autoShapes: marks, onChange: handOver },
    });
  });

  useLayoutEffect(() => {
    if (promoting) setPromotions([]);
  }, [step.fen, movable]);

  useLayoutEffect(() => {
    const ground = api.current;
    if (!ground || promoting) return;
    ground.set({
      fen: step.fen,
      turnColor: position.turn,
      check: position.isCheck(),
      lastMove: played && [makeSquare(played.move.from), makeSquare(played.move.to)],
      movable: { free: false, color: movable, dests: destinations(legal) },
    });
    if (!movable) ground.cancelMove();
    else if (movable === position.turn) ground.playPremove();
  }, [step.fen, movable, promotions, given]);

  return (
    <div class="board">
      <div ref={element} aria-hidden="true" />
      <SquareButtons
        board={position.board}
        orientation={orientation}
        onPress={press}
        takesPointer={Boolean(onPoint)}
      />
      <p class="visually-hidden" aria-live="polite" aria-atomic="true">
        {played?.san
          ? t("{side, side} {spokenMove}.", {
              side: position.board.getColor(played.move.to) ?? opposite(position.turn),
              spokenMove: spokenMove(played.san),
            })
          : t("Starting position.")}
      </p>
      {promoting && (
        <PromotionPicker
          square={promoting.to}
          color={position.turn}
          orientation={orientation}
          onChoose={promote}
        />
      )}
    </div>
  );
}
