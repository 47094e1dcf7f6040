import { Piece } from "../../../board/Piece";
import type { Option } from "../../../ui/forms/Choice";
import { sideName, t } from "../../../words/words";

export const SIDES: Option<"w" | "random" | "b">[] = [
  { value: "w", label: sideName("white"), picture: <Piece piece={{ color: "white", role: "king" }} /> },
  { value: "random", label: t("Random", { context: "a colour chosen by chance" }) },
  { value: "b", label: sideName("black"), picture: <Piece piece={{ color: "black", role: "king" }} /> },
];
