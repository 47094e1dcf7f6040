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
import { say, t } from "../../../words/words";
import { SIDES } from "../insights/insightWords";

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
    <Dialog title={t("Import openings for {side, side}", { side: SIDES[color] })} onClose={onClose}>
      {report ? (
        <>
          <p role="status">
            {t(
              "Added {moves, plural, one {# move} other {# moves}} from {games, plural, one {# game} other {# games}}. The engine will check yours in the background, and mark any that it doubts.",
              { moves: report.added, games: report.games },
            )}
          </p>
          {report.noteMessages.map(say).map((note) => (
            <p key={note} class="hint">
              {note}
            </p>
          ))}
          <Button look="primary" onClick={onClose}>
            {t("Done", { context: "button: close a dialog" })}
          </Button>
        </>
      ) : (
        <>
          <FileDrop label={t("Choose a PGN file")} accept=".pgn,.txt,.zip,.gz,.zst" onFiles={send}>
            {t("All its variations are added, and its main lines become your moves. You can undo it.")}
          </FileDrop>
          {action.isBusy && <Progress label={t("Reading the file")} />}
          <Problem text={action.problem} />
        </>
      )}
    </Dialog>
  );
}
