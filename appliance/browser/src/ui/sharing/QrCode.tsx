// Scanners need this many blank modules all round, and dark on light whatever the theme.
const QUIET_ZONE = 4;

/** Draws rows of "0" and "1". */
export function QrCode({ rows, label }: { rows: string[]; label: string }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const modules = rows.flatMap((row, y) =>
    // Not words: an SVG path.
    [...row].map((module, x) => (module === "1" ? `M${x + QUIET_ZONE} ${y + QUIET_ZONE}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={modules.join("")} />
    </svg>
  );
}
