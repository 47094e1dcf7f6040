import type { Role } from "chessops/types";
import { charToRole } from "chessops/util";

const SAN = /^([KQRBN])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([QRBN]))?/;

function roleOf(letter = "p"): Role | undefined {
  return charToRole(letter);
}

/** A move in words for a screen reader: "Nbxd7+" is "knight b takes d7, check". */
export function spokenMove(san: string): string {
  const effect = { "+": ", check", "#": ", checkmate" }[san.slice(-1)] ?? "";
  if (san.startsWith("O-O-O")) return `castles queenside${effect}`;
  if (san.startsWith("O-O")) return `castles kingside${effect}`;
  const [, piece, origin, capture, target, promotion] = SAN.exec(san) ?? [];
  const words = [roleOf(piece), origin, capture ? "takes" : "to", target].filter(Boolean).join(" ");
  return words + (promotion ? `, promotes to ${roleOf(promotion)}` : "") + effect;
}
