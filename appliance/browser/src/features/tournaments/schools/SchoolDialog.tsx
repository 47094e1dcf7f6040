import type { TournamentEntrant } from "../../../api/operations.gen";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Field } from "../../../ui/forms/Form";
import { t } from "../../../words/words";
import { nameOf, type Tournament } from "../tournament";

interface Props {
  tournament: Tournament;
  entrant: TournamentEntrant;
  school?: string;
  onClose: () => void;
}

export function SchoolDialog({ tournament, entrant, school = entrant.school, onClose }: Props) {
  const save = (field: (name: string) => string) =>
    tournament.change("tournaments.setSchool", { entrantId: entrant.entrantId, school: field("school") });
  return (
    <Confirm title={nameOf(tournament, entrant)} submitLabel={t("Save")} onSubmit={save} onClose={onClose}>
      <Field
        name="school"
        label={t("Club or school")}
        initial={school}
        hint={t("For this tournament only. Capitals and spaces make no difference.")}
        isOptional
      />
    </Confirm>
  );
}
