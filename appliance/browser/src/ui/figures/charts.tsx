import type { ComponentChildren } from "preact";
import { lastOf } from "../../rules/lists";
import { percent } from "../../words/formats";
import { useSize } from "../hooks/useSize";

export interface Datum {
  value: number;
  /** Its place on the lower axis, such as a date. Only as many as fit are written. */
  label: string;
  /** The whole of it in words, for the tooltip and for screen readers. */
  title: string;
  href?: string;
}

interface Props {
  /** What the chart says, in a sentence. */
  summary: string;
  data: Datum[];
  /** Follows each figure on the scale, such as "%". */
  unit?: string;
  /** The ends of the scale, where it should not just fit the data. */
  range?: [number, number];
  height?: number;
}

/** Where things are drawn. Each datum has an equal slot. */
interface Plot {
  x: (index: number) => number;
  y: (value: number) => number;
  slot: number;
  bottom: number;
}

const MARGIN = { top: 12, right: 8, bottom: 28, left: 48 };
const LETTER_WIDTH = 7;
const MOST_DOTS = 40;
const WIDEST_BAR = 48;

/** Round whole numbers, evenly spaced, that enclose the range. */
function gridLines([low, high]: [number, number]): number[] {
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const steps = [1, 2, 2.5, 5].map((factor) => factor * power).filter(Number.isInteger);
  const step = steps.find((size) => size >= rough) ?? 10 * power;
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** The labels that fit side by side without repeating, each kept within the chart. */
function fittingLabels(data: Datum[], { x }: Plot, width: number) {
  const fitting: { label: string; centre: number; end: number }[] = [];
  data.forEach(({ label }, index) => {
    const half = (label.length * LETTER_WIDTH) / 2;
    const centre = Math.min(Math.max(x(index), half), width - half);
    const previous = lastOf(fitting);
    if (previous && (previous.label === label || centre - half < previous.end + LETTER_WIDTH)) return;
    fitting.push({ label, centre, end: centre + half });
  });
  return fitting;
}

interface FrameProps extends Props {
  range: [number, number];
  behind?: (plot: Plot) => ComponentChildren;
  draw: (plot: Plot, value: number, index: number) => ComponentChildren;
}

function Frame({ summary, data, unit = "", range, height = 220, behind, draw }: FrameProps) {
  const { box, width } = useSize();
  const lines = gridLines(range);
  const [low, high] = [Math.min(...lines), Math.max(...lines)];
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const slot = Math.max(0, right - MARGIN.left) / data.length;
  const x = (index: number) => MARGIN.left + (index + 0.5) * slot;
  const y = (value: number) => bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top);
  const plot = { x, y, slot, bottom };
  const hasLinks = data.some(({ href }) => href);

  return (
    <div ref={box} class="chart" style={{ height: `${height}px` }}>
      <svg width={width} height={height} role={hasLinks ? "group" : "img"} aria-label={summary}>
        {lines.map((value) => (
          <g key={value}>
            <line x1={MARGIN.left} x2={right} y1={y(value)} y2={y(value)} />
            <text x={MARGIN.left - 8} y={y(value) + 4} text-anchor="end">
              {unit === "%" ? percent(value) : `${value}${unit}`}
            </text>
          </g>
        ))}
        {behind?.(plot)}
        {data.map(({ value, title, href }, index) => {
          const drawn = (
            <g key={index} class="datum">
              <title>{title}</title>
              <rect class="slot" x={x(index) - slot / 2} y={0} width={slot} height={bottom} />
              {draw(plot, value, index)}
            </g>
          );
          if (!href) return drawn;
          return (
            <a key={index} href={href} aria-label={title}>
              {drawn}
            </a>
          );
        })}
        {fittingLabels(data, plot, width).map(({ label, centre }) => (
          <text key={centre} x={centre} y={height - 6} text-anchor="middle">
            {label}
          </text>
        ))}
      </svg>
    </div>
  );
}

/** Values in order, evenly spaced. A lone value is a dot on a level line. */
export function LineChart(props: Props) {
  const values = props.data.map(({ value }) => value);
  if (values.length === 0) return null;
  const range = props.range ?? [Math.min(...values) - 10, Math.max(...values) + 10];

  function line({ x, y, bottom }: Plot) {
    const places = values.length > 1 ? values.map((_, index) => index) : [-0.5, 0.5];
    const points = places
      .map((place, index) => `${x(place)},${y(values[index] ?? values[0] ?? 0)}`)
      .join(" ");
    return (
      <>
        <polygon points={`${x(places[0] ?? 0)},${bottom} ${points} ${x(lastOf(places) ?? 0)},${bottom}`} />
        <polyline points={points} />
      </>
    );
  }

  const dot = ({ x, y }: Plot, value: number, index: number) => (
    <circle class={values.length > MOST_DOTS ? "crowded" : undefined} cx={x(index)} cy={y(value)} r={4.5} />
  );
  return <Frame {...props} range={range} behind={line} draw={dot} />;
}

/** Upright bars from zero. For things with long names, `BarRows` reads better. */
export function BarChart(props: Props) {
  if (props.data.length === 0) return null;
  const range = props.range ?? [0, Math.max(...props.data.map(({ value }) => value))];

  function bar({ x, y, slot, bottom }: Plot, value: number, index: number) {
    const width = Math.min(WIDEST_BAR, slot * 0.7);
    return (
      <rect
        class="bar"
        x={x(index) - width / 2}
        y={y(value)}
        width={width}
        height={bottom - y(value)}
        rx={3}
      />
    );
  }

  return <Frame {...props} range={range} draw={bar} />;
}
