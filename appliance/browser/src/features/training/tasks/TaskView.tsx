import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardLayout } from "../../../board/layout/BoardLayout";
import { MoveInput } from "../../../board/layout/MoveInput";
import type { Mark } from "../../../board/marks";
import { PlayBoard } from "../../../board/PlayBoard";
import { lastOf } from "../../../rules/lists";
import { Problem } from "../../../ui/feedback/states";
import { Icon, type IconName } from "../../../ui/Icon";
import { Tool } from "../../../ui/Tool";
import { say, t } from "../../../words/words";
import { stepIn } from "./positions";
import type { Examiner, Marking, Result, Task } from "./task";
import { type Go, useTask } from "./useTask";

const LOOKS: Record<Marking["outcome"] | "close", { headline: string; icon: IconName }> = {
  right: { headline: t("Well done!"), icon: "check" },
  more: { headline: t("Keep going", { context: "the moves so far are right" }), icon: "check" },
  failed: { headline: t("Not this time", { context: "an attempt has failed" }), icon: "refresh" },
  wrong: { headline: t("Not quite. Try again"), icon: "refresh" },
  close: { headline: t("Close! Try again", { context: "nearly right" }), icon: "refresh" },
  other: { headline: t("Good, but try another", { context: "a move" }), icon: "refresh" },
  hinted: { headline: t("Here is a hint"), icon: "bulb" },
  shown: { headline: t("Remember this one", { context: "a move" }), icon: "eye" },
};
const TAKE_BACK = t("Take back");
const RESULT_WORDS = {
  clean: t("right", { context: "how a puzzle went" }),
  helped: t("right with help", { context: "how a puzzle went" }),
  shown: t("not solved", { context: "how a puzzle went" }),
  open: t("to do", { context: "a puzzle" }),
};

interface Props {
  title: string;
  task: Task;
  examiner: Examiner;
  /** One for each task of the session. */
  results?: (Result | undefined)[];
  index?: number;
  /** Stands at the top where there are no `results`. */
  heading?: ComponentChildren | ((go: Go) => ComponentChildren);
  leaveTo: string;
  /** A last line under the answer. */
  afterword?: string;
  /** Stands beside the Next button. */
  aside?: ComponentChildren;
  /** Stands beside the progress. */
  menu?: ComponentChildren;
  /** For a task that was done before the page was left. */
  ending?: Marking;
  /** Stands under the words. */
  children?: ComponentChildren | ((go: Go) => ComponentChildren);
  /** More to draw on the board. */
  marks?: (go: Go) => Mark[];
  /** More classes. */
  look?: string;
  /** Offers to go back to the start. */
  canRestart?: boolean;
  /** It offers no hint, and after a failure it goes on instead of starting again. */
  hasOneTry?: boolean;
  canTakeBack?: boolean;
  nextLabel?: string;
  onNext: () => void;
  onSkip?: () => void;
}

