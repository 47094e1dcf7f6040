import { pageLocale, t } from "./words";

export function figure(number: number, options?: Intl.NumberFormatOptions): string {
  return number.toLocaleString(pageLocale(), options);
}

/** With exactly this many digits after the point, or the comma. */
export function decimal(number: number, digits = 1): string {
  return figure(number, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** Of a number out of a hundred. */
export function percent(number: number): string {
  return figure(number / 100, { style: "percent" });
}

export function fileSize(bytes: number): string {
  if (bytes < 1e6) return t("{size} kB", { size: figure(Math.ceil(bytes / 1e3)) });
  if (bytes < 1e9) return t("{size} MB", { size: decimal(bytes / 1e6) });
  return t("{size} GB", { size: decimal(bytes / 1e9) });
}

/** In a few characters, as in 9,876 and 1.2M. */
export function compact(number: number): string {
  return figure(number, number < 10_000 ? {} : { notation: "compact" });
}

/** Short facts in a row. A line breaks only between them. */
export function facts(items: string[]): string {
  return items.map((item) => item.replaceAll(" ", "\u00a0")).join("\u00a0· ");
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes far longer than using one, so each is kept. */
export function dated(time: string | number | Date, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(pageLocale(), options);
  dateFormats.set(key, format);
  return format.format(new Date(time));
}

export function day(time: string | number): string {
  return dated(time, { dateStyle: "medium" });
}

export function moment(time: string): string {
  return dated(time, { dateStyle: "medium", timeStyle: "short" });
}

/** For sorting words and names. */
export function alphabetically(one: string, other: string): number {
  return one.localeCompare(other, pageLocale());
}
