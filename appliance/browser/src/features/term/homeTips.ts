import type { Translator } from "../../words/translator";

/** Something for a family to do together. It follows from the child's commonest mistake, and never names it. */
export function homeTip({ t }: Translator, mistake: string | undefined): string {
  switch (mistake) {
    case "hangingPiece":
    case "lostMaterial":
      return t("Play a game together. Before each move, ask: can any of my pieces be taken for free?");
    case "missedCapture":
    case "missedMaterial":
      return t("Play a game together. Before each move, ask: what can I take, and is it safe to take it?");
    case "missedMate":
    case "missedAttack":
      return t("Play a game together. Before each move, find all the checks: one of them may be checkmate!");
    case "allowedMate":
    case "allowedAttack":
      return t("Play a game together. Before each move, ask: is my king safe?");
    case "allowedFork":
    case "missedFork":
      return t("Play a game together, and hunt for forks: moves that attack two pieces at once.");
    case "allowedPin":
    case "missedPin":
    case "allowedSkewer":
    case "missedSkewer":
      return t(
        "Play a game together. Look for two pieces on one line: a bishop, rook or queen may catch one of them.",
      );
    case "allowedPromotion":
    case "missedPromotion":
      return t("Play a game with pawns alone. Whoever first gets one to the other side wins.");
    case "allowedDraw":
    case "missedDraw":
      return t("Take turns to checkmate a lone king with a king and queen. Watch out for stalemate!");
    case "missedPrinciple":
      return t(
        "Play a game together. Begin with a pawn in the middle, bring out knights and bishops, and castle.",
      );
    default:
      return t("Set up a board together, and let your child be the teacher. You need not know how to play!");
  }
}
