import type { Color } from "chessops/types";
import { useState } from "preact/hooks";
import { call, hasCode } from "../../../api/call";
import type { AnnotatedGame } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { notify } from "../../../ui/feedback/Toast";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { Tool } from "../../../ui/Tool";
import { t } from "../../../words/words";
import type { Workbench } from "../workbench";
import { ChangedElsewhere } from "./ChangedElsewhere";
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
        <ChangedElsewhere
          title={t("This game has changed")}
          bench={bench}
          theirs={{ pgn: theirs.ownPgn ?? theirs.pgn, version: theirs.version }}
          onSettled={() => (bench.isChanged ? save() : setTheirs(undefined))}
          onClose={() => setTheirs(undefined)}
        />
      )}
    </>
  );
}
