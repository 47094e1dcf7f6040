import type { TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LegalMove } from "../rules/moves";
import { latest } from "../rules/timeline";
import { readTypedMove } from "../rules/typedMove";
import { Problem } from "../ui/states";
import type { GameView } from "./view";

interface Props {
  view: GameView;
  legal: LegalMove[];
  /** A phone has room for this only when asked. */
  isAskedFor: boolean;
  onMove: (move: LegalMove) => void;
}

export function MoveInput({ view, legal, isAskedFor, onMove }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  useLayoutEffect(() => {
    if (isAskedFor) input.current?.focus();
  }, [isAskedFor]);

  useLayoutEffect(() => setProblem(undefined), [view.timeline.length]);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = input.current?.value ?? "";
    if (!typed.trim()) return;
    const result =
      view.movable === view.turn
        ? readTypedMove(typed, latest(view.timeline).position, legal)
        : { problem: "It is not your turn yet." };
    setProblem(result.problem);
    if (result.move) {
      event.currentTarget.reset();
      onMove(result.move);
    } else input.current?.select();
  }

  return (
    <form class={`move-input ${isAskedFor ? "asked-for" : ""}`} onSubmit={submit}>
      <input
        ref={input}
        type="text"
        aria-label="Type a move"
        aria-invalid={Boolean(problem)}
        placeholder="Type a move, like e4 or Nf3"
        maxLength={30}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
        onInput={() => setProblem(undefined)}
      />
      <Problem text={problem} />
    </form>
  );
}
