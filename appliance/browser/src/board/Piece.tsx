import type { Color, Role } from "chessops/types";
import { type CSSProperties, h } from "preact";

interface Props {
  color: Color;
  role: Role;
}

/** Chessground's stylesheet draws any `piece` element inside a `cg-wrap`. */
export function pieceElement({ color, role }: Props, style?: CSSProperties) {
  return h("piece", { class: `${color} ${role}`, style });
}

/** A piece away from the board, one em square. */
export function Piece({ piece }: { piece: Props }) {
  return <span class="cg-wrap piece-picture">{pieceElement(piece)}</span>;
}
