import { ApiError, call, locate, readReply, refusal } from "../../api/call";
import { t } from "../../words/words";

// A tablet asks before it saves, and needs the file until it has its answer.
const KEPT_MS = 10 * 60_000;

/** The page fetches it, since a plain link would never tell whether all of it came. */
async function fetchWhole(url: string): Promise<{ file: Blob; filename: string }> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw refusal(await readReply(response), response.status);
    const [, filename = ""] = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "") ?? [];
    return { file: await response.blob(), filename };
  } catch (error) {
    throw error instanceof ApiError
      ? error
      : new Error(t("The download did not finish, so nothing was saved."));
  }
}

/** Saves the backup of that name, or else a fresh one. Says whether it has now left the server's machine. */
export async function downloadBackup(name?: string): Promise<boolean> {
  const { url } = name ? locate("backup.get", { name }) : locate("backup.download", {});
  const { file, filename } = await fetchWhole(url);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
  return (await call("backup.received", { name })).hasLeft;
}
