import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SeasonSettings } from "../../../api/operations.gen";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Check } from "../../../ui/forms/Check";
import { Field } from "../../../ui/forms/Form";
import { t } from "../../../words/words";
import { DayField, NumberField, today } from "../fields";

const TERM_DAYS = 120;

interface Props {
  initial?: SeasonSettings;
  onSubmit: (settings: SeasonSettings) => Promise<unknown>;
  onClose: () => void;
  children?: ComponentChildren;
}

export function SeasonDialog({ initial, onSubmit, onClose, children }: Props) {
  const [isClubWide, setClubWide] = useState(initial?.isClubWide ?? false);
  const [countsPrivate, setCountsPrivate] = useState(initial?.countsPrivate ?? false);
  const save = (field: (name: string) => string) =>
    onSubmit({
      name: field("name"),
      firstDay: field("firstDay"),
      lastDay: field("lastDay"),
      bestOf: Number(field("bestOf")),
      isClubWide,
      countsPrivate,
    });
  return (
    <Confirm
      title={initial ? t("Change the season") : t("New season")}
      submitLabel={t("Save")}
      onSubmit={save}
      onClose={onClose}
    >
      <Field name="name" label={t("Name")} initial={initial?.name} />
      <div class="pair">
        <DayField
          name="firstDay"
          label={t("From", { context: "a season's first day" })}
          initial={initial?.firstDay ?? today()}
        />
        <DayField
          name="lastDay"
          label={t("To", { context: "a season's last day" })}
          initial={initial?.lastDay ?? today(TERM_DAYS)}
        />
      </div>
      <NumberField
        name="bestOf"
        label={t("Count only the best", { context: "label: how many of a player's tournaments count" })}
        most={100}
        initial={initial?.bestOf || undefined}
        isOptional
        hint={t("With 5, each player's five best tournaments count, so a missed week does no harm.")}
      />
      <Check isChecked={isClubWide} onChange={setClubWide}>
        {t("Count other directors' tournaments too")}
      </Check>
      <Check isChecked={countsPrivate} onChange={setCountsPrivate}>
        {t("Count my private tournaments too. Everyone will see their players' names and points here.")}
      </Check>
      {children}
    </Confirm>
  );
}