/** One task, on a board. Give it a new key for each. */
export function TaskView(props: Props) {
  const { task, results, index = 0 } = props;
  const go = useTask(task, props.examiner, props.ending);
  const [isTyping, setTyping] = useState(false);
  const next = useRef<HTMLButtonElement>(null);
  const turn = go.side;
  const isChess960 = task.variant === "chess960";
  const outcome = go.marking?.isClose ? "close" : go.marking?.outcome;
  const look = outcome && LOOKS[outcome];
  const line = go.marking?.answer?.line ?? [];
  const goesFurther = line.length > 1 && lastOf(line) !== stepIn(task, go.moves).played?.san;

  useLayoutEffect(() => next.current?.focus({ preventScroll: true }), [go.isDone, go.hasFailed]);

  function skip(): void {
    go.restart();
    props.onSkip?.();
  }

  const board = (
    <PlayBoard
      step={go.step}
      orientation={turn}
      isChess960={isChess960}
      legal={go.legal}
      marks={[...go.marks, ...(props.marks?.(go) ?? [])]}
      onMove={go.canMove ? go.play : undefined}
    />
  );
  return (
    <BoardLayout title={props.title} look={props.look} board={board}>
      <div class="session-bar">
        <a class="icon-button" href={props.leaveTo} aria-label={t("Stop for now")}>
          <Icon name="close" />
        </a>
        {results ? (
          <>
            <Beads results={results} index={index} />
            <span class="hint" aria-hidden="true">
              {t("{number} of {total}", { number: index + 1, total: results.length })}
            </span>
          </>
        ) : (
          <div class="session-heading">
            {typeof props.heading === "function" ? props.heading(go) : props.heading}
          </div>
        )}
        {props.menu}
      </div>
      <div class={`task-words ${outcome ?? ""}`} role="status" aria-busy={go.isWaiting}>
        <span class={`task-sign ${look ? "" : turn}`}>
          <Icon name={look?.icon ?? "rook"} />
        </span>
        <div>
          <strong>{look?.headline ?? t("{side, side} to move", { side: turn })}</strong>
          <p>{say(go.marking?.message ?? go.prompt)}</p>
          {look && !go.hasFailed && <p class="hint">{go.isDone ? props.afterword : say(go.prompt)}</p>}
        </div>
      </div>
      {goesFurther && (
        <p class="task-line hint">{t("Play might go: {moves, move}", { moves: line.join(" ") })}</p>
      )}
      {typeof props.children === "function" ? props.children(go) : props.children}
      <Problem text={go.problem} />
      {!go.isDone && !go.hasFailed && (
        <MoveInput
          step={go.placeStep}
          legal={go.legal}
          isChess960={isChess960}
          refusal={go.isWaiting ? t("Wait a moment.") : undefined}
          isAskedFor={isTyping}
          onMove={go.play}
        />
      )}
      <div class="layout-bar">
        {go.hasFailed && !props.hasOneTry ? (
          <div class="button-row task-next">
            {props.canTakeBack && (
              <button type="button" class="button" onClick={go.takeBack}>
                <Icon name="undo" />
                {TAKE_BACK}
              </button>
            )}
            <button ref={next} type="button" class="button primary" onClick={go.restart}>
              <Icon name="refresh" />
              {t("Try again")}
            </button>
          </div>
        ) : go.isDone || go.hasFailed ? (
          <div class="button-row task-next">
            {props.aside}
            <button ref={next} type="button" class="button primary" onClick={props.onNext}>
              {props.nextLabel ??
                (!results || results.includes(undefined, index + 1)
                  ? t("Next", { context: "button: the next puzzle" })
                  : t("Finish", { context: "button: end a round of puzzles" }))}
              <Icon name="next" />
            </button>
          </div>
        ) : (
          <div class="toolbar">
            {!props.hasOneTry && (
              <Tool
                icon="bulb"
                label={t("Hint", { context: "button: get help with a move" })}
                isDisabled={go.hasHint}
                onPress={go.hint}
              />
            )}
            {props.examiner.reveal && (
              <Tool
                icon="eye"
                label={t("Show me", { context: "short button: show the answer" })}
                onPress={go.reveal}
              />
            )}
            {props.canTakeBack && (
              <Tool
                icon="undo"
                label={TAKE_BACK}
                isDisabled={go.moves.length === 0 || go.isWaiting}
                onPress={go.takeBack}
              />
            )}
            {props.canRestart && (
              <Tool
                icon="refresh"
                label={t("Restart", { context: "short button: back to a task's first position" })}
                isDisabled={go.moves.length === 0 || go.isWaiting}
                onPress={go.restart}
              />
            )}
            <Tool
              icon="keyboard"
              label={t("Type", { context: "short button: type a move" })}
              onPress={() => setTyping(true)}
            />
            {props.onSkip && (
              <Tool
                icon="next"
                label={t("Skip", { context: "short button: leave a puzzle for later" })}
                isDisabled={go.isWaiting}
                onPress={skip}
              />
            )}
          </div>
        )}
      </div>
    </BoardLayout>
  );
}

/** How far the session has come, and how each task went. */
export function Beads({ results, index }: { results: (Result | undefined)[]; index?: number }) {
  const told = results.map((result) => RESULT_WORDS[result ?? "open"]).join(", ");
  const label =
    index === undefined
      ? told
      : t("{number} of {total}: {results}", { number: index + 1, total: results.length, results: told });
  return (
    <div class="beads" role="img" aria-label={label}>
      {results.map((result, at) => (
        <span key={at} class={`${result ?? ""} ${at === index ? "current" : ""}`} />
      ))}
    </div>
  );
}
