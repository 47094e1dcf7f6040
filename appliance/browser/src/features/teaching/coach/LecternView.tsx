import type { CommentShapeColor } from "chessops/pgn";
import { useState } from "preact/hooks";
import type { CoachsLesson } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { BoardLayout } from "../../../board/layout/BoardLayout";
import { MoveInput } from "../../../board/layout/MoveInput";
import { useStepKeys } from "../../../board/layout/useStepKeys";
import { lacksAKing } from "../../../rules/diagram";
import { Button } from "../../../ui/buttons";
import { Failure } from "../../../ui/feedback/states";
import { say, t } from "../../../words/words";
import { EnginePanel, useLinesWanted } from "../../analysis/engine/EnginePanel";
import { useEngine } from "../../analysis/engine/useEngine";
import { MoveTree } from "../../analysis/moves/MoveTree";
import { type MoveNode, stepFrom } from "../../analysis/moves/tree";
import { StudyBoard } from "../../analysis/StudyBoard";
import { Cue } from "../Cue";
import { answerArrows, sideOf } from "../onShow";
import { Answers, useMarking } from "./Answers";
import { ChaptersDialog, LecternMenu, PupilsDialog } from "./dialogs";
import { LecternBar } from "./LecternBar";
import { after, boardAt } from "./script";
import { type Lectern, useLectern } from "./useLectern";

/** The coach's own screen while a lesson is on. */
export function LecternView({ view, take }: { view: CoachsLesson; take: (reply: CoachsLesson) => void }) {
  const lectern = useLectern(view, take);
  const { node, script, shown, chapter, isAsking, load } = lectern;
  const { pupils = [], counts = [] } = view;
  const marking = useMarking(lectern);
  const [dialog, setDialog] = useState<"chapters" | "pupils" | "more">();
  const [pen, setPen] = useState<CommentShapeColor>();
  const [isTyping, setTyping] = useState(false);
  const close = () => setDialog(undefined);
  useStepKeys((plies) => isAsking || lectern.goTo(stepFrom(node, plies)));

  const isChess960 = shown.chess960 ?? false;
  const bench = {
    node,
    study: { isChess960 },
    // While the class is thinking, a move says which answer is right, and nobody else sees it.
    play: (moves: string[]) =>
      isAsking ? marking.toggle(moves[0] ?? "") : lectern.goTo(moves.reduce(after, node)),
    annotate: ({ shapes }: Partial<MoveNode>) => lectern.change(boardAt(node, shapes)),
  };
  const hasEngine = useServer().engine && !lacksAKing(node.step.position.board);
  const linesWanted = useLinesWanted();
  const engine = useEngine(node.step.fen, isChess960, hasEngine ? linesWanted : 0);

  const question = lectern.hasLeftQuestion ? undefined : view.question;
  const answers = question ? answerArrows(counts, marking.right) : [];
  const note = script.prepared.get(node)?.comment;
  const title = chapter ? say(chapter.name) : t("The class's board");
  const present = pupils.filter(({ isHere }) => isHere).length;

  return (
    <BoardLayout
      title={title}
      look="lectern"
      board={<StudyBoard bench={bench} orientation={sideOf(shown)} suggestions={answers} pen={pen} />}
    >
      <div class="session-bar">
        <Button look="quiet small" icon="list" aria-haspopup="dialog" onClick={() => setDialog("chapters")}>
          <span class="clipped">{title}</span>
        </Button>
        <span class="hint">
          {t("{present, number} of {all, number} here", {
            present,
            all: pupils.length,
            context: "pupils who are online",
          })}
        </span>
      </div>
      {pen && <p class="hint">{t("Press two squares for an arrow, or one square twice for a ring.")}</p>}
      <WhoMoves lectern={lectern} />
      {question && <Answers view={view} question={question} step={node.step} marking={marking} />}
      {load.problem && <Failure problem={load.problem} retry={load.reload} />}
      {note && note.english !== question?.prompt?.english && <p class="teachers-note">{say(note)}</p>}
      {!isAsking && (
        <MoveTree root={script.root} current={node} onChoose={lectern.goTo} onMenu={lectern.goTo} />
      )}
      {hasEngine && <EnginePanel bench={bench} engine={engine} />}
      {isTyping && (
        <MoveInput
          step={node.step}
          isChess960={isChess960}
          isAskedFor
          onMove={({ uci }) => bench.play([uci])}
        />
      )}
      <LecternBar
        lectern={lectern}
        question={question}
        right={marking.right}
        isDrawing={pen !== undefined}
        onDraw={() => setPen(pen ? undefined : "green")}
        onOpen={setDialog}
      />
      {dialog === "chapters" && <ChaptersDialog lectern={lectern} onClose={close} />}
      {dialog === "pupils" && <PupilsDialog lectern={lectern} onClose={close} />}
      {dialog === "more" && <LecternMenu lectern={lectern} onType={() => setTyping(true)} onClose={close} />}
    </BoardLayout>
  );
}

function WhoMoves({ lectern: { view } }: { lectern: Lectern }) {
  const holder = view.pupils?.find(({ userId }) => userId === view.holderId);
  if (holder)
    return <Cue tone="asked" sign="person" headline={t("{name} has the board", { name: holder.name })} />;
  if (view.mode === "explore")
    return <Cue tone="asked" sign="branch" headline={t("Everyone is trying moves")} />;
  return null;
}
