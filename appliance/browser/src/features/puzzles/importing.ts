import type { Reply } from "../../api/call";
import { explain } from "../../api/explain";
import { upload } from "../../api/upload";
import { Store } from "../../state/store";

const LONGEST_NAME = 255;

export interface PuzzleImport {
  file: File;
  sentBytes: number;
  /** The server's latest word. */
  account?: Reply<"puzzles.import">;
  problem?: string;
  isOver?: boolean;
  /** Hanging up stops the server too. */
  stop: () => void;
}

/** It lives outside the screen, so that the admin can look at other pages meanwhile. */
export const latestImport = new Store<PuzzleImport | undefined>(undefined);

addEventListener("beforeunload", (event) => {
  if (latestImport.value && !latestImport.value.isOver) event.preventDefault();
});

export async function importPuzzles(file: File): Promise<void> {
  const line = new AbortController();
  let state: PuzzleImport = { file, sentBytes: 0, stop: () => line.abort() };
  function note(news: Partial<PuzzleImport>): void {
    state = { ...state, ...news };
    latestImport.set(state);
  }

  note({});
  try {
    await upload("puzzles.import", { name: file.name.slice(0, LONGEST_NAME) }, file, {
      onSent: (sentBytes) => note({ sentBytes }),
      onItem: (account) => note({ account }),
      signal: line.signal,
    });
    note({ isOver: true });
  } catch (error) {
    note({ isOver: true, problem: explain(error) });
  }
}
