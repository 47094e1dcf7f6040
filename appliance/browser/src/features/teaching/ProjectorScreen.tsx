import { call } from "../../api/call";
import type { AnswerCount, BoardOnShow, ClassQuestion, ProjectedLesson } from "../../api/operations.gen";
import { PlayBoard } from "../../board/PlayBoard";
import { turnIn } from "../../rules/colors";
import { Progress } from "../../ui/figures/Progress";
import type { ScreenProps } from "../../ui/Page";
import { alternatives, say, t } from "../../words/words";
import { Projector } from "../watch/Projector";
import { Cue } from "./Cue";
import { Following } from "./Following";
import { answerArrows, drawingsOn, rightMoveNames, rightMoves, sideOf, stepOf } from "./onShow";
import { useLiveLesson } from "./useLiveLesson";

/** The board, as large as the wall allows. Its view of the lesson has no notes and no names. */
export default function ProjectorScreen({ id: classId }: ScreenProps) {
  const live = useLiveLesson("projectedLesson", classId, () => call("teaching.projector", { classId }));
  return (
    <Following live={live}>
      {(view) => (
        <Projector title={t("The class's board")}>
          {view.board ? (
            <Wall view={view} board={view.board} />
          ) : (
            <p class="wall-empty">
              <strong>{t("No lesson is on")}</strong>{" "}
              <span class="muted">{t("The board shows up here when one starts.")}</span>
            </p>
          )}
        </Projector>
      )}
    </Following>
  );
}

function Wall({ view, board }: { view: ProjectedLesson; board: BoardOnShow }) {
  const { question, mode, counts = [], answered = 0, expected = 0 } = view;
  const answers = question?.isRevealed ? answerArrows(counts, rightMoves(question)) : [];
  const hasCaption = Boolean(question) || mode === "explore";
  return (
    <div class={`lesson-wall ${hasCaption ? "with-caption" : ""}`}>
      <PlayBoard
        step={stepOf(board)}
        orientation={sideOf(board)}
        marks={[...drawingsOn(board), ...answers]}
      />
      <div class="stack">
        {mode === "explore" && <Cue sign="branch" headline={t("Try your own moves!")} />}
        {question?.isRevealed && <Revealed counts={counts} question={question} />}
        {question && !question.isRevealed && (
          <>
            <Cue
              tone="asked"
              sign={turnIn(board.fen)}
              headline={t("{side, side} to move", { side: turnIn(board.fen) })}
            >
              {question.prompt && say(question.prompt)}
            </Cue>
            <Progress
              label={t("Answers", { context: "heading: the moves that pupils chose" })}
              done={answered}
              total={Math.max(1, expected)}
              detail={t("{number} of {total}", { number: answered, total: expected })}
            />
          </>
        )}
      </div>
    </div>
  );
}

function Revealed({ counts, question }: { counts: AnswerCount[]; question: ClassQuestion }) {
  const right = rightMoves(question);
  if (right.length === 0) return <Cue sign="people" headline={t("What the class chose")} />;
  const found = counts.filter(({ move }) => right.includes(move)).reduce((sum, { count }) => sum + count, 0);
  return (
    <Cue tone="right" sign="check" headline={alternatives(rightMoveNames(question))}>
      {found > 0 &&
        t("{count, plural, one {# of you found it!} other {# of you found it!}}", { count: found })}
    </Cue>
  );
}
