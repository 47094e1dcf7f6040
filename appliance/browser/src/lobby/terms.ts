import type { SeekRequest } from "../api/operations.gen";
import { hasOdds, termsName } from "../clock/timeControl";

export function canBeRated({ clock, variant }: SeekRequest): boolean {
  return clock !== undefined && !hasOdds(clock) && variant !== "chess960";
}

/** Somebody's terms, as the person who might accept them needs to read them. */
export function offerTerms(terms: SeekRequest): string {
  if (!terms.color) return termsName(terms);
  return `${termsName(terms)} · You are ${terms.color === "w" ? "Black" : "White"}`;
}
