import type { Color } from "chessops/types";
import { useState } from "preact/hooks";
import { call, hasCode } from "../../../api/call";
import type { AnnotatedGame } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { notify } from "../../../ui/feedback/Toast";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { Tool } from "../../../ui/Tool";
import { t } from "../../../words/words";
import type { Workbench } from "../workbench";
import { saveReferenceGame } from "./copying";
import { whoReads } from "./readers";
import { SaveAsDialog } from "./SaveAsDialog";

/** The Save button, and the questions that saving may raise. Nothing is stored until it is pressed. */
export function SaveTool({ bench, side }: { bench: Workbench; side: Color }) {
  const { gameId, maySave, isReference } = bench.source;
  const hasAccount = useServer().me?.role !== "guest";
  const action = useAction();
  const [theirs, setTheirs] = useState<AnnotatedGame>();
  const [isNaming, setNaming] = useState(false);

  function save(): void {
    const { pgn, version } = bench;
    setTheirs(undefined);
    if (gameId && isReference && hasAccount)
      action.run(() => attempt(saveReferenceGame(bench, gameId, side)));
    else if (!gameId || !maySave) setNaming(true);
    else action.run(() => attempt(replace(gameId, pgn, version)));
  }

  async function replace(gameId: string, pgn: string, version?: number): Promise<void> {
    try {
      const saved = await call("library.saveGame", { gameId, pgn, ifMatch: version });
      bench.rebase(pgn, saved.version);
      notify(`${t("Saved.")} ${whoReads(saved)}`.trim());
    } catch (error) {
      if (!hasCode(error, "VERSION_CONFLICT")) throw error;
      setTheirs(error.fresh as AnnotatedGame);
    }
  }

  function settle({ pgn, ownPgn = pgn, version }: AnnotatedGame, keep: "both" | "mine" | "theirs"): void {
    bench.rebase(ownPgn, version);
    if (keep === "both") bench.combine();
    if (keep === "theirs") bench.revert();
    if (bench.isChanged) save();
    else setTheirs(undefined);
  }

  return (
    <>
      <Tool
        icon="save"
        label={t("Save")}
        isDisabled={!bench.canSave || action.isBusy}
        hasNews={bench.isChanged}
        onPress={save}
      />
      {isNaming && <SaveAsDialog bench={bench} onClose={() => setNaming(false)} />}
      {theirs && (
        <Dialog title={t("This game has changed")} onClose={() => setTheirs(undefined)}>
          <p>
            {t(
              "It was saved in another tab or on another device after you opened it here. Your work is still on the board.",
            )}
          </p>
          {bench.startsLike(theirs.pgn) && (
            <Button look="primary" onClick={() => settle(theirs, "both")}>
              {t("Keep the notes of both")}
            </Button>
          )}
          <Button onClick={() => settle(theirs, "mine")}>{t("Keep only what is here")}</Button>
          <Button onClick={() => settle(theirs, "theirs")}>{t("Keep only what was saved")}</Button>
        </Dialog>
      )}
    </>
  );
}
