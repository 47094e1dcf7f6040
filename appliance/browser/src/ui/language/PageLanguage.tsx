import { changeSearch } from "../../state/router";
import { LANGUAGES } from "../../words/languages";
import { pageLanguage, t } from "../../words/words";
import { Dropdown } from "../forms/Select";
import { takeUpLanguage } from "./following";

export const LANGUAGE_OPTIONS = LANGUAGES.map(({ code, name }) => ({ value: code, label: name, lang: code }));

/** For a page that other people read, on a projector or on paper. It leaves one's own language alone. */
export function PageLanguage() {
  function choose(lang: string): void {
    changeSearch({ lang }, { replace: true });
    takeUpLanguage();
  }

  // The made-up language is in no menu.
  const isListed = LANGUAGES.some(({ code }) => code === pageLanguage());
  const unlisted = isListed ? [] : [{ value: pageLanguage(), label: pageLanguage() }];
  return (
    <Dropdown
      aria-label={t("Language of this page")}
      options={[...LANGUAGE_OPTIONS, ...unlisted]}
      value={pageLanguage()}
      onChange={choose}
    />
  );
}
