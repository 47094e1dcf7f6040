import { INITIAL_FEN } from "chessops/fen";
import type { Game, Offer, SeekRequest } from "../../api/operations.gen";
import { t } from "../../words/words";
import { controlName, hasOdds, termsName } from "../play/clock/timeControl";

export function canBeRated({ clock, variant }: SeekRequest): boolean {
  return clock !== undefined && !hasOdds(clock) && variant !== "chess960";
}

/** Somebody's terms, as the person who might accept them needs to read them. */
export function offerTerms(offer: Offer): string {
  const side = offer.color && t("You are {side, side}", { side: offer.color === "w" ? "black" : "white" });
  return [termsName(offer), offer.fen && t("From a set position"), side].filter(Boolean).join(" · ");
}

export function invitationTerms({ clock, variant, initialFen }: Game): string {
  const start =
    variant === "chess960" ? t("Chess960") : initialFen !== INITIAL_FEN && t("From a set position");
  return [start, controlName(clock)].filter(Boolean).join(" · ");
}
