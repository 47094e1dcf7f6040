import { useState } from "preact/hooks";
import { Check } from "../../../ui/forms/Check";
import { attempt } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import type { Tournament } from "../tournament";

export function ClubRatingChoice({ tournament: { settings, change } }: { tournament: Tournament }) {
  const [beingSaved, setBeingSaved] = useState<boolean>();
  function save(isClubRated: boolean): void {
    setBeingSaved(isClubRated);
    const saving = change("tournaments.configure", { settings: { ...settings, isClubRated } });
    attempt(saving.finally(() => setBeingSaved(undefined)));
  }
  return (
    <details class="folded">
      <summary>{t("Club rating")}</summary>
      <Check isChecked={beingSaved ?? settings.isClubRated} onChange={save}>
        {t("Games on wooden boards count for the club rating")}
      </Check>
    </details>
  );
}
