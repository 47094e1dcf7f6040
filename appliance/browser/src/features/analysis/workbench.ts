import type { Color } from "chessops/types";
import { useMemo, useReducer } from "preact/hooks";
import type { Message, SharedNotes } from "../../api/operations.gen";
import { preference } from "../../state/preference";
import { Store } from "../../state/store";
import { keptWithThisStep } from "../../state/useKeptState";
import { readStudy, type Study, writeStudy } from "./moves/pgn";
import { lineFrom, lineTo, type MoveNode, merge, nodeAt, overlay, play } from "./moves/tree";

/** What the board was opened on. */
export interface Source {
  /** Tells its draft from that of anything else, or of anyone else. */
  key: string;
  pgn: string;
  gameId?: string;
  version?: number;
  maySave?: boolean;
  mayChangeMoves?: boolean;
  /** What is tried on it is forgotten when it is left. */
  isScratch?: boolean;
  /** Its main line is a game's record, and stays as it is. */
  isGame?: boolean;
  /** It is nobody's, so saving makes a copy. */
  isReference?: boolean;
  /** Other people's, which are laid over `pgn`. */
  sharedNotes?: SharedNotes[];
  /** The collections whose readers get what is saved. */
  sharedIn?: string[];
  /** How a game that was played here ended. Its PGN has this in English, as the last comment. */
  ending?: Message;
  ply?: number;
  side?: Color;
}

interface Snapshot {
  pgn: string;
  moves: string[];
}

/** Unsaved work, and the stored version that it started from. */
interface Draft extends Snapshot {
  version?: number;
  savedPgn?: string;
}

const MOST_UNDOS = 100;

function mainLineOf({ root }: Study): string {
  return lineFrom(root)
    .map(({ san }) => san)
    .join(" ");
}

/** A study being worked on. Until it is saved, the tab keeps it through reloads and visits to other pages. */
export class Workbench {
  study: Study;
  node: MoveNode;
  pgn: string;
  version?: number;
  private savedPgn: string;
  private readonly undos: Snapshot[] = [];
  private lastEdit?: { node: MoveNode; kind?: string };
  private readonly draft: Store<string>;
  /** The moves that lead to the position on the board, which is no change to the work. */
  private readonly place = keptWithThisStep("moves");

  constructor(
    readonly source: Source,
    private readonly redraw: () => void,
  ) {
    this.study = this.read(source.pgn);
    this.pgn = this.savedPgn = writeStudy(this.study);
    this.version = source.version;
    this.node = this.study.root;
    this.draft = source.isScratch
      ? new Store("")
      : preference(`analysis.${source.key}`, "", () => sessionStorage);
    if (this.draft.value) {
      const draft: Draft = JSON.parse(this.draft.value);
      const movesNow = mainLineOf(this.study);
      this.restore(draft);
      // The game may have gone on since.
      if (source.isGame && mainLineOf(this.study) !== movesNow && this.startsLike(source.pgn))
        this.addToSaved();
      // If only the names or the result were corrected, there is nothing to choose between.
      if (this.withSavedTags(draft.savedPgn ?? "") !== this.savedPgn) this.version = draft.version;
    }
    if (this.place.value) {
      this.node = nodeAt(this.study.root, JSON.parse(this.place.value));
    } else if (source.ply !== undefined) {
      const line = [this.study.root, ...lineFrom(this.study.root)];
      this.node = line[Math.min(source.ply, line.length - 1)] ?? this.node;
    }
  }

  get isChanged(): boolean {
    return this.pgn !== this.savedPgn;
  }

  /** A reference game, or a position that has only been set up, is worth saving as it is. */
  get canSave(): boolean {
    const { gameId, isGame, isReference = false } = this.source;
    return this.isChanged || isReference || (!gameId && !isGame && this.study.tags.has("FEN"));
  }

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  goTo(node: MoveNode): void {
    this.node = node;
    this.keep();
  }

  /** Makes a change, which returns the move to show next. A run of one `kind` is undone as one. */
  edit(change: (node: MoveNode) => MoveNode, kind?: string): void {
    const before = this.snapshot();
    const continuesRun = kind && this.lastEdit?.kind === kind && this.lastEdit.node === this.node;
    this.lastEdit = { node: this.node, kind };
    this.node = change(this.node);
    this.pgn = writeStudy(this.study);
    if (this.pgn !== before.pgn && !continuesRun) this.undos.push(before);
    if (this.undos.length > MOST_UNDOS) this.undos.shift();
    this.keep();
  }

  play(moves: string[]): void {
    this.edit((node) => moves.reduce(play, node));
  }

  /** Changes the notes of the move on the board. */
  annotate(notes: Partial<Pick<MoveNode, "comment" | "nags" | "shapes">>, kind?: string): void {
    this.edit((node) => Object.assign(node, notes), kind);
  }

  undo(): void {
    const last = this.undos.pop();
    if (last) this.restore(last);
    this.lastEdit = undefined;
    this.keep();
  }

  /** Goes back to what is stored. This too can be undone. */
  revert(): void {
    this.edit(() => this.restore({ ...this.snapshot(), pgn: this.savedPgn }));
  }

  /** Takes note of what the server now holds, and leaves the work as it is. */
  rebase(pgn: string, version?: number): void {
    const saved = this.read(pgn);
    this.savedPgn = writeStudy(saved);
    this.version = version;
    if (this.startsLike(pgn)) this.study.tags = saved.tags;
    this.pgn = writeStudy(this.study);
    this.keep();
  }

  /** Adds the work to what is stored, so that both are there. */
  combine(): void {
    this.edit(() => this.addToSaved());
  }

  startsLike(pgn: string): boolean {
    return this.read(pgn).root.step.fen === this.study.root.step.fen;
  }

  private addToSaved(): MoveNode {
    const saved = this.read(this.savedPgn);
    merge(saved.root, this.study.root);
    return this.restore({ ...this.snapshot(), pgn: writeStudy(saved) });
  }

  private read(pgn: string): Study {
    const { isGame = false, sharedNotes = [] } = this.source;
    const study = readStudy(pgn, isGame);
    for (const theirs of sharedNotes) overlay(study.root, readStudy(theirs.pgn, isGame).root, theirs.author);
    return study;
  }

  /** The board never changes names or a result, so earlier work must not bring back earlier ones. */
  private withSavedTags(pgn: string): string {
    const [work, saved] = [this.read(pgn), this.read(this.savedPgn)];
    return work.root.step.fen === saved.root.step.fen ? writeStudy({ ...work, tags: saved.tags }) : pgn;
  }

  private snapshot(): Snapshot {
    return { pgn: this.pgn, moves: lineTo(this.node).map(({ san }) => san) };
  }

  private restore({ pgn, moves }: Snapshot): MoveNode {
    this.pgn = this.withSavedTags(pgn);
    this.study = this.read(this.pgn);
    this.node = nodeAt(this.study.root, moves);
    return this.node;
  }

  private keep(): void {
    const draft: Draft = { ...this.snapshot(), version: this.version, savedPgn: this.savedPgn };
    this.draft.set(this.isChanged ? JSON.stringify(draft) : "");
    this.place.set(JSON.stringify(draft.moves));
    this.redraw();
  }
}

export function useWorkbench(source: Source): Workbench {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return useMemo(() => new Workbench(source, () => redraw(undefined)), [source]);
}
