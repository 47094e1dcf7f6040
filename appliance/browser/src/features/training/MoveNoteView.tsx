import type { Key } from "@lichess-org/chessground/types";
import type { MoveNote } from "../../api/operations.gen";
import type { Mark } from "../../board/marks";

/** They belong to the position after the move. */
export function marksOfNote(note?: MoveNote): Mark[] {
  return (note?.marks ?? []).map(({ brush, orig, dest }) => ({
    brush,
    orig: orig as Key,
    dest: dest as Key,
  }));
}

/** What an imported file says of a repertoire's move. */
export function MoveNoteView({ note }: { note?: MoveNote }) {
  if (!note?.words) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long note scrolls, also by keyboard
    <blockquote class="move-note" tabIndex={0}>
      {note.words}
    </blockquote>
  );
}
