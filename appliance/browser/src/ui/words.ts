export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function alternatives(items: string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
}
