export interface BarRow {
  label: string;
  /** The figures in words, which is all that a screen reader gets. */
  detail: string;
  /** The bar's parts from left to right. The tone defaults to "won", which is the accent colour. */
  parts: { value: number; tone?: "won" | "drawn" | "lost" }[];
  href?: string;
}

function totalOf({ parts }: BarRow): number {
  return parts.reduce((sum, { value }) => sum + value, 0);
}

/** Named things, each with a level bar. `full` is the value that fills a bar, by default the greatest. */
export function BarRows({ rows, full = Math.max(...rows.map(totalOf)) }: { rows: BarRow[]; full?: number }) {
  return (
    <ul class="bar-rows">
      {rows.map(({ label, detail, parts, href }) => {
        const Row = href ? "a" : "div";
        return (
          <li key={label}>
            <Row href={href}>
              <span>{label}</span> <span class="hint">{detail}</span>
              <span class="tally-bar">
                {parts.map(({ value, tone = "won" }) => (
                  <span key={tone} class={tone} style={{ width: `${(100 * value) / (full || 1)}%` }} />
                ))}
              </span>
            </Row>
          </li>
        );
      })}
    </ul>
  );
}
