import { devicePreference } from "../state/preference";
import { address } from "../state/router";

export interface Language {
  code: string;
  /** What its speakers call it. */
  name: string;
  /** No native speaker has checked it. */
  isUnchecked: boolean;
}

/** From the build: English, and one for each file in `locales/`. */
declare const BUILT_LANGUAGES: Language[];

export const LANGUAGES = BUILT_LANGUAGES;

/** It shows what is not translated, and is in no menu. */
const MADE_UP = "en-XA";
const CODES = [...LANGUAGES.map(({ code }) => code), MADE_UP];

/** The choice of guests, and of anyone whose account has made none. Empty means the browser's. */
export const deviceLanguage = devicePreference("language", "");

const withoutRegion = (tag: string) => tag.replace(/-.*/, "");

/** Another country's form of a language is nearer than another language. */
function nearestTo(tag: string): string | undefined {
  const named = (wanted: string) => CODES.find((code) => code.toLowerCase() === wanted);
  const bare = withoutRegion(tag);
  return named(tag) ?? named(bare) ?? CODES.find((code) => withoutRegion(code) === bare);
}

/** The first of these wishes that can be met. */
export function knownLanguage(wishes: readonly (string | null | undefined)[]): string | undefined {
  return wishes.map((wish) => (wish ? nearestTo(wish.toLowerCase()) : undefined)).find(Boolean);
}

/** `?lang=` in the address is for that page alone: a projector, a print-out or a pupil's card. */
export function wantedLanguage(accounts?: string): string {
  const asked = address.value.searchParams.get("lang");
  return knownLanguage([asked, accounts, deviceLanguage.value, ...navigator.languages]) ?? "en";
}

/** Dates and numbers follow the reader's own country, where the browser names one for this language. */
export function localeOf(language: string): string {
  // In Greek letters, a date that has followed the language stands apart from one that has not.
  if (language === MADE_UP) return "el";
  return navigator.languages.find((tag) => withoutRegion(tag) === language) ?? language;
}
