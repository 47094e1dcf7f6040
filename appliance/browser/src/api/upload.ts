import { loadServerWords } from "../words/words";
import { locate, type Reply, type Request, refusal, unauthorizedReplies, unreachable } from "./call";
import { type Operations, routes } from "./operations.gen";

interface Listeners<Item> {
  onSent?: (bytes: number) => void;
  onItem: (item: Item) => void;
  /** Aborting ends the upload without an error. */
  signal?: AbortSignal;
}

/** Sends a file to an operation that answers with lines of JSON. Unlike `fetch`, it can tell how much has gone. */
export async function upload<Name extends keyof Operations>(
  name: Name,
  request: Request<Name>,
  file: Blob,
  { onSent, onItem, signal }: Listeners<Reply<Name>>,
): Promise<void> {
  await loadServerWords();
  if (signal?.aborted) return;
  const { url, headers } = locate(name, request, true);
  const exchange = new XMLHttpRequest();
  exchange.open(routes[name].method, url);
  for (const [header, value] of Object.entries(headers)) exchange.setRequestHeader(header, value);

  return new Promise((resolve, reject) => {
    let readUpTo = 0;

    function readLines(isComplete: boolean): void {
      const text = exchange.responseText;
      const end = isComplete ? text.length : text.lastIndexOf("\n") + 1;
      const lines = text.slice(readUpTo, end).split("\n").filter(Boolean);
      readUpTo = end;
      try {
        for (const item of lines.map((line) => JSON.parse(line))) {
          // A refusal that comes after the status has gone is the last line, with its message in `details`.
          if ("error" in item && "code" in item)
            reject(refusal({ message: item.details?.message, ...item }, exchange.status));
          else onItem(item);
        }
      } catch {
        reject(unreachable());
      }
    }

    exchange.upload.onprogress = ({ loaded }) => onSent?.(loaded);
    exchange.onprogress = () => exchange.status < 400 && readLines(false);
    exchange.onload = () => {
      if (exchange.status === 401) unauthorizedReplies.set(unauthorizedReplies.value + 1);
      readLines(true);
      resolve();
    };
    exchange.onerror = () => reject(unreachable());
    exchange.onabort = () => resolve();
    signal?.addEventListener("abort", () => exchange.abort());
    exchange.send(file);
  });
}
