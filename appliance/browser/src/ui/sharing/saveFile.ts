// A tablet asks before it saves, and needs the file until it has its answer.
const KEPT_MS = 10 * 60_000;

export function saveFile(file: Blob, filename: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
