import { call } from "../../../api/call";
import type { ClassQuestion, CoachsLesson } from "../../../api/operations.gen";
import { type Step, stepAfter } from "../../../rules/timeline";
import { useKeptState } from "../../../state/useKeptState";
import { Check } from "../../../ui/forms/Check";
import { say, shownMove, t } from "../../../words/words";
import { rightMoves } from "../onShow";
import { WhoChoseWhat } from "../WhoChoseWhat";
import type { Lectern } from "./useLectern";

interface Marking {
  right: string[];
  toggle: (move: string) => void;
}

/** Which moves count as right: the chapter's, until the coach says otherwise. Before the reveal, only here. */
export function useMarking({ view: { question }, classId, act }: Lectern): Marking {
  const [marked, setMarked] = useKeptState("right", { questionId: "", right: [] as string[] });
  if (!question) return { right: [], toggle: () => {} };

  const { questionId, isRevealed } = question;
  const right = !isRevealed && marked.questionId === questionId ? marked.right : rightMoves(question);
  function toggle(move: string): void {
    const changed = {
      questionId,
      right: right.includes(move) ? right.filter((each) => each !== move) : [...right, move],
    };
    if (isRevealed) act(() => call("teaching.reveal", { classId, ...changed }));
    else setMarked(changed);
  }
  return { right, toggle };
}

interface Props {
  view: CoachsLesson;
  question: ClassQuestion;
  step: Step;
  marking: Marking;
}

/** The answers as they arrive. */
export function Answers({ view: { counts = [], pupils = [] }, question, step, marking }: Props) {
  const answered = pupils.filter(({ answer }) => answer).length;
  const waiting = pupils.filter(({ answer, isHere }) => !answer && isHere).map(({ name }) => name);
  const away = pupils.filter(({ answer, isHere }) => !answer && !isHere).map(({ name }) => name);
  const total = answered + waiting.length;
  const unchosen = marking.right
    .filter((move) => !counts.some((count) => count.move === move))
    .map((move) => ({ move, san: stepAfter(step, move).played?.san ?? "", count: 0 }));
  const whoChose = (move: string) => pupils.filter(({ answer }) => answer === move).map(({ name }) => name);

  return (
    <section
      class="class-answers"
      aria-label={t("Answers", { context: "heading: the moves that pupils chose" })}
    >
      <p>
        <strong role="status">{t("{answered} of {total} answered.", { answered, total })}</strong>{" "}
        {waiting.length > 0 && t("No answer from {names, list}.", { names: waiting })}
      </p>
      <ul>
        {[...counts, ...unchosen].map(({ move, san, count }) => (
          <li key={move} class={marking.right.includes(move) ? "" : "other"}>
            <Check isChecked={marking.right.includes(move)} onChange={() => marking.toggle(move)}>
              {shownMove(san)}
            </Check>
            <div class="progress-track">
              <span style={{ width: `${(100 * count) / Math.max(1, total)}%` }} />
            </div>
            <strong>{count}</strong>
          </li>
        ))}
      </ul>
      {question.prompt && <p class="teachers-note">{say(question.prompt)}</p>}
      <p class="hint">
        {question.isRevealed
          ? t("The ticked moves count as right.")
          : t("The ticked moves count as right. To add one, tick it or play it on your board.")}
      </p>
      {(answered > 0 || away.length > 0) && (
        <WhoChoseWhat choices={counts.map(({ move, san }) => ({ move, san, names: whoChose(move) }))}>
          {away.length > 0 && <p class="muted">{t("Not here: {names, list}", { names: away })}</p>}
        </WhoChoseWhat>
      )}
    </section>
  );
}
