import type { ComponentChildren } from "preact";
import { t } from "../../../words/words";

// More than this cannot be read from the back of a room.
export const ROWS_A_PAGE = 16;

export function pagesFor(rows: unknown[], rowsAPage = ROWS_A_PAGE): number {
  return Math.max(1, Math.ceil(rows.length / rowsAPage));
}

interface PagedProps<Row> {
  /** How many pages have been shown so far. */
  turn: number;
  title: string;
  kind: string;
  headings: string[];
  rows: Row[];
  rowsAPage?: number;
  draw: (row: Row) => ComponentChildren;
}

export function Paged<Row>({
  turn,
  title,
  kind,
  headings,
  rows,
  rowsAPage = ROWS_A_PAGE,
  draw,
}: PagedProps<Row>) {
  const pages = pagesFor(rows, rowsAPage);
  const page = turn % pages;
  return (
    <section class={`wall-list ${kind}`} aria-label={title}>
      <h2>
        {title} {pages > 1 && <span class="muted">{t("{page} of {pages}", { page: page + 1, pages })}</span>}
      </h2>
      <table>
        <thead>
          <tr>{headings.map((heading) => (heading ? <th key={heading}>{heading}</th> : <td key="" />))}</tr>
        </thead>
        <tbody>{rows.slice(page * rowsAPage, (page + 1) * rowsAPage).map(draw)}</tbody>
      </table>
    </section>
  );
}
