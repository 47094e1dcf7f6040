import { call } from "../../../api/call";
import { navigate } from "../../../state/router";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";

/** Puts a reference game in the reader's library, unless it is there, and gives the copy's id. */
export async function saveOwnCopy(referenceId: string): Promise<string> {
  const { gameId, isNew } = await call("reference.copyGame", { gameId: referenceId });
  notify(isNew ? t("Saved in your library.") : t("This game was in your library already."));
  return gameId;
}

export async function reviewOwnCopy(referenceId: string, { replace = false } = {}): Promise<void> {
  navigate(`/review/${await saveOwnCopy(referenceId)}`, { replace });
}
