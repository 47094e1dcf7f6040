import type { Color, Role, Square } from "chessops/types";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PROMOTIONS } from "../rules/moves";
import { pieceName, t } from "../words/words";
import { Piece } from "./Piece";
import { placeOf } from "./squares";

interface Props {
  square: Square;
  color: Color;
  orientation: Color;
  /** Gets nothing if the move is taken back. */
  onChoose: (role?: Role) => void;
}

/** The four pieces, in a column that starts with the queen on the pawn's own square. */
export function PromotionPicker({ square, color, orientation, onChoose }: Props) {
  const picker = useRef<HTMLDivElement>(null);
  const { column, row } = placeOf(square, orientation);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    picker.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <div
      ref={picker}
      class="promotion"
      role="dialog"
      aria-label={t("Promote the pawn to")}
      onPointerDown={(event) => event.target === picker.current && onChoose()}
      onKeyDown={(event) => event.key === "Escape" && onChoose()}
    >
      {PROMOTIONS.map((role, index) => (
        <button
          key={role}
          type="button"
          aria-label={pieceName(role)}
          style={{ gridColumn: column + 1, gridRow: row === 0 ? 1 + index : 8 - index }}
          onClick={() => onChoose(role)}
        >
          <Piece piece={{ color, role }} />
        </button>
      ))}
    </div>
  );
}
