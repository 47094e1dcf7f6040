import { call } from "../../../api/call";
import { navigate } from "../../../state/router";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { notify } from "../../../ui/feedback/Toast";
import { Field, Form } from "../../../ui/forms/Form";
import { Select } from "../../../ui/forms/Select";
import { attempt } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import type { ScreenProps } from "../../../ui/Page";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { usernamesIn } from "../../accounts/fields";
import { ClubRatingChoice } from "../club-rating/ClubRatingChoice";
import { Following } from "../Following";
import { SchoolsLink } from "../schools/SchoolsLink";
import { isDirector, type Tournament, useTournament } from "../tournament";
import { SettingsForm } from "./SettingsForm";

export default function TournamentSettingsScreen({ id }: ScreenProps) {
  return (
    <Following load={useTournament(id)} what="tournament">
      {(tournament) => (
        <Page
          title={t("Settings")}
          width="medium"
          actions={<a href={`/tournaments/${id}`}>{t("Back to the tournament")}</a>}
        >
          {isDirector(tournament) ? (
            <Forms tournament={tournament} />
          ) : (
            <p>{t("Only its directors can change these.")}</p>
          )}
        </Page>
      )}
    </Following>
  );
}

function Forms({ tournament }: { tournament: Tournament }) {
  const { tournamentId, settings, directors = [], change } = tournament;
  const saveDirectors = (field: (name: string) => string) =>
    change("tournaments.setDirectors", { usernames: usernamesIn(field("usernames")) }).then(() =>
      notify(t("Saved.")),
    );
  const remove = () =>
    call("tournaments.delete", { tournamentId, ifMatch: tournament.version }).then(() =>
      navigate("/tournaments"),
    );
  // The keys start a form afresh when another director has changed what it shows.
  return (
    <>
      <SettingsForm
        key={JSON.stringify(settings)}
        initial={settings}
        hasStarted={tournament.rounds.length > 0}
        submitLabel={t("Save the settings")}
        onSubmit={(chosen) =>
          change("tournaments.configure", { settings: chosen }).then(() =>
            navigate(`/tournaments/${tournamentId}`),
          )
        }
      />
      <SchoolsLink tournament={tournament} />
      <ClubRatingChoice tournament={tournament} />
      <h2 class="spaced">{t("Who helps")}</h2>
      <Form key={directors.join()} submitLabel={t("Save the directors")} onSubmit={saveDirectors}>
        <Field
          name="usernames"
          label={t("Directors", { context: "those who run a tournament" })}
          initial={directors.join(", ")}
          hint={t("Coaches' usernames. All of them can pair rounds and enter results, at the same time.")}
        />
      </Form>
      <EventChoice tournament={tournament} />
      <ConfirmButton
        label={t("Delete the tournament")}
        look="quiet-danger"
        title={t("Delete {name}?", { name: settings.name })}
        submitLabel={t("Delete it", { context: "button: delete a tournament, event or season" })}
        isDangerous
        onSubmit={remove}
      >
        <p>{t("Its pairings, results and history go for good. Finished games stay with their players.")}</p>
      </ConfirmButton>
    </>
  );
}

function EventChoice({ tournament: { eventId = "", change } }: { tournament: Tournament }) {
  const { events = [] } = useLoad(() => call("tournamentEvents.list", {}), []).value ?? {};
  const offered = events.filter((event) => event.canDirect || event.eventId === eventId);
  if (offered.length === 0) return null;
  return (
    <Select
      label={t("Section of", { context: "label: which event a tournament belongs to" })}
      options={[
        { value: "", label: t("No event") },
        ...offered.map((one) => ({ value: one.eventId, label: one.name })),
      ]}
      value={eventId}
      onChange={(chosen) => attempt(change("tournaments.setEvent", { eventId: chosen || undefined }))}
      hint={t("The sections of an event share its tables.")}
    />
  );
}
