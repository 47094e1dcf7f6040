import type { TargetedSubmitEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type LegalMove, legalMoves } from "../../rules/moves";
import type { Step } from "../../rules/timeline";
import { readTypedMove } from "../../rules/typedMove";
import { Problem } from "../../ui/feedback/states";
import { t } from "../../words/words";

interface Props {
  step: Step;
  isChess960?: boolean;
  /** The moves that may be played, where the rules of chess do not say. */
  legal?: LegalMove[];
  /** Why no move can be made just now. */
  refusal?: string;
  /** A phone has room for this only when asked. Asking puts the focus in it. */
  isAskedFor?: boolean;
  onMove: (move: LegalMove) => void;
}

export function MoveInput({ step, isChess960 = false, legal, refusal, isAskedFor, onMove }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();

  useLayoutEffect(() => {
    if (isAskedFor) input.current?.focus();
  }, [isAskedFor]);

  useLayoutEffect(() => setProblem(undefined), [step.fen]);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = input.current?.value ?? "";
    if (!typed.trim()) return;
    const result = refusal
      ? { problem: refusal }
      : readTypedMove(typed, step.position, legal ?? legalMoves(step.position, isChess960));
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
        aria-label={t("Type a move")}
        aria-invalid={Boolean(problem)}
        placeholder={t("Type a move, like e4 or {move, move}", { move: "Nf3" })}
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
