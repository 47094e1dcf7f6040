import { call, unlessMissing } from "../../../api/call";
import type { EventDetails, EventSettings } from "../../../api/operations.gen";
import { navigate } from "../../../state/router";
import { ConfirmButton } from "../../../ui/dialogs/Confirm";
import { Field } from "../../../ui/forms/Form";
import { Icon } from "../../../ui/Icon";
import type { ScreenProps } from "../../../ui/Page";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/words";
import { Following } from "../Following";
import { NumberField } from "../fields";
import { useNews } from "../news";
import { TournamentList } from "../TournamentList";
import { Room } from "./Room";

export default function TournamentEventScreen({ id }: ScreenProps) {
  const load = useNews(() => unlessMissing(call("tournamentEvents.get", { eventId: id })), [id]);
  return (
    <Following load={load} what="event">
      {(event) => <EventPage event={event} reload={load.reload} />}
    </Following>
  );
}

function EventPage({ event, reload }: { event: EventDetails; reload: () => void }) {
  const { eventId, settings, sections, canDirect, version: ifMatch } = event;
  const save = (chosen: EventSettings) =>
    call("tournamentEvents.configure", { eventId, ifMatch, settings: chosen }).finally(reload);
  const remove = () =>
    call("tournamentEvents.delete", { eventId, ifMatch }).then(() => navigate("/tournaments"));

  function resize(field: (name: string) => string) {
    const tables = Number(field("tables"));
    const reserved = settings.reserved?.filter(({ table }) => table <= tables);
    const outOfService = settings.outOfService?.filter((table) => table <= tables);
    return save({ name: field("name"), tables, reserved, outOfService });
  }

  const wall = (
    <a class="button" href={`/tournaments/events/${eventId}/wall`} target="_blank" rel="noopener">
      <Icon name="screen" />
      {t("Projector")}
    </a>
  );
  return (
    <Page title={settings.name} width="roomy" actions={wall}>
      <div class="heading">
        <h2>{t("Sections", { context: "the tournaments of an event" })}</h2>
        {canDirect && (
          <a class="button small primary" href={`/tournaments/new?event=${eventId}`}>
            {t("New section")}
          </a>
        )}
      </div>
      {sections.length > 0 ? (
        <TournamentList tournaments={sections} />
      ) : (
        <p class="muted">
          {t("None yet.", { context: "an event's sections" })}{" "}
          {canDirect &&
            t("Make one, or add a tournament from its own settings.", { context: "an event's section" })}
        </p>
      )}
      <div class="heading spaced">
        <h2>{t("Tables", { context: "the furniture in a room" })}</h2>
        {canDirect && (
          <ConfirmButton
            label={t("Change the room")}
            look="small"
            title={t("Change the room")}
            submitLabel={t("Save")}
            onSubmit={resize}
          >
            <Field name="name" label={t("Name")} initial={settings.name} />
            <NumberField name="tables" label={t("Tables in the room")} most={500} initial={settings.tables} />
          </ConfirmButton>
        )}
      </div>
      {canDirect && <p class="hint">{t("Tap a table to reserve it, or to take it out of service.")}</p>}
      <Room event={event} onSave={save} />
      {canDirect && (
        <ConfirmButton
          label={t("Delete the event")}
          look="quiet-danger"
          title={t("Delete {name}?", { name: settings.name })}
          submitLabel={t("Delete it", { context: "button: delete a tournament, event or season" })}
          isDangerous
          onSubmit={remove}
        >
          <p>{t("Its sections stay, as tournaments of their own.")}</p>
        </ConfirmButton>
      )}
    </Page>
  );
}
