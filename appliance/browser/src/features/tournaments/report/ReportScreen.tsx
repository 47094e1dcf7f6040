import { call, locate } from "../../../api/call";
import type { ReportDetails } from "../../../api/operations.gen";
import { Loaded } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { Field, Form } from "../../../ui/forms/Form";
import { Icon } from "../../../ui/Icon";
import type { ScreenProps } from "../../../ui/Page";
import { t } from "../../../words/words";
import { DirectorsPage } from "../director/DirectorsPage";
import { type Tournament, useInStep } from "../tournament";
import { Checklist } from "./Checklist";

export default function ReportScreen({ id }: ScreenProps) {
  return (
    <DirectorsPage id={id} title={t("TRF report")}>
      {(tournament) => <Report tournament={tournament} />}
    </DirectorsPage>
  );
}

function Report({ tournament }: { tournament: Tournament }) {
  const load = useInStep(tournament, (tournamentId) => call("tournaments.report", { tournamentId }));
  const { url } = locate("tournaments.trf", { tournamentId: tournament.tournamentId });
  return (
    <>
      <p>{t("The file for a rating officer, or for another program. You can download it as it is.")}</p>
      <p>
        <a class="button" href={url} download>
          <Icon name="download" />
          {t("Download the TRF")}
        </a>
      </p>
      <Loaded load={load}>
        {({ details, faults }) => (
          <>
            <Checklist tournament={tournament} faults={faults} />
            <h2 class="spaced">{t("About the event")}</h2>
            <DetailsForm key={JSON.stringify(details)} tournament={tournament} details={details} />
          </>
        )}
      </Loaded>
    </>
  );
}

function DetailsForm({ tournament, details }: { tournament: Tournament; details: ReportDetails }) {
  const save = (field: (name: string) => string) =>
    tournament
      .change("tournaments.setReport", {
        details: {
          city: field("city"),
          federation: field("federation"),
          chiefArbiter: field("chiefArbiter"),
          deputies: field("deputies").split(";"),
          timeControl: field("timeControl"),
        },
      })
      .then(() => notify(t("Saved.")));
  return (
    <Form submitLabel={t("Save")} onSubmit={save}>
      <Field name="city" label={t("Town or city")} initial={details.city} isOptional />
      <Field
        name="federation"
        label={t("Federation")}
        initial={details.federation}
        hint={t("Where it is played, in FIDE's three letters, such as ENG.")}
        isOptional
      />
      <Field
        name="chiefArbiter"
        label={t("Chief arbiter")}
        initial={details.chiefArbiter}
        hint={t("Their name, and then their FIDE id.")}
        isOptional
      />
      <Field
        name="deputies"
        label={t("Other arbiters")}
        initial={details.deputies?.join("; ")}
        hint={t("Up to ten, with a semicolon between them.")}
        isOptional
      />
      <Field
        name="timeControl"
        label={t("Time control")}
        initial={details.timeControl}
        hint={t("Minutes each and seconds a move, such as 90+30, or in words.")}
        isOptional
      />
    </Form>
  );
}
