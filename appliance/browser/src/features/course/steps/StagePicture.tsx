import type { Piece as Man, Role } from "chessops/types";
import { Piece } from "../../../board/Piece";

const white = (role: Role): Man => ({ color: "white", role });
const black = (role: Role): Man => ({ color: "black", role });

const PICTURES: Record<string, Man[]> = {
  rook: [white("rook")],
  bishop: [white("bishop")],
  queen: [white("queen")],
  king: [white("king")],
  knight: [white("knight")],
  pawn: [white("pawn")],
  taking: [white("rook"), black("pawn")],
  careful: [white("rook"), black("bishop")],
  free: [white("bishop"), black("knight")],
  defending: [white("knight"), white("pawn")],
  check: [white("rook"), black("king")],
  escape: [white("king"), black("rook")],
  mate: [white("queen"), black("king")],
  castling: [white("king"), white("rook")],
  promotion: [white("pawn"), white("queen")],
  passing: [white("pawn"), black("pawn")],
  stalemate: [white("king"), black("king")],
  values: [white("pawn"), black("queen")],
  fork: [white("knight"), black("rook")],
  "more-mates": [white("knight"), black("king")],
  opening: [white("knight"), white("bishop")],
};

export function StagePicture({ stageId }: { stageId: string }) {
  const pieces = PICTURES[stageId] ?? [white("pawn")];
  return (
    <span class={`stage-picture ${pieces.length > 1 ? "of-two" : ""}`} aria-hidden="true">
      {pieces.map((piece) => (
        <Piece key={piece.color + piece.role} piece={piece} />
      ))}
    </span>
  );
}
