import type { SquareName } from "chessops/types";
import { parseSquare } from "chessops/util";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Hint } from "../../../api/operations.gen";
import { arrow, type Mark, ring } from "../../../board/marks";
import { latest } from "../../../rules/timeline";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { humanSides } from "../seats";
import type { GameView } from "./view";

export interface Hints {
  isOffered: boolean;
  isReady: boolean;
  marks: Mark[];
  words?: string;
  ask: () => void;
}

/** Help against the computer, in two steps: which piece to move, then where to. */
export function useHint({ game, timeline, isOver, mySide, turn }: GameView): Hints {
  const action = useAction();
  const [last, setLast] = useState<Hint & { fen: string; isWhole: boolean }>();
  const { fen, position } = latest(timeline);
  const isOffered = !isOver && !game.rated && mySide !== undefined && humanSides(game).length === 1;
  const hint = isOffered && last?.fen === fen ? last : undefined;

  function ask(): void {
    if (hint) setLast({ ...hint, isWhole: true });
    else {
      const request = () => call("games.hint", { gameId: game.gameId });
      action.run(() => attempt(request().then((given) => setLast({ ...given, fen, isWhole: false }))));
    }
  }

  const offer = { isOffered, isReady: turn === mySide && !action.isBusy && !hint?.isWhole, ask };
  if (!hint) return { ...offer, marks: [] };
  if (hint.isWhole)
    return { ...offer, marks: [arrow(hint.move)], words: t("Hint: play {move, move}.", { move: hint.san }) };
  const square = hint.move.slice(0, 2) as SquareName;
  const piece = position.board.getRole(parseSquare(square)) ?? "pawn";
  const words = t("Hint: move the {piece, piece} on {square}.", { piece, square });
  return { ...offer, marks: [ring(square)], words };
}
