import { call } from "../../../api/call";
import { navigate } from "../../../state/router";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import { saveOwnCopy } from "../../library/reference/ownCopy";
import { readStudy, writeStudy } from "../moves/pgn";
import { lineFrom, lineTo, merge } from "../moves/tree";
import { analysisPath } from "../paths";
import type { Workbench } from "../workbench";

/** Leaves the board for the game that its work was saved as, at the same move of the main line. */
export function openCopy(bench: Workbench, gameId: string, side?: string): void {
  const mainLine = lineFrom(bench.study.root);
  const ply = lineTo(bench.node).filter((move) => mainLine.includes(move)).length;
  bench.revert();
  navigate(analysisPath({ game: gameId, ply, side }), { replace: true });
}

/** Adds the work to the reader's one copy of a reference game, beside any notes that it has. */
async function saveWorkInCopy(bench: Workbench, referenceId: string): Promise<string> {
  const { gameId } = await call("reference.copyGame", { gameId: referenceId });
  const { pgn, version } = await call("library.game", { gameId });
  const copy = readStudy(pgn, true);
  merge(copy.root, bench.study.root);
  await call("library.saveGame", { gameId, pgn: writeStudy(copy), ifMatch: version });
  notify(t("Saved in your library."));
  return gameId;
}

export async function saveReferenceGame(bench: Workbench, referenceId: string, side: string): Promise<void> {
  const saving = bench.isChanged ? saveWorkInCopy(bench, referenceId) : saveOwnCopy(referenceId);
  openCopy(bench, await saving, side);
}
