import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { alphabetically } from "../../words/formats";

export interface Column<Row> {
  heading: string;
  cell: (row: Row, index: number) => ComponentChildren;
  /** Figures are set right, and take only the room that they need. */
  isFigure?: boolean;
  /** Left out on a phone. */
  isExtra?: boolean;
  /** Makes the heading a button that sorts: figures from the highest, words from A. */
  sortBy?: (row: Row) => number | string;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf: (row: Row) => string | number;
  /** Picks out a row, such as the reader's own. */
  isMarked?: (row: Row) => boolean;
}

function compare(one: number | string, other: number | string): number {
  if (typeof one === "number" && typeof other === "number") return other - one;
  return alphabetically(String(one), String(other));
}

/** A table that scrolls sideways within its frame if it must. */
export function DataTable<Row>({ label, columns, rows, keyOf, isMarked }: Props<Row>) {
  const [order, setOrder] = useState({ heading: "", isReversed: false });
  const sortBy = columns.find(({ heading }) => heading === order.heading)?.sortBy;
  const sign = order.isReversed ? -1 : 1;
  const sorted = sortBy ? [...rows].sort((one, other) => sign * compare(sortBy(one), sortBy(other))) : rows;
  const sort = (heading: string) =>
    setOrder({ heading, isReversed: heading === order.heading && !order.isReversed });
  const classOf = ({ isFigure, isExtra }: Column<Row>) =>
    `${isFigure ? "figures" : ""} ${isExtra ? "extra" : ""}`;

  function direction({ heading, isFigure, sortBy }: Column<Row>) {
    if (!sortBy || heading !== order.heading) return undefined;
    return Boolean(isFigure) === order.isReversed ? "ascending" : "descending";
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="data-table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.heading} scope="col" class={classOf(column)} aria-sort={direction(column)}>
                {column.sortBy ? (
                  <button type="button" onClick={() => sort(column.heading)}>
                    {column.heading}
                  </button>
                ) : (
                  column.heading
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((row, index) => (
            <tr key={keyOf(row)} class={isMarked?.(row) ? "marked" : undefined}>
              {columns.map((column) => (
                <td key={column.heading} class={classOf(column)}>
                  {column.cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
