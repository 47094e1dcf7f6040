import { call, unlessMissing } from "../../api/call";
import type { ClassDetails, Member, PastQuestion } from "../../api/operations.gen";
import { MiniBoard } from "../../board/MiniBoard";
import { type Step, stepAfter, stepAt } from "../../rules/timeline";
import { ShowMore } from "../../ui/buttons";
import { Empty, Loaded } from "../../ui/feedback/states";
import { useLoad } from "../../ui/hooks/useLoad";
import { usePages } from "../../ui/hooks/usePages";
import { Page, type ScreenProps } from "../../ui/Page";
import { alphabetically, dated } from "../../words/formats";
import { shownMove, t } from "../../words/words";
import { NoTerm } from "../term/NoTerm";
import { TeachLink } from "./TeachLink";
import { type Choice, WhoChoseWhat } from "./WhoChoseWhat";

/** What the class was asked in its lessons, and how it answered. */
export default function QuestionsScreen({ id: classId }: ScreenProps) {
  const load = useLoad(() => unlessMissing(call("classes.get", { classId })), [classId]);
  const { value: group } = load;
  const title = t("Past questions");
  if (group === null || (group && group.part !== "coach")) return <NoTerm title={title} />;
  return (
    <Page title={title} actions={group && <TeachLink classId={classId} />}>
      <p class="subtitle">
        <a href={`/classes/${classId}`}>{group?.name ?? t("Back to the class")}</a>
      </p>
      <Loaded load={load}>{(loaded) => loaded && <Days group={loaded} />}</Loaded>
    </Page>
  );
}

function Days({ group: { classId, members } }: { group: ClassDetails }) {
  const load = usePages((cursor) => call("teaching.questions", { classId, cursor }), [classId]);
  const days = byDay(load.value?.flatMap(({ questions }) => questions) ?? []);
  if (load.value && days.size === 0)
    return <Empty icon="chat">{t("Ask the class in a lesson, and its answers are kept here.")}</Empty>;
  return (
    <Loaded load={load}>
      {() => (
        <>
          {[...days].map(([day, questions]) => (
            <section key={day} class="stack">
              <h2>{day}</h2>
              <ul class="past-questions">
                {questions.map((question) => (
                  <Asked key={question.questionId} question={question} members={members} />
                ))}
              </ul>
            </section>
          ))}
          <ShowMore onClick={load.showMore} />
        </>
      )}
    </Loaded>
  );
}

function byDay(questions: PastQuestion[]): Map<string, PastQuestion[]> {
  const days = new Map<string, PastQuestion[]>();
  for (const question of questions) {
    const day = dated(question.askedAt, { dateStyle: "full" });
    days.set(day, [...(days.get(day) ?? []), question]);
  }
  return days;
}

function Asked({ question, members }: { question: PastQuestion; members: Member[] }) {
  const { fen, right, answers, askedAt } = question;
  const step = stepAt(fen);
  const given = Object.values(answers);
  const found = given.filter((move) => right.includes(move)).length;
  const moves = right.map((move) => shownMove(sanOf(step, move)));
  const side = step.position.turn;
  return (
    <li class="card">
      <MiniBoard fen={fen} orientation={side} lastMove={right[0]} />
      <div>
        <p class="hint">
          {dated(askedAt, { timeStyle: "short" })} · {t("{side, side} to move", { side })}
        </p>
        {moves.length > 0 && (
          <p>
            <strong>{t("The answer is {moves, or}.", { moves })}</strong>
          </p>
        )}
        <p>
          {moves.length > 0 && given.length > 0
            ? t("Right answers: {found, number} of {total, number}", { found, total: given.length })
            : t("{count, plural, one {# answer} other {# answers}}", { count: given.length })}
        </p>
      </div>
      {given.length > 0 && <WhoChoseWhat choices={choicesIn(question, step, members)} />}
    </li>
  );
}

/** The commonest first. */
function choicesIn({ answers }: PastQuestion, step: Step, members: Member[]): Choice[] {
  const whoChose = (move: string) =>
    members.filter(({ userId }) => answers[userId] === move).map(({ realName }) => realName);
  return [...new Set(Object.values(answers))]
    .map((move) => ({ move, san: sanOf(step, move), names: whoChose(move).sort(alphabetically) }))
    .sort((one, other) => other.names.length - one.names.length);
}

function sanOf(step: Step, move: string): string {
  return stepAfter(step, move).played?.san ?? move;
}
