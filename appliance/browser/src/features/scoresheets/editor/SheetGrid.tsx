import { useLayoutEffect, useRef } from "preact/hooks";
import { shownMove, t } from "../../../words/words";
import { placeOf } from "./fitting";
import type { Pen } from "./usePen";

interface Cell {
  index: number;
  /** Missing in the cell that awaits a new move. */
  san?: string;
  /** Its place on the sheet, which is one further on behind a move that is being inserted. */
  slot: number;
}

function cellsOf({ moves, timeline, cursor, isInserting }: Pen): Cell[] {
  const cells: Omit<Cell, "slot">[] = moves.map((written, index) => ({
    index,
    san: timeline[index + 1]?.played?.san ?? written,
  }));
  const gap = isInserting ? cursor : moves.length;
  cells.splice(gap, 0, { index: gap });
  return cells.map((cell, slot) => ({ ...cell, slot }));
}

function spokenCell(number: string, move: string | undefined, isMisfit: boolean): string {
  if (!move) return t("{number} next move", { number });
  return isMisfit
    ? t("{number} {move, move}, which does not fit", { number, move })
    : `${number} ${shownMove(move)}`;
}

/** The moves in two columns, as on paper. Pressing one chooses it for correcting. */
export function SheetGrid({ pen }: { pen: Pen }) {
  const list = useRef<HTMLOListElement>(null);
  const start = pen.timeline[0].position;
  const rows = new Map<number, Cell[]>();
  for (const cell of cellsOf(pen)) {
    const { number } = placeOf(start, cell.slot);
    rows.set(number, [...(rows.get(number) ?? []), cell]);
  }

  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>("[aria-current]");
    if (!box || !current) return;
    if (box.contains(document.activeElement)) current.focus({ preventScroll: true });
    box.scrollTo(0, current.offsetTop - (box.clientHeight - current.offsetHeight) / 2);
  }, [pen.cursor, pen.moves.length]);

  function show({ index, san, slot }: Cell) {
    const { label, color } = placeOf(start, slot);
    const isMisfit = san !== undefined && index === pen.fitting;
    const kind = isMisfit ? "misfit" : index > pen.fitting ? "unchecked" : "";
    return (
      <button
        key={slot}
        type="button"
        class={`sheet-move ${color} ${san ? kind : "blank"}`}
        aria-label={spokenCell(label, san, isMisfit)}
        aria-current={slot === pen.cursor ? "step" : undefined}
        tabIndex={slot === pen.cursor ? 0 : -1}
        // The move box keeps the focus, so that the correction can be typed at once.
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => pen.goTo(index)}
      >
        {san && shownMove(san)}
      </button>
    );
  }

  return (
    <ol ref={list} class="sheet-grid panel-fill" aria-label={t("Moves")}>
      {[...rows].map(([number, cells]) => (
        <li key={number}>
          <span class="move-number">{number}</span>
          {cells.map(show)}
        </li>
      ))}
    </ol>
  );
}
