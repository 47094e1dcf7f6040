import type { HomeworkMarking, Message } from "../../../api/operations.gen";

/** What all markings share. */
export type Marking = Omit<HomeworkMarking, "result">;
export type FreeBoard = NonNullable<Marking["board"]>;

export interface Task {
  fen: string;
  variant: "standard" | "chess960";
  promptMessage: Message;
  lastMove?: string;
  /** The mistake that was made here. */
  played?: string;
  /** Only for a board that needs no kings. */
  board?: FreeBoard;
}

/** The server's side of a task. Only it knows the answer. Each call sends on the `moves` so far. */
export interface Examiner {
  answer: (move: string, moves: string[], thinkMs: number) => Promise<Marking>;
  hint: (moves: string[]) => Promise<Marking>;
  /** Without it, there is no giving up. */
  reveal?: (moves: string[]) => Promise<Marking>;
}

/** Right at once, right in the end, or given up. */
export type Result = "clean" | "helped" | "shown";

/** How a task has gone so far. A session keeps this, so that a reload does not forget a miss. */
export interface Progress {
  hasSlipped?: boolean;
  result?: Result;
  /** The marking that solved it or showed the answer. */
  ending?: Marking;
}

export function progressAfter({ hasSlipped }: Progress, marking: Marking): Progress {
  if (marking.outcome === "shown") return { result: "shown", ending: marking };
  if (marking.outcome === "right") return { result: hasSlipped ? "helped" : "clean", ending: marking };
  return { hasSlipped: hasSlipped || !["other", "more"].includes(marking.outcome) };
}
