import type { Offer, SeekRequest } from "../api/operations.gen";
import { hasOdds, termsName } from "../clock/timeControl";

export function canBeRated({ clock, variant }: SeekRequest): boolean {
  return clock !== undefined && !hasOdds(clock) && variant !== "chess960";
}

/** Somebody's terms, as the person who might accept them needs to read them. */
export function offerTerms(offer: Offer): string {
  const side = offer.color && `You are ${offer.color === "w" ? "Black" : "White"}`;
  return [termsName(offer), offer.fen && "From a set position", side].filter(Boolean).join(" · ");
}
