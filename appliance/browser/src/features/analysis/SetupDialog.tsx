import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Editor } from "../../board/editor/Editor";
import { fenOf, type Setup, STANDARD_SETUP, setupOf, setupProblem } from "../../rules/setup";
import { navigate } from "../../state/router";
import { Button } from "../../ui/buttons";
import { Dialog } from "../../ui/dialogs/Dialog";
import { Problem } from "../../ui/feedback/states";
import { useAction } from "../../ui/hooks/useAction";
import { t } from "../../words/words";
import { analysisPath } from "./paths";

interface Props {
  fen: string;
  submitLabel: string;
  problemOf: (setup: Setup) => string | undefined;
  onSubmit: (fen: string) => unknown;
  onClose: () => void;
  /** Stands above the button. */
  children?: ComponentChildren;
}

/** Opens a fresh board on a position that is set up. */
export function SetupDialog({ fen, onClose }: Pick<Props, "fen" | "onClose">) {
  function open(chosen: string): void {
    onClose();
    navigate(analysisPath({ fen: chosen }));
  }

  return (
    <ArrangeDialog
      fen={fen}
      submitLabel={t("Analyse this position")}
      problemOf={setupProblem}
      onSubmit={open}
      onClose={onClose}
    />
  );
}

/** Arranges pieces, or takes a pasted FEN. */
export function ArrangeDialog({ fen, submitLabel, problemOf, onSubmit, onClose, children }: Props) {
  const action = useAction();
  const [setup, setSetup] = useState(setupOf(fen) ?? STANDARD_SETUP);
  // Unlike the editor's, a pasted FEN may have en passant rights and a move number.
  const [pasted, setPasted] = useState("");
  const isUnreadable = pasted.trim() !== "" && !setupOf(pasted);
  const problem = isUnreadable ? t("That is not a FEN. Copy all of it, and nothing else.") : problemOf(setup);

  function paste(text: string): void {
    setPasted(text);
    setSetup(setupOf(text) ?? setup);
  }

  const submit = () => action.run(async () => onSubmit(pasted.trim() || fenOf(setup)));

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
          {children}
          <Problem text={problem ?? action.problem} />
          <Button look="primary" disabled={Boolean(problem)} aria-busy={action.isBusy} onClick={submit}>
            {submitLabel}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
