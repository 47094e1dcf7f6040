import type { CommentShapeColor } from "chessops/pgn";
import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { useState } from "preact/hooks";
import { useServer } from "../../api/session";
import { BoardLayout } from "../../board/layout/BoardLayout";
import { MoveInput } from "../../board/layout/MoveInput";
import { Steppers } from "../../board/layout/Steppers";
import { useStepKeys } from "../../board/layout/useStepKeys";
import { arrow } from "../../board/marks";
import { preference } from "../../state/preference";
import { useStore } from "../../state/store";
import { useKeptState } from "../../state/useKeptState";
import { Dialog } from "../../ui/dialogs/Dialog";
import { useWindowEvent } from "../../ui/hooks/useWindowEvent";
import { Tool } from "../../ui/Tool";
import { shownMove, t } from "../../words/words";
import { AnalysisMenu } from "./AnalysisMenu";
import { EnginePanel, useLinesWanted } from "./engine/EnginePanel";
import { useEngine } from "./engine/useEngine";
import { Explorer } from "./explorer/Explorer";
import { useWhose } from "./explorer/whose";
import { describe } from "./heading";
import { MoveMenu } from "./moves/MoveMenu";
import { MoveTree } from "./moves/MoveTree";
import { Notes } from "./moves/Notes";
import { type MoveNode, stepFrom } from "./moves/tree";
import { StudyBoard } from "./StudyBoard";
import { SaveTool } from "./saving/SaveTool";
import { type Source, useWorkbench } from "./workbench";

const paneSetting = preference("analysisPane", "");

export function AnalysisView({ source, side }: { source: Source; side?: Color }) {
  const bench = useWorkbench(source);
  const { node, study } = bench;
  const hasEngine = useServer().engine;
  const linesWanted = useLinesWanted();
  const engine = useEngine(node.step.fen, study.isChess960, hasEngine ? linesWanted : 0);
  const [orientation, setOrientation] = useKeptState("side", side ?? study.root.step.position.turn);
  const pane = useStore(paneSetting);
  const [whose, setWhose] = useWhose(() => paneSetting.set("explorer"));
  const [menu, setMenu] = useState<"move" | "more">();
  const [pen, setPen] = useState<CommentShapeColor>();
  const [isTyping, setTyping] = useState(false);
  const step = (plies: number) => bench.goTo(stepFrom(bench.node, plies));
  const closeMenu = () => setMenu(undefined);
  useStepKeys(step);
  // The browser then asks before the tab is closed or reloaded.
  useWindowEvent("beforeunload", (event) => bench.isChanged && event.preventDefault());

  function togglePane(name: "explorer" | "notes"): void {
    paneSetting.set(pane === name ? "" : name);
    setPen(undefined);
  }

  function openMoveMenu(move: MoveNode): void {
    bench.goTo(move);
    if (!move.isPlayed) setMenu("move");
  }

  const isAmongReference = source.isReference || (pane === "explorer" && whose.among === "reference");
  const { title, detail } = describe(study);
  const about = [source.isReference && t("Reference game"), detail].filter(Boolean).join(" · ");
  const bestMoves = engine.lines?.flatMap(({ moves }) => moves.slice(0, 1)) ?? [];
  const suggestions = bestMoves.map((uci, rank) => ({
    ...arrow(uci, rank === 0 ? "paleBlue" : "paleGrey"),
    modifiers: { lineWidth: rank === 0 ? 12 : 6 },
  }));

  return (
    <BoardLayout
      title={title}
      look={pane === "notes" ? "with-notes" : ""}
      board={<StudyBoard bench={bench} orientation={orientation} suggestions={suggestions} pen={pen} />}
    >
      <div class={source.isGame && pane === "explorer" ? "study-head above-explorer" : "study-head"}>
        <div class="row-words">
          <strong class="clipped">{title}</strong>
          {about && <span class="hint clipped">{about}</span>}
        </div>
        {bench.isChanged && <span class="tag warning">{t("Not saved")}</span>}
      </div>
      {hasEngine && <EnginePanel bench={bench} engine={engine} />}
      <MoveTree
        root={study.root}
        current={node}
        ending={source.ending}
        onChoose={(move) => bench.goTo(move)}
        onMenu={openMoveMenu}
      />
      {pane === "explorer" && <Explorer bench={bench} whose={whose} onWhose={setWhose} />}
      {pane === "notes" && <Notes bench={bench} pen={pen} onPen={setPen} />}
      {(!pane || isTyping) && (
        <MoveInput
          step={node.step}
          isChess960={study.isChess960}
          isAskedFor={isTyping}
          onMove={({ uci }) => bench.play([uci])}
        />
      )}
      <div class="layout-bar">
        <div class="toolbar">
          <Tool
            icon="book"
            label={t("Explorer", { context: "the opening explorer" })}
            isOn={pane === "explorer"}
            onPress={() => togglePane("explorer")}
          />
          <Tool
            icon="pencil"
            label={t("Notes")}
            isOn={pane === "notes"}
            onPress={() => togglePane("notes")}
          />
          <SaveTool bench={bench} side={orientation} />
          <Tool
            icon="flip"
            label={t("Flip", { context: "button: turn the board round" })}
            onPress={() => setOrientation(opposite(orientation))}
          />
          <Tool icon="more" label={t("More")} onPress={() => setMenu("more")} />
        </div>
        <div class="steppers">
          <Steppers canGoBack={Boolean(node.parent)} canGoOn={node.children.length > 0} onStep={step} />
        </div>
      </div>
      {menu === "move" && (
        <Dialog title={shownMove(node.san)} onClose={closeMenu}>
          <div class="menu">
            <MoveMenu bench={bench} onDone={closeMenu} />
          </div>
        </Dialog>
      )}
      {menu === "more" && (
        <AnalysisMenu
          bench={bench}
          side={orientation}
          among={isAmongReference ? "reference" : undefined}
          onType={() => setTyping(true)}
          onClose={closeMenu}
        />
      )}
    </BoardLayout>
  );
}
