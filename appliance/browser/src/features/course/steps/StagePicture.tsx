import type { Role } from "chessops/types";
import { Piece } from "../../../board/Piece";

/** One piece, or a white one with another behind it. Capitals are White's. */
const PICTURES: Record<string, string> = {
  rook: "R",
  bishop: "B",
  queen: "Q",
  king: "K",
  knight: "N",
  pawn: "P",
  taking: "Rp",
  careful: "Rb",
  free: "Bn",
  defending: "NP",
  check: "Rk",
  escape: "Kr",
  mate: "Qk",
  castling: "KR",
  promotion: "PQ",
  passing: "Pp",
  stalemate: "Kk",
  values: "Pq",
  fork: "Nr",
  "more-mates": "Nk",
  opening: "NB",
};
const ROLES: Record<string, Role> = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

export function StagePicture({ stageId }: { stageId: string }) {
  const letters = [...(PICTURES[stageId] ?? "P")];
  return (
    <span class={`stage-picture ${letters.length > 1 ? "of-two" : ""}`} aria-hidden="true">
      {letters.map((letter) => {
        const small = letter.toLowerCase();
        const color = letter === small ? "black" : "white";
        return <Piece key={letter} piece={{ color, role: ROLES[small] ?? "pawn" }} />;
      })}
    </span>
  );
}
