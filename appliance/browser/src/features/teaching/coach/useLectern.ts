import { INITIAL_FEN } from "chessops/fen";
import { useMemo } from "preact/hooks";
import { call, unlessMissing } from "../../../api/call";
import type { BoardToShow, Chapter, CoachsLesson } from "../../../api/operations.gen";
import { stepAt } from "../../../rules/timeline";
import { attempt } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import type { MoveNode } from "../../analysis/moves/tree";
import { useOutbox } from "../useOutbox";
import { boardAt, nodeOnShow, openingOf, preparedAnswers, preparedWording, scriptOf } from "./script";

export type Lectern = ReturnType<typeof useLectern>;

/** The coach's hold on the class's board. It moves at once under their hand, and the server follows. */
export function useLectern(view: CoachsLesson, take: (reply: CoachsLesson) => void) {
  const { classId } = view;
  const outbox = useOutbox((board: BoardToShow) => call("teaching.show", { classId, board }).then(take));
  const shown = outbox.unsent ?? view.shown ?? {};
  const { lessonId, chapterId, startFen = INITIAL_FEN } = shown;

  // A second coach may not be allowed to read it, and still has the board.
  const load = useLoad(async () => lessonId && unlessMissing(call("lessons.get", { lessonId })), [lessonId]);
  const lesson = load.value || undefined;
  const chapters = lesson?.chapters ?? [];
  const place = chapters.findIndex((each) => each.chapterId === chapterId);
  const chapter = chapters[place];
  const script = useMemo(() => scriptOf(startFen, chapter), [startFen, chapter]);
  const node = nodeOnShow(script, shown);

  const change = (changes: BoardToShow) => outbox.post({ ...shown, ...changes });
  /** After the board, so that a question is asked of the position that the coach sees. */
  const send = (request: () => Promise<CoachsLesson>) => outbox.flush().then(request).then(take);

  return {
    view,
    classId,
    shown,
    lesson,
    /** Until it has come, a question would lack its prepared answer. */
    isLessonLoading: lessonId !== undefined && load.value === undefined && !load.problem,
    load,
    chapter,
    place,
    nextChapter: chapter && chapters[place + 1],
    script,
    node,
    /** Another position would end it, and throw the answers away. */
    isAsking: view.question !== undefined && !view.question.isRevealed,
    /** The coach has moved on, and the server has yet to say that the question is over. */
    hasLeftQuestion:
      outbox.unsent !== undefined && stepAt(view.board?.fen ?? INITIAL_FEN).fen !== node.step.fen,
    change,
    show: outbox.post,
    goTo: (to: MoveNode) => to !== node && change(boardAt(to)),
    open: (next: Chapter) => lesson && outbox.post(openingOf(lesson.lessonId, next)),
    ask: (prompt?: string) => {
      const words = prompt === undefined ? { wording: preparedWording(script, node) } : { prompt };
      return send(() => call("teaching.ask", { classId, ...words, right: preparedAnswers(script, node) }));
    },
    send,
    act: (request: () => Promise<CoachsLesson>) => attempt(send(request)),
  };
}
