import { type Color, type Piece as PieceKind, ROLES } from "chessops/types";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "../../words/words";
import { Piece } from "../Piece";

export type Tool = "move" | "erase" | PieceKind;

interface Props {
  tool: Tool;
  onChoose: (tool: Tool) => void;
  onDrag: (piece: PieceKind, event: MouseEvent) => void;
}

export function Palette({ tool, onChoose, onDrag }: Props) {
  const action = (name: "move" | "erase", icon: IconName, label: string) => (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={tool === name}
      onClick={() => onChoose(name)}
    >
      <Icon name={icon} />
    </button>
  );
  const pieces = (color: Color) =>
    [...ROLES].reverse().map((role) => (
      <button
        key={role}
        type="button"
        aria-label={
          color === "white"
            ? t("Place a white {piece, piece}", { piece: role })
            : t("Place a black {piece, piece}", { piece: role })
        }
        aria-pressed={typeof tool === "object" && tool.color === color && tool.role === role}
        onClick={() => onChoose({ color, role })}
        onMouseDown={(event) => event.buttons === 1 && onDrag({ color, role }, event)}
      >
        <Piece piece={{ color, role }} />
      </button>
    ));
  return (
    <fieldset class="palette">
      <legend class="visually-hidden">{t("Pick a piece, then press the squares to put it on")}</legend>
      {action("move", "pointer", t("Move pieces"))}
      {pieces("white")}
      {action("erase", "bin", t("Remove pieces"))}
      {pieces("black")}
    </fieldset>
  );
}
