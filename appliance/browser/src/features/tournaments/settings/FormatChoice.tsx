import { Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import type { Settings } from "../tournament";
import { FORMATS } from "../words";

type Format = Settings["format"];

const ALL = (Object.keys(FORMATS) as Format[]).map((value) => ({ value, label: FORMATS[value].name }));
const USUAL = ALL.filter(({ value }) => !FORMATS[value].isOther);
const OTHERS = ALL.filter(({ value }) => FORMATS[value].isOther);

/** The rarer formats get a second list, which shows only once it is asked for. */
export function FormatChoice({ value, onChange }: { value: Format; onChange: (format: Format) => void }) {
  const { isOther, meaning } = FORMATS[value];
  const wayToOthers = OTHERS.slice(0, 1).map((first) => ({
    value: isOther ? value : first.value,
    label: t("Other formats"),
  }));
  return (
    <>
      <Select
        label={t("Format", { context: "of a tournament" })}
        options={[...USUAL, ...wayToOthers]}
        value={value}
        onChange={onChange}
        hint={isOther ? undefined : meaning}
      />
      {isOther && (
        <Select
          label={t("Which one", { context: "label: which of the other formats of a tournament" })}
          options={OTHERS}
          value={value}
          onChange={onChange}
          hint={meaning}
        />
      )}
    </>
  );
}
