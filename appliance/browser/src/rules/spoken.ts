import type { Piece } from "chessops/types";
import { charToRole } from "chessops/util";
import { t } from "../words/words";

const SAN = /^([KQRBN])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([QRBN]))?/;

export function spokenPiece({ color, role }: Piece): string {
  return color === "white"
    ? t("white {piece, piece}", { piece: role })
    : t("black {piece, piece}", { piece: role });
}

/** A move in words for a screen reader: "Nbxd7+" is "knight b takes d7, check". */
export function spokenMove(san: string): string {
  const promotion = charToRole(SAN.exec(san)?.[5] ?? "");
  const facts = [
    movement(san),
    promotion && t("promotes to {piece, piece}", { piece: promotion }),
    san.endsWith("+") && t("check", { context: "spoken after a move" }),
    san.endsWith("#") && t("checkmate", { context: "spoken after a move" }),
  ];
  return facts.filter(Boolean).join(", ");
}

function movement(san: string): string {
  if (san.startsWith("O-O-O")) return t("castles queenside");
  if (san.startsWith("O-O")) return t("castles kingside");
  const [, letter = "p", origin = "", capture, square = ""] = SAN.exec(san) ?? [];
  const piece = charToRole(letter) ?? "pawn";
  if (!origin) {
    return capture
      ? t("{piece, piece} takes {square}", { piece, square })
      : t("{piece, piece} to {square}", { piece, square });
  }
  return capture
    ? t("{piece, piece} {origin} takes {square}", { piece, origin, square })
    : t("{piece, piece} {origin} to {square}", { piece, origin, square });
}
