import { t } from "../../../words/words";

export const NEEDS_ENGINE = t(
  "Only the endgames with a single pawn work without Stockfish. Ask whoever runs this Rookhall to install it.",
);
