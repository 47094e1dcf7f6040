import { useState } from "preact/hooks";
import { call } from "../api/call";
import type { DrillCard, DrillMarking, DrillQueue } from "../api/operations.gen";
import { Icon } from "../ui/Icon";
import { count } from "../ui/words";
import { CardMenu, sourceOf } from "./CardMenu";
import { PuzzleDesk } from "./PuzzleDesk";
import type { Examiner, Result } from "./usePuzzle";

interface Turn {
  card: DrillCard;
  /** A card that was missed comes once more at the end, as practice. */
  isRepeat?: boolean;
  result?: Result;
  dueInDays?: number;
}

interface Props {
  queue: DrillQueue;
  leaveTo: string;
  onFinished: (results: Result[]) => void;
}

function comesBack(days?: number): string | undefined {
  if (days === undefined) return undefined;
  return days === 1 ? "It comes back tomorrow." : `It comes back in ${count(days, "day")}.`;
}

export function DrillSession({ queue, leaveTo, onFinished }: Props) {
  const [turns, setTurns] = useState<Turn[]>(queue.cards.map((card) => ({ card })));
  const [index, setIndex] = useState(0);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const turn = turns[index];
  if (!turn) return null;
  const { card, isRepeat } = turn;
  const request = { cardId: card.cardId, practice: queue.practice || Boolean(isRepeat) };
  const source = sourceOf(card);

  function note(news: Partial<Turn>): void {
    setTurns((all) => all.map((other, at) => (at === index ? { ...other, ...news } : other)));
  }

  function noteSchedule(marking: DrillMarking): DrillMarking {
    if (marking.recall) note({ dueInDays: marking.dueInDays });
    return marking;
  }

  function finishTurn(result: Result): void {
    note({ result });
    if (result !== "clean" && !isRepeat) setTurns((all) => [...all, { card, isRepeat: true }]);
  }

  function goTo(next: number, remaining: Turn[]): void {
    setTurns(remaining);
    setIndex(next);
    if (next < remaining.length) return;
    onFinished(remaining.flatMap((done) => (done.result && !done.isRepeat ? [done.result] : [])));
  }

  function dropCard(): void {
    const remaining = turns.filter((other, at) => at < index || other.card !== card);
    goTo(index, remaining);
  }

  const examiner: Examiner = {
    answer: (move, thinkMs) => call("training.answer", { ...request, move, thinkMs }).then(noteSchedule),
    hint: () => call("training.hint", request).then(noteSchedule),
    reveal: () => call("training.reveal", request).then(noteSchedule),
  };
  const menu = (
    <button type="button" class="icon-button" aria-label="This card" onClick={() => setMenuOpen(true)}>
      <Icon name="more" />
    </button>
  );
  return (
    <>
      <PuzzleDesk
        key={`${index} ${card.cardId}`}
        title={queue.practice ? "Practice" : "Drill"}
        puzzle={card}
        examiner={examiner}
        results={turns.map(({ result }) => result)}
        index={index}
        leaveTo={leaveTo}
        afterword={comesBack(turn.dueInDays)}
        aside={
          source && (
            <a class="button" href={source}>
              See the game
            </a>
          )
        }
        menu={menu}
        onDone={finishTurn}
        onNext={() => goTo(index + 1, turns)}
      />
      {isMenuOpen && <CardMenu card={card} onChanged={dropCard} onClose={() => setMenuOpen(false)} />}
    </>
  );
}
