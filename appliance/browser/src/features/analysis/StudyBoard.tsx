import type { CommentShape, CommentShapeColor } from "chessops/pgn";
import type { Color, Square, SquareName } from "chessops/types";
import { makeSquare, parseSquare } from "chessops/util";
import { useLayoutEffect, useState } from "preact/hooks";
import { arrow, type Mark, ring } from "../../board/marks";
import { PlayBoard } from "../../board/PlayBoard";
import { withShapeToggled } from "./moves/tree";
import type { Workbench } from "./workbench";

interface Props {
  bench: Pick<Workbench, "node" | "play" | "annotate"> & { study: { isChess960: boolean } };
  orientation: Color;
  /** The engine's, which are not kept. */
  suggestions: Mark[];
  pen?: CommentShapeColor;
}

function markOf({ from, to, color }: CommentShape): Mark {
  return from === to ? ring(makeSquare(from), color) : arrow(makeSquare(from) + makeSquare(to), color);
}

function shapeOf({ orig, dest = orig, brush }: Mark): CommentShape {
  const [from, to] = [parseSquare(orig as SquareName), parseSquare(dest as SquareName)];
  return { from, to, color: brush as CommentShapeColor };
}

/** The board of a study: moves go into its tree, and drawings stay with their move. */
export function StudyBoard({ bench, orientation, suggestions, pen }: Props) {
  const { node, study } = bench;
  const [penDownOn, setPenDownOn] = useState<Square>();
  useLayoutEffect(() => setPenDownOn(undefined), [pen, node]);

  const draw = (shape: CommentShape) => bench.annotate({ shapes: withShapeToggled(node.shapes, shape) });
  function point(square: Square): void {
    if (pen && penDownOn !== undefined) draw({ from: penDownOn, to: square, color: pen });
    setPenDownOn(penDownOn === undefined ? square : undefined);
  }

  const othersMarks = node.remarks.flatMap(({ shapes }) => shapes.map(markOf));
  const begun = penDownOn === undefined ? [] : [ring(makeSquare(penDownOn), "paleGrey")];
  return (
    <PlayBoard
      step={node.step}
      orientation={orientation}
      isChess960={study.isChess960}
      marks={[...suggestions, ...othersMarks, ...node.shapes.map(markOf), ...begun]}
      onMove={({ uci }) => bench.play([uci])}
      onDraw={(mark) => draw(shapeOf(mark))}
      onPoint={pen && point}
    />
  );
}
