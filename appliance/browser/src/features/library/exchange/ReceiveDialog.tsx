import { useEffect, useState } from "preact/hooks";
import { type Reply, type Request, unreachable } from "../../../api/call";
import type { ImportDone, IncomingFile } from "../../../api/operations.gen";
import { upload } from "../../../api/upload";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Problem } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { Progress } from "../../../ui/figures/Progress";
import { FileDrop } from "../../../ui/forms/FileDrop";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { Tally, whyStopped } from "../imports/ImportReport";
import { Additions, OpenCollection } from "./Arrived";
import { FilePreview } from "./FilePreview";

// A server that refuses a body midway looks, to a browser, like a lost connection.
const MAX_FILE_BYTES = 200_000_000;
const LONGEST_NAME = 255;
const SENDING = t("Sending", { context: "progress: uploading a file" });
const STOPPED = t("The import may not have finished. Import the file again to get the rest.");

type Sending = "collections.checkFile" | "collections.import";

/** The file is sent twice: to be looked at, and then to be added. Closing the dialog stops either. */
export function ReceiveDialog({ onClose }: { onClose: () => void }) {
  const [abort] = useState(() => new AbortController());
  const [checked, setChecked] = useState<{ file: File; incoming: IncomingFile }>();
  const [done, setDone] = useState<ImportDone>();
  const [progress, setProgress] = useState<{ label: string; done?: number }>({ label: SENDING });
  const action = useAction();
  useEffect(() => () => abort.abort(), []);

  /** Gives the reply's last line. */
  async function send<Name extends Sending>(name: Name, request: Request<Name>, file: File) {
    const lines: Reply<Name>[] = [];
    const onSent = (bytes: number) =>
      setProgress(
        bytes < file.size ? { label: SENDING, done: bytes / file.size } : { label: t("Checking the file") },
      );
    function onItem(line: Reply<Name>): void {
      lines.push(line);
      const { progress } = line as { progress?: number };
      if (progress !== undefined) setProgress({ label: t("Adding the games"), done: progress });
    }
    onSent(0);
    await upload(name, request, file, { onSent, onItem, signal: abort.signal });
    return lines.pop();
  }

  async function check(file: File): Promise<void> {
    if (file.size > MAX_FILE_BYTES)
      throw new Error(
        t("A collection file takes {megabytes} MB at most.", { megabytes: MAX_FILE_BYTES / 1e6 }),
      );
    const incoming = await send("collections.checkFile", {}, file);
    if (!incoming) throw unreachable();
    setChecked({ file, incoming });
  }

  async function add(file: File): Promise<void> {
    const last = await send("collections.import", { name: file.name.slice(0, LONGEST_NAME) }, file);
    if (last?.event === "done") setDone(last);
    else if (abort.signal.aborted) notify(STOPPED);
    else throw unreachable();
  }

  function step() {
    if (done) return <Outcome done={done} />;
    if (checked)
      return (
        <>
          <FilePreview incoming={checked.incoming} />
          <Problem text={action.problem} />
          {!action.isBusy && (
            <Button look="primary" onClick={() => action.run(() => add(checked.file))}>
              {t("Add to my library")}
            </Button>
          )}
        </>
      );
    if (action.isBusy) return null;
    return (
      <>
        <FileDrop
          label={t("Choose a collection file")}
          onFiles={([file]) => file && action.run(() => check(file))}
        >
          {t("You see where it is from before anything is added.")}
        </FileDrop>
        <Problem text={action.problem} />
      </>
    );
  }

  return (
    <Dialog title={t("Import a collection")} onClose={onClose}>
      {step()}
      {action.isBusy && !done && <Progress {...progress} />}
    </Dialog>
  );
}

function Outcome({ done }: { done: ImportDone }) {
  return (
    <>
      <h3 class="label">{t("Games")}</h3>
      <Tally account={done} />
      {done.collection && <Additions collection={done.collection} />}
      <Problem text={whyStopped(done)} />
      {done.collection && <OpenCollection collection={done.collection} />}
      <a href={`/library/import?report=${done.importId}`}>{t("See the report, or undo the import")}</a>
    </>
  );
}
