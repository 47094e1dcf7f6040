import { useMemo } from "preact/hooks";
import { preference } from "../../state/preference";
import { useStore } from "../../state/store";

export interface TermDates {
  first?: string;
  last?: string;
}

/** The dates that this coach last chose for the class. */
export function useTermDates(classId: string): [TermDates, (dates: TermDates) => void] {
  const kept = useMemo(() => preference(`term.${classId}`, ""), [classId]);
  const [first, last] = useStore(kept).split(" ");
  return [
    { first: first || undefined, last: last || undefined },
    (dates) => kept.set(`${dates.first ?? ""} ${dates.last ?? ""}`.trimEnd()),
  ];
}

/** A day such as 2026-09-30 is read as midnight in UTC, and must be shown as that. */
export const WHOLE_DAY = { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" } as const;

export function isBackwards({ first, last }: TermDates): boolean {
  return Boolean(first && last && last < first);
}
