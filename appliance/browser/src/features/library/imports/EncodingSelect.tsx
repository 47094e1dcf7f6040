import type { ImportDone } from "../../../api/operations.gen";
import { optionsOf, Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { ENCODINGS } from "./encodings";

export type Encoding = ImportDone["encoding"];

export function EncodingSelect({
  value,
  onChange,
}: {
  value?: Encoding;
  onChange: (encoding?: Encoding) => void;
}) {
  return (
    <Select
      label={t("Encoding", { context: "of a file's text, such as UTF-8" })}
      options={[
        { value: "" as const, label: t("Work it out", { context: "choice: detect the file's encoding" }) },
        ...optionsOf(ENCODINGS),
      ]}
      value={value ?? ""}
      onChange={(encoding) => onChange(encoding || undefined)}
    />
  );
}
