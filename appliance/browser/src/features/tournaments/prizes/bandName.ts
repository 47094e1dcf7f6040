import type { PrizeBand } from "../../../api/operations.gen";
import { t } from "../../../words/words";

export const SEXES = {
  f: t("Girls and women"),
  m: t("Boys and men"),
};

export function underAge(age: number, year: number): string {
  return t("Under {age} (born in {year} or later)", { age, year: year - age });
}

export function fromAge(age: number, year: number): string {
  return t("{age} and over (born in {year} or earlier)", { age, year: year - age });
}

/** A prize list has no name of its own, so that everyone reads it in their language. */
export function bandName({ sex, maxAge, minAge, ratingFrom, ratingBelow }: PrizeBand, year: number): string {
  const parts = [
    sex && SEXES[sex],
    minAge && fromAge(minAge, year),
    maxAge && underAge(maxAge, year),
    ratingFrom && t("Rated {rating} or more", { rating: ratingFrom }),
    ratingBelow && t("Rated below {rating}", { rating: ratingBelow }),
  ];
  return parts.filter(Boolean).join(" · ") || t("Overall", { context: "the prize list that is open to all" });
}
