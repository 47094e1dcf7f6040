import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Select } from "../../../ui/forms/Select";
import { LANGUAGE_OPTIONS } from "../../../ui/language/PageLanguage";
import { knownLanguage, LANGUAGES } from "../../../words/languages";
import { t } from "../../../words/words";
import { SAME_AS_BROWSER } from "../../accounts/language/LanguageDialog";

interface SelectProps {
  /** Without one, each pupil's browser chooses. */
  value?: string;
  onChange: (language?: string) => void;
}

export function PupilLanguageSelect({ value, onChange }: SelectProps) {
  const shown = knownLanguage([value]) ?? "";
  const isUnchecked = LANGUAGES.find(({ code }) => code === shown)?.isUnchecked;
  return (
    <Select
      label={t("Language")}
      options={[{ value: "", label: SAME_AS_BROWSER }, ...LANGUAGE_OPTIONS]}
      value={shown}
      onChange={(code) => onChange(code || undefined)}
      hint={
        isUnchecked ? t("This language is model-translated. No native speaker has checked it.") : undefined
      }
    />
  );
}

interface DialogProps {
  title: string;
  initial?: string;
  onSubmit: (language?: string) => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

export function PupilLanguageDialog({ title, initial, onSubmit, onClose, children }: DialogProps) {
  const [language, setLanguage] = useState(knownLanguage([initial]));
  return (
    <Confirm title={title} submitLabel={t("Save")} onSubmit={() => onSubmit(language)} onClose={onClose}>
      <PupilLanguageSelect value={language} onChange={setLanguage} />
      {children}
    </Confirm>
  );
}
