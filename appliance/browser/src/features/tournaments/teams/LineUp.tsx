import { useId } from "preact/hooks";
import { sideName, t } from "../../../words/words";
import { upTo } from "../fields";
import type { Seat } from "./drafts";

interface LineUpProps {
  team: string;
  heading: string;
  seats: Seat[];
  isWhite: boolean[];
  suggestions: string[];
  onChange: (seats: Seat[]) => void;
}

/** The fields for one team's boards. */
export function LineUp({ team, heading, seats, isWhite, suggestions, onChange }: LineUpProps) {
  const listId = useId();
  const put = (first: number, texts: string[]) =>
    onChange(
      seats.map((seat, index) => {
        const text = texts[index - first];
        return text === undefined ? seat : { text };
      }),
    );

  /** A list fills this board and those below it. */
  function paste(first: number, event: ClipboardEvent): void {
    const lines = event.clipboardData?.getData("text").trim().split(/\r?\n/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    put(
      first,
      lines.map((line) => line.replace(/^\d+[.)\t]\s*/, "").replace(/\t/g, " ")),
    );
  }

  return (
    <>
      <strong class="clipped">{heading}</strong>
      {upTo(seats.length).map((board) => (
        <input
          key={board}
          type="text"
          list={listId}
          autocomplete="off"
          aria-label={t("{team}, board {board}", { team, board })}
          placeholder={`${board} · ${sideName(isWhite[board - 1] ? "white" : "black")}`}
          value={seats[board - 1]?.text}
          onInput={(event) => put(board - 1, [event.currentTarget.value])}
          onPaste={(event) => paste(board - 1, event)}
        />
      ))}
      <datalist id={listId}>
        {suggestions.map((name, index) => (
          <option key={index} value={name} />
        ))}
      </datalist>
    </>
  );
}
