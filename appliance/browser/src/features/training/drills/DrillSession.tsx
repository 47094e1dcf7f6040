import { useState } from "preact/hooks";
import { call, hasCode } from "../../../api/call";
import type { DrillCard, DrillMarking, DrillQueue, MoveNote } from "../../../api/operations.gen";
import { IconButton } from "../../../ui/buttons";
import { notify } from "../../../ui/feedback/Toast";
import { t } from "../../../words/words";
import { MoveNoteView, marksOfNote } from "../MoveNoteView";
import { TaskView } from "../tasks/TaskView";
import { type Examiner, type Progress, progressAfter, type Result } from "../tasks/task";
import { CardMenu, sourceOf } from "./CardMenu";

interface Turn extends Progress {
  card: DrillCard;
  /** A card that was missed comes once more at the end, as practice. */
  isRepeat?: boolean;
  dueInDays?: number;
  note?: MoveNote;
}

export interface Session {
  isPractice: boolean;
  turns: Turn[];
  index: number;
}

interface Props {
  session: Session;
  leaveTo: string;
  onChange: (session: Session) => void;
}

export function sessionOf({ cards, practice }: DrillQueue): Session {
  return { isPractice: practice, turns: cards.map((card) => ({ card })), index: 0 };
}

export function isOver({ turns, index }: Session): boolean {
  return index >= turns.length;
}

export function resultsOf({ turns }: Session): Result[] {
  return turns.flatMap(({ result, isRepeat }) => (result && !isRepeat ? [result] : []));
}

function afterMarking(session: Session, turn: Turn, marking: DrillMarking): Session {
  const marked = { ...turn, ...progressAfter(turn, marking) };
  if (marking.recall) marked.dueInDays = marking.dueInDays;
  if (marking.note) marked.note = marking.note;
  const turns = session.turns.map((other) => (other === turn ? marked : other));
  const isMissed = marked.result && marked.result !== "clean" && !turn.isRepeat;
  return { ...session, turns: isMissed ? [...turns, { card: turn.card, isRepeat: true }] : turns };
}

function comesBack(days?: number): string | undefined {
  if (days === undefined) return undefined;
  return t("{days, plural, =1 {It comes back tomorrow.} other {It comes back in # days.}}", {
    days,
    context: "a drill card",
  });
}

export function DrillSession({ session, leaveTo, onChange }: Props) {
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { isPractice, turns, index } = session;
  const turn = turns[index] as Turn;
  const { card, isRepeat } = turn;
  const request = { cardId: card.cardId, practice: isPractice || Boolean(isRepeat) };
  const source = sourceOf(card);

  function dropCard(): void {
    onChange({
      ...session,
      turns: turns.filter((other, at) => at < index || other.card.cardId !== card.cardId),
    });
  }

  async function noted(reply: Promise<DrillMarking>): Promise<DrillMarking> {
    try {
      const marking = await reply;
      onChange(afterMarking(session, turn, marking));
      return marking;
    } catch (error) {
      // A session that was left and taken up again may hold a card that has gone since.
      if (hasCode(error, "NOT_FOUND")) {
        notify(t("That card is no longer in your drills."));
        dropCard();
      }
      throw error;
    }
  }

  const examiner: Examiner = {
    answer: (move, moves, thinkMs) => noted(call("training.answer", { ...request, move, moves, thinkMs })),
    hint: (moves) => noted(call("training.hint", { ...request, moves })),
    reveal: (moves) => noted(call("training.reveal", { ...request, moves })),
  };
  const menu = (
    <IconButton
      icon="more"
      label={t("This card", { context: "a drill card" })}
      onClick={() => setMenuOpen(true)}
    />
  );
  return (
    <>
      <TaskView
        key={`${index} ${card.cardId}`}
        title={
          isPractice
            ? t("Practice", { context: "noun: drills that do not count" })
            : t("Drill", { context: "noun: a round of cards" })
        }
        task={card}
        examiner={examiner}
        results={turns.map(({ result }) => result)}
        index={index}
        leaveTo={leaveTo}
        afterword={comesBack(turn.dueInDays)}
        aside={
          source && (
            <a class="button" href={source}>
              {t("See the game")}
            </a>
          )
        }
        menu={menu}
        ending={turn.ending}
        onNext={() => onChange({ ...session, index: index + 1 })}
        marks={(go) => (go.isDone ? marksOfNote(turn.note) : [])}
      >
        <MoveNoteView note={turn.note} />
      </TaskView>
      {isMenuOpen && <CardMenu card={card} onChanged={dropCard} onClose={() => setMenuOpen(false)} />}
    </>
  );
}
