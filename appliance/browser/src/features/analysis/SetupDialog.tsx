import { useState } from "preact/hooks";
import { Editor } from "../../board/editor/Editor";
import { fenOf, STANDARD_SETUP, setupOf, setupProblem } from "../../rules/setup";
import { navigate } from "../../state/router";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { t } from "../../words/words";
import { analysisPath } from "./paths";

/** Arranges pieces, or takes a pasted FEN, and opens a fresh board on the result. */
export function SetupDialog({ fen, onClose }: { fen: string; onClose: () => void }) {
  const [setup, setSetup] = useState(setupOf(fen) ?? STANDARD_SETUP);
  // Unlike the editor's, a pasted FEN may have en passant rights and a move number.
  const [pasted, setPasted] = useState("");
  const isUnreadable = pasted.trim() !== "" && !setupOf(pasted);
  const problem = isUnreadable
    ? t("That is not a FEN. Copy all of it, and nothing else.")
    : setupProblem(setup);

  function paste(text: string): void {
    setPasted(text);
    setSetup(setupOf(text) ?? setup);
  }

  function open(): void {
    onClose();
    navigate(analysisPath({ fen: pasted.trim() || fenOf(setup) }));
  }

  return (
    <Dialog title={t("Set up a position")} look="for-setup" onClose={onClose}>
      <div class="setup">
        <Editor
          setup={setup}
          onChange={(changed) => {
            setSetup(changed);
            setPasted("");
          }}
        />
        <div class="stack">
          <input
            type="text"
            aria-label={t("FEN")}
            placeholder={t("Or paste a FEN")}
            autocomplete="off"
            spellcheck={false}
            value={pasted}
            onInput={(event) => paste(event.currentTarget.value)}
          />
          <Problem text={problem} />
          <Button look="primary" disabled={Boolean(problem)} onClick={open}>
            {t("Analyse this position")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
