import type { TargetedKeyboardEvent } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { legalMoves } from "../../../rules/moves";
import { type Step, stepAfter } from "../../../rules/timeline";
import { Problem } from "../../../ui/feedback/states";
import { useWindowEvent } from "../../../ui/hooks/useWindowEvent";
import { STANDARD_LETTERS } from "../../../words/translator";
import { shownMove, t } from "../../../words/words";
import { complete, completions, movesIn } from "./completion";
import { useTypedLetters } from "./letters";

const MOST_OFFERED = 6;
const FOREIGN_PIECE = /^[ACDFLSTlst]x?[a-h]x?[a-h]?[1-8]/;
const CHOOSE_LETTERS = t("For piece letters in another language, press the pencil.");
const STEPS_BY_KEY: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface Props {
  step: Step;
  isChess960: boolean;
  /** The move's number, such as "12…". */
  number: string;
  placeholder: string;
  onMoves: (sans: string[]) => void;
}

/** Plays the typed moves until one cannot be played. */
function read(text: string, from: Step, isChess960: boolean, letters: string[]) {
  const typed = movesIn(text);
  const sans: string[] = [];
  let step = from;
  for (const word of typed) {
    const legal = legalMoves(step.position, isChess960);
    const { move, problem } = complete(word, step.position, legal, letters);
    if (!move) {
      const isForeign = FOREIGN_PIECE.test(word) && !letters.includes(word.charAt(0).toUpperCase());
      const reason = t("{typed}: {problem}", { typed: word, problem: isForeign ? CHOOSE_LETTERS : problem });
      return { sans, rest: typed.slice(sans.length), problem: reason, fen: step.fen };
    }
    sans.push(move.san);
    step = stepAfter(step, move.uci);
  }
  return { sans, rest: [], fen: step.fen };
}

/** Takes a move at each space or Enter, or many that are pasted, and offers the legal ones that fit so far. */
export function MoveBox({ step, isChess960, number, placeholder, onMoves }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState(-1);
  const [problem, setProblem] = useState<{ text: string; fen: string }>();
  const legal = useMemo(() => legalMoves(step.position, isChess960), [step.fen, isChess960]);
  const letters = useTypedLetters();
  const offered = completions(text, legal, letters).slice(0, MOST_OFFERED);
  const shownProblem = problem?.fen === step.fen ? problem.text : undefined;

  // On a phone, the keyboard would cover the board.
  useLayoutEffect(() => {
    if (matchMedia("(hover: hover)").matches) input.current?.focus({ preventScroll: true });
  }, []);

  // A closed dialog or Tab leaves the focus on a button, which the space after a typed move would press.
  useWindowEvent("keydown", (event) => {
    const isElsewhere =
      event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (/^\w$/.test(event.key) && !isElsewhere && !hasModifier) input.current?.focus({ preventScroll: true });
  });

  /** An offered move wins over what was typed. */
  function enter(typed: string, offer = offered[chosen]?.san): void {
    const { sans, rest, problem, fen } = offer
      ? read(offer, step, isChess960, [...STANDARD_LETTERS])
      : read(typed, step, isChess960, letters);
    setText(rest.join(" "));
    setChosen(-1);
    setProblem(problem ? { text: problem, fen } : undefined);
    // The state may not have changed, and the next key must find the box already emptied.
    if (input.current) input.current.value = rest.join(" ");
    if (rest.length === 1) input.current?.select();
    if (sans.length > 0) onMoves(sans);
  }

  function type(typed: string): void {
    setText(typed);
    setChosen(-1);
    setProblem(undefined);
    if (/\s$/.test(typed)) enter(typed);
  }

  function choose(event: TargetedKeyboardEvent<HTMLInputElement>): void {
    const move = STEPS_BY_KEY[event.key];
    if (event.key === "Escape") type("");
    if (!move || offered.length === 0) return;
    event.preventDefault();
    setChosen(Math.max(-1, Math.min(chosen + move, offered.length - 1)));
  }

  return (
    <form
      class={`move-box ${shownProblem ? "with-problem" : ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        enter(input.current?.value ?? "");
      }}
    >
      <label class="move-box-field">
        <span aria-hidden="true">{number}</span>
        <input
          ref={input}
          type="text"
          role="combobox"
          aria-label={t("Type a move")}
          aria-expanded={offered.length > 0}
          aria-controls={listId}
          aria-activedescendant={chosen < 0 ? undefined : `${listId}-${chosen}`}
          aria-invalid={Boolean(shownProblem)}
          placeholder={placeholder}
          value={text}
          autocomplete="off"
          autocapitalize="none"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="next"
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={choose}
        />
      </label>
      <div
        id={listId}
        class="completions"
        role="listbox"
        aria-label={t("Moves that fit")}
        hidden={offered.length === 0}
      >
        {offered.map(({ san }, index) => (
          <button
            key={san}
            id={`${listId}-${index}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={index === chosen || offered.length === 1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => enter(text, san)}
          >
            {shownMove(san)}
          </button>
        ))}
      </div>
      <Problem text={shownProblem} />
    </form>
  );
}
