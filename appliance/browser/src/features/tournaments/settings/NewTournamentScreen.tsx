import { useState } from "preact/hooks";
import { call, callOnce } from "../../../api/call";
import type { TournamentImported, TournamentSettings } from "../../../api/operations.gen";
import { address, navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Problem } from "../../../ui/feedback/states";
import { FileDrop } from "../../../ui/forms/FileDrop";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { Page } from "../../../ui/Page";
import { say, t } from "../../../words/words";
import { SettingsForm } from "./SettingsForm";

function open({ tournamentId }: { tournamentId: string }): void {
  navigate(`/tournaments/${tournamentId}`, { replace: true });
}

async function joinAnyEvent({ tournamentId, version }: { tournamentId: string; version: number }) {
  const eventId = address.value.searchParams.get("event");
  if (eventId) await attempt(call("tournaments.setEvent", { tournamentId, eventId, ifMatch: version }));
}

async function create(settings: TournamentSettings): Promise<void> {
  const made = await callOnce("tournaments.create", { settings });
  await joinAnyEvent(made);
  open(made);
}

export default function NewTournamentScreen() {
  const [imported, setImported] = useState<TournamentImported>();
  const action = useAction();

  async function upload(file?: File): Promise<void> {
    const made = await call("tournaments.importTrf", {}, file);
    await joinAnyEvent(made);
    if (made.notes.length > 0) setImported(made);
    else open(made);
  }

  return (
    <Page title={t("New tournament")} width="medium">
      <SettingsForm submitLabel={t("Make the tournament")} onSubmit={create} />
      <h2 class="spaced">{t("Or carry one on from another program")}</h2>
      <FileDrop label={t("Open a TRF file")} onFiles={([file]) => action.run(() => upload(file))}>
        {t("Look for “FIDE report” or “TRF” among that program's exports.")}
      </FileDrop>
      <Problem text={action.problem} />
      {imported && (
        <Confirm
          title={t("Imported, with notes")}
          submitLabel={t("Open it", { context: "button: open the tournament" })}
          onSubmit={() => Promise.resolve()}
          onClose={() => open(imported)}
        >
          {imported.noteMessages.map(say).map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Confirm>
      )}
    </Page>
  );
}
