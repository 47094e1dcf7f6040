import { useState } from "preact/hooks";
import type { PrizeBand } from "../../../api/operations.gen";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { optionsOf, Select } from "../../../ui/forms/Select";
import { t } from "../../../words/words";
import { NumberField, upTo } from "../fields";
import { fromAge, SEXES, underAge } from "./bandName";

const JUNIORS = [...upTo(21).slice(5), 25];
const SENIORS = [40, 50, 55, 60, 65, 70, 75];

interface Props {
  year: number;
  onSubmit: (band: PrizeBand) => Promise<unknown>;
  onClose: () => void;
}

export function BandDialog({ year, onSubmit, onClose }: Props) {
  const [age, setAge] = useState(0);
  const [sex, setSex] = useState<PrizeBand["sex"] | "">("");
  const anyone = t("Anyone", { context: "a prize list has no limit of age, or of sex" });
  const submit = (field: (name: string) => string) =>
    onSubmit({
      places: Number(field("places")),
      maxAge: JUNIORS.includes(age) ? age : undefined,
      minAge: SENIORS.includes(age) ? age : undefined,
      ratingFrom: Number(field("ratingFrom")) || undefined,
      ratingBelow: Number(field("ratingBelow")) || undefined,
      sex: sex || undefined,
    });
  return (
    <Confirm title={t("Add a prize list")} submitLabel={t("Save")} onSubmit={submit} onClose={onClose}>
      <NumberField name="places" label={t("Number of prizes")} most={50} initial={3} />
      <Select
        label={t("Age")}
        options={[
          { value: 0, label: anyone },
          ...JUNIORS.map((value) => ({ value, label: underAge(value, year) })),
          ...SENIORS.map((value) => ({ value, label: fromAge(value, year) })),
        ]}
        value={age}
        onChange={setAge}
      />
      <Select
        label={t("Sex")}
        options={[{ value: "", label: anyone }, ...optionsOf(SEXES)]}
        value={sex ?? ""}
        onChange={setSex}
      />
      <div class="pair bottom-aligned">
        <NumberField name="ratingFrom" label={t("Rated at least")} most={3999} isOptional />
        <NumberField name="ratingBelow" label={t("Rated below")} most={3999} isOptional />
      </div>
    </Confirm>
  );
}
