import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { RepertoireImport } from "../../../api/operations.gen";
import type { ColorLetter } from "../../../rules/colors";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Problem } from "../../../ui/feedback/states";
import { Progress } from "../../../ui/figures/Progress";
import { FileDrop } from "../../../ui/forms/FileDrop";
import { useAction } from "../../../ui/hooks/useAction";
import { count } from "../../../words/formats";
import { SIDE_NAMES } from "../insights/insightWords";

interface Props {
  color: ColorLetter;
  onImported: () => void;
  onClose: () => void;
}

export function ImportRepertoireDialog({ color, onImported, onClose }: Props) {
  const action = useAction();
  const [report, setReport] = useState<RepertoireImport>();
  const send = ([file]: File[]) =>
    action.run(() => call("repertoire.import", { color }, file).then(setReport).then(onImported));

  return (
    <Dialog title={`Import openings for ${SIDE_NAMES[color]}`} onClose={onClose}>
      {report ? (
        <>
          <p role="status">
            Added {count(report.added, "move")} from {count(report.games, "game")}. The engine will check
            yours in the background, and mark any that it doubts.
          </p>
          {report.notes.map((note) => (
            <p key={note} class="hint">
              {note}
            </p>
          ))}
          <Button look="primary" onClick={onClose}>
            Done
          </Button>
        </>
      ) : (
        <>
          <FileDrop label="Choose a PGN file" accept=".pgn,.txt,.zip,.gz,.zst" onFiles={send}>
            All its variations are added, and its main lines become your moves. You can undo it.
          </FileDrop>
          {action.isBusy && <Progress label="Reading the file" />}
          <Problem text={action.problem} />
        </>
      )}
    </Dialog>
  );
}
