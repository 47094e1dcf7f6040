import type { PlayerConfig } from "../../api/operations.gen";
import { t } from "../../words/words";

// The server, and so every file, knows the built-in opponents by their English names.
const NAMES = new Map(
  Object.entries({
    Chick: t("Chick", { context: "a bird, as a computer opponent's name" }),
    Wren: t("Wren", { context: "a bird, as a computer opponent's name" }),
    Sparrow: t("Sparrow", { context: "a bird, as a computer opponent's name" }),
    Robin: t("Robin", { context: "a bird, as a computer opponent's name" }),
    Starling: t("Starling", { context: "a bird, as a computer opponent's name" }),
    Magpie: t("Magpie", { context: "a bird, as a computer opponent's name" }),
    Jay: t("Jay", { context: "a bird, as a computer opponent's name" }),
    Jackdaw: t("Jackdaw", { context: "a bird, as a computer opponent's name" }),
    Falcon: t("Falcon", { context: "a bird, as a computer opponent's name" }),
    Raven: t("Raven", { context: "a bird, as a computer opponent's name" }),
    Mockingbird: t("Mockingbird", { context: "a bird, as a computer opponent's name" }),
  }),
);

/** An opponent that the operator added has one name in every language. */
export function computerName({ opponent, level = 0 }: Pick<PlayerConfig, "opponent" | "level">): string {
  return opponent ? (NAMES.get(opponent) ?? opponent) : t("Stockfish level {level}", { level });
}
