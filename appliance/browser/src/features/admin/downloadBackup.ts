import { ApiError, call, locate, readReply, refusal } from "../../api/call";
import { saveFile } from "../../ui/sharing/saveFile";
import { t } from "../../words/words";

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
  saveFile(file, filename);
  return (await call("backup.received", { name })).hasLeft;
}
