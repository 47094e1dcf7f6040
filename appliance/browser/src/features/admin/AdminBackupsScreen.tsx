import { useState } from "preact/hooks";
import { call } from "../../api/call";
import type { Copy, ListedBackup } from "../../api/operations.gen";
import { Button, IconButton } from "../../ui/buttons";
import { ConfirmButton } from "../../ui/dialogs/Confirm";
import { Loaded, Problem } from "../../ui/feedback/states";
import { useAction } from "../../ui/hooks/useAction";
import { useLoad } from "../../ui/hooks/useLoad";
import { day, fileSize, moment } from "../../words/formats";
import { t } from "../../words/words";
import { AdminPage } from "./AdminPage";
import { CopyWarning } from "./CopyWarning";
import { downloadBackup } from "./downloadBackup";

const OCCASIONS = { routine: "", upgrade: t("Before an upgrade"), restore: t("Before a restore") };

const STILL_HERE = t(
  "This browser may be on the server itself, so that download does not count as a copy. Put the file on a USB stick or another computer, then say so here.",
);

function aboutCopy(copy?: Copy): string {
  if (!copy) return t("No copy is known to have left the server yet.");
  if (copy.evidence === "downloaded")
    return t("A backup of {day} was downloaded to another device.", { day: day(copy.at) });
  return t("An admin said on {day} that a backup had been copied elsewhere.", { day: day(copy.at) });
}

export default function AdminBackupsScreen() {
  return (
    <AdminPage>
      <Backups />
    </AdminPage>
  );
}

function Backups() {
  const load = useLoad(() => Promise.all([call("server.status", {}), call("backup.list", {})]), []);
  const action = useAction();
  const [isStillHere, setStillHere] = useState(false);

  const download = (name?: string) =>
    action.run(async () => {
      setStillHere(false);
      setStillHere(!(await downloadBackup(name).finally(load.reload)));
    });

  async function declareCopy(): Promise<void> {
    await call("backup.copied", {});
    setStillHere(false);
    load.reload();
  }

  return (
    <Loaded load={load}>
      {([status, { backups }]) => (
        <>
          {status.copyIsOverdue && <CopyWarning />}
          <section class="card stack">
            <h2>{t("Keep a copy elsewhere")}</h2>
            <p class="hint">
              {t(
                "A backup is one file with every account and everyone's games: keep it somewhere private. It leaves out the reference games, so keep the files that they came from.",
              )}
            </p>
            <p role="status">
              {action.isBusy ? t("Downloading. Keep this page open.") : aboutCopy(status.lastCopy)}
              {isStillHere && ` ${STILL_HERE}`}
            </p>
            <Problem text={action.problem} />
            <div class="backup-actions">
              <Button look="primary" icon="download" aria-busy={action.isBusy} onClick={() => download()}>
                {t("Download a backup")}
              </Button>
              <ConfirmButton
                label={t("I have copied one myself", { context: "a backup" })}
                title={t("Is a recent backup somewhere else?")}
                submitLabel={t("Yes, it is", { context: "a backup is somewhere else" })}
                onSubmit={declareCopy}
              >
                <p>
                  {t(
                    "Say so only if a backup from the last day or two is on a USB stick or another computer. You will be reminded again in 30 days.",
                  )}
                </p>
              </ConfirmButton>
            </div>
          </section>
          <h2>{t("On the server")}</h2>
          <KeptBackups backups={backups} isBusy={action.isBusy} onDownload={download} />
        </>
      )}
    </Loaded>
  );
}

interface Props {
  backups: ListedBackup[];
  isBusy: boolean;
  onDownload: (name: string) => void;
}

function KeptBackups({ backups, isBusy, onDownload }: Props) {
  if (backups.length === 0) return <p class="hint">{t("There are none yet.", { context: "backups" })}</p>;
  return (
    <ul class="rows">
      {backups.map(({ name, madeAt, bytes, occasion }) => (
        <li key={name} class="row">
          <div class="row-words">
            <span class="row-title">{moment(madeAt)}</span>
            <span class="hint">{[fileSize(bytes), OCCASIONS[occasion]].filter(Boolean).join(" · ")}</span>
          </div>
          <IconButton
            icon="download"
            label={t("Download the backup of {time}", { time: moment(madeAt) })}
            disabled={isBusy}
            onClick={() => onDownload(name)}
          />
        </li>
      ))}
    </ul>
  );
}
