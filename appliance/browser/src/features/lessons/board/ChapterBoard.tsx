import type { CommentShapeColor } from "chessops/pgn";
import { opposite } from "chessops/util";
import { useMemo, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { Chapter, Lesson } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { BoardLayout } from "../../../board/layout/BoardLayout";
import { MoveInput } from "../../../board/layout/MoveInput";
import { Steppers } from "../../../board/layout/Steppers";
import { useStepKeys } from "../../../board/layout/useStepKeys";
import { letterOf } from "../../../rules/colors";
import { lacksAKing } from "../../../rules/diagram";
import { navigate } from "../../../state/router";
import { attempt } from "../../../ui/hooks/useAction";
import { useWindowEvent } from "../../../ui/hooks/useWindowEvent";
import { Tool } from "../../../ui/Tool";
import { say, t } from "../../../words/words";
import { EnginePanel, useLinesWanted } from "../../analysis/engine/EnginePanel";
import { useEngine } from "../../analysis/engine/useEngine";
import { MoveTree } from "../../analysis/moves/MoveTree";
import { Notes } from "../../analysis/moves/Notes";
import { type MoveNode, stepFrom } from "../../analysis/moves/tree";
import { StudyBoard } from "../../analysis/StudyBoard";
import { useWorkbench } from "../../analysis/workbench";
import { lessonPath } from "../paths";
import { BoardMenu } from "./BoardMenu";
import { ChapterHead } from "./ChapterHead";
import { pgnOf, sideOf } from "./study";

interface Props {
  lesson: Lesson;
  chapter: Chapter;
  onChanged: (lesson: Lesson) => void;
}

/** One chapter on a board. In a lesson of one's own, whatever is played, written or drawn is kept. */
export function ChapterBoard({ lesson, chapter, onChanged }: Props) {
  const { lessonId } = lesson;
  const { chapterId, version } = chapter;
  const maySave = lesson.kind === "mine";
  const source = useMemo(
    () => ({ key: `chapter ${chapterId}`, pgn: pgnOf(chapter), version, maySave, isScratch: !maySave }),
    [chapterId],
  );
  const bench = useWorkbench(source);
  const { node, study } = bench;
  const hasEngine = useServer().engine && !lacksAKing(node.step.position.board);
  // Off at first: it would give away each chapter's answer, and crowd out its notes.
  const [wantsEngine, setWantsEngine] = useState(false);
  const showsEngine = hasEngine && wantsEngine;
  const linesWanted = useLinesWanted();
  const engine = useEngine(node.step.fen, study.isChess960, showsEngine ? linesWanted : 0);
  const [side, setSide] = useState(sideOf(chapter));
  const [isWriting, setWriting] = useState(false);
  const [pen, setPen] = useState<CommentShapeColor>();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const step = (plies: number) => bench.goTo(stepFrom(bench.node, plies));
  useStepKeys(step);
  useWindowEvent("beforeunload", (event) => maySave && bench.isChanged && event.preventDefault());

  function flip(): void {
    setSide(opposite(side));
    const orientation = letterOf(opposite(side));
    if (maySave) attempt(call("lessons.changeChapter", { lessonId, chapterId, orientation }));
  }

  function toggleNotes(): void {
    setWriting(!isWriting);
    setPen(undefined);
  }

  function openMenuAt(move: MoveNode): void {
    bench.goTo(move);
    setMenuOpen(true);
  }

  return (
    <BoardLayout
      title={say(chapter.name)}
      look={isWriting ? "with-notes" : ""}
      board={<StudyBoard bench={bench} orientation={side} suggestions={[]} pen={pen} />}
    >
      <ChapterHead lesson={lesson} chapter={chapter} bench={bench} />
      {showsEngine && <EnginePanel bench={bench} engine={engine} />}
      <MoveTree root={study.root} current={node} onChoose={(move) => bench.goTo(move)} onMenu={openMenuAt} />
      {isWriting ? (
        <Notes bench={bench} pen={pen} onPen={setPen} />
      ) : (
        <MoveInput step={node.step} isChess960={study.isChess960} onMove={({ uci }) => bench.play([uci])} />
      )}
      <div class="layout-bar">
        <div class="toolbar">
          <Tool icon="list" label={t("Chapters")} onPress={() => navigate(lessonPath(lessonId))} />
          {maySave && <Tool icon="pencil" label={t("Notes")} isOn={isWriting} onPress={toggleNotes} />}
          {hasEngine && (
            <Tool
              icon="computer"
              label={t("Engine")}
              isOn={wantsEngine}
              onPress={() => setWantsEngine(!wantsEngine)}
            />
          )}
          <Tool icon="flip" label={t("Flip", { context: "button: turn the board round" })} onPress={flip} />
          <Tool icon="more" label={t("More")} onPress={() => setMenuOpen(true)} />
        </div>
        <div class="steppers">
          <Steppers canGoBack={Boolean(node.parent)} canGoOn={node.children.length > 0} onStep={step} />
        </div>
      </div>
      {isMenuOpen && (
        <BoardMenu
          lesson={lesson}
          chapter={chapter}
          bench={bench}
          onChanged={onChanged}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </BoardLayout>
  );
}
