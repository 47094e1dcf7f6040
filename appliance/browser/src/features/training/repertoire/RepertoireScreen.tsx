import { INITIAL_FEN } from "chessops/fen";
import type { Color } from "chessops/types";
import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { RepertoireMove } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { BoardLayout } from "../../../board/layout/BoardLayout";
import { MoveInput } from "../../../board/layout/MoveInput";
import { Steppers } from "../../../board/layout/Steppers";
import { useStepKeys } from "../../../board/layout/useStepKeys";
import { arrow, type Mark } from "../../../board/marks";
import { PlayBoard } from "../../../board/PlayBoard";
import { letterOf } from "../../../rules/colors";
import { lastOf } from "../../../rules/lists";
import type { LegalMove } from "../../../rules/moves";
import { latest, timelineOf } from "../../../rules/timeline";
import { address, navigate, returnPath } from "../../../state/router";
import { useKeptState } from "../../../state/useKeptState";
import { Button } from "../../../ui/buttons";
import { Loaded } from "../../../ui/feedback/states";
import { notify } from "../../../ui/feedback/Toast";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { useLoad } from "../../../ui/hooks/useLoad";
import type { ScreenProps } from "../../../ui/Page";
import { Tabs } from "../../../ui/Tabs";
import { Tool } from "../../../ui/Tool";
import { t } from "../../../words/words";
import { analysisPath } from "../../analysis/paths";
import { useTimeline } from "../../play/live/useTimeline";
import { shownOpening } from "../../review/openings";
import { MoveNoteView, marksOfNote } from "../MoveNoteView";
import { Changes, Gaps } from "./RepertoireLists";
import { isInBook, RepertoireMoves, written } from "./RepertoireMoves";
import RepertoiresScreen from "./RepertoiresScreen";

const TABS = {
  moves: t("Moves"),
  gaps: t("Gaps", { context: "tab: replies that my repertoire has no answer to" }),
  changes: t("Changes", { context: "tab: what was changed in a repertoire" }),
};
const NEWS = {
  add: t("Added."),
  choose: t("That is your move now."),
  remove: t("Removed. Undo it under Changes."),
};

export default function RepertoireScreen({ id }: ScreenProps) {
  return useServer().me?.role === "guest" ? <RepertoiresScreen /> : <RepertoireView color={id as Color} />;
}

function arrowFor({ uci, own, standing }: RepertoireMove): Mark {
  if (!own) return arrow(uci, "paleBlue");
  return arrow(uci, standing === "main" ? "green" : "paleGreen");
}

/** How the line's last move stands in the repertoire. */
async function lastMoveOf(color: Color, line: string[]): Promise<RepertoireMove | null> {
  if (line.length === 0) return null;
  const { moves } = await call("repertoire.tree", {
    color: letterOf(color),
    line: line.slice(0, -1).join(" "),
  });
  return moves.find(({ parent, uci }) => parent === null && uci === lastOf(line)) ?? null;
}

function lineInAddress(): string[] {
  const line = address.value.searchParams.get("line") ?? "";
  return timelineOf(line) ? line.split(" ") : [];
}

function leave(): void {
  navigate(address.value.searchParams.has("next") ? returnPath() : "/learn/repertoire");
}

function RepertoireView({ color }: { color: Color }) {
  const [line, setLine] = useKeptState<string[]>("line", lineInAddress());
  const [tab, setTab] = useState<keyof typeof TABS>("moves");
  const [isTyping, setTyping] = useState(false);
  const letter = letterOf(color);
  const load = useLoad(
    () =>
      Promise.all([
        call("repertoire.tree", { color: letter, line: line.join(" ") }),
        lastMoveOf(color, line),
      ]),
    [line.join()],
  );
  const action = useAction();
  const [tree, last] = load.value ?? [];
  const timeline = useTimeline(INITIAL_FEN, line);
  const step = latest(timeline);
  const choices = tree?.moves.filter((move) => move.parent === null && isInBook(move)) ?? [];
  const isMyTurn = step.position.turn === color;
  const isUnsaved = tree && line.length > 0 && !(last && isInBook(last));

  function go(to: string[]): void {
    setLine(to);
    setTab("moves");
  }

  function stepBy(plies: number): void {
    if (plies < 0) go(line.slice(0, Math.max(line.length + plies, 0)));
    else if (choices[0]) go([...line, choices[0].uci]);
  }

  function edit(kind: keyof typeof NEWS, edited: string[]): void {
    const send = () => call("repertoire.edit", { color: letter, line: edited.join(" "), edit: kind });
    action.run(() => attempt(send().then(() => notify(NEWS[kind]))).then(load.reload));
  }

  useStepKeys(stepBy);
  const play = ({ uci }: LegalMove) => go([...line, uci]);
  const title = t("Your openings with {side, side}", { side: color });
  const marks = [...choices.map(arrowFor), ...marksOfNote(last?.note)];
  const board = <PlayBoard step={step} orientation={color} marks={marks} onMove={play} />;
  return (
    <BoardLayout title={title} board={board}>
      <div class="book-place">
        <div class="row-words">
          <strong class="clamped">{tree?.opening ? shownOpening(tree.opening, title) : title}</strong>
          <span class="hint">{written(timeline.flatMap(({ played }) => (played ? [played.san] : [])))}</span>
        </div>
        {isUnsaved && (
          <Button
            look="primary small"
            aria-busy={action.isBusy}
            onClick={() => edit(isMyTurn ? "add" : "choose", line)}
          >
            {isMyTurn ? t("Add this line") : t("Make this my move")}
          </Button>
        )}
        {last?.standing === "refused" && <span class="tag warning">{t("A mistake")}</span>}
        {last?.flagged && <span class="tag warning">{t("Doubtful", { context: "a move" })}</span>}
      </div>
      <MoveNoteView note={last?.note} />
      <Tabs label={t("Repertoire")} tabs={TABS} value={tab} onChange={setTab}>
        {tab === "gaps" && <Gaps color={letter} onGo={go} />}
        {tab === "changes" && <Changes color={letter} onChanged={load.reload} />}
        {tab === "moves" && (
          <Loaded load={load}>
            {([{ moves }]) =>
              moves.length > 0 ? (
                <RepertoireMoves moves={moves} line={line} onGo={go} onEdit={edit} />
              ) : (
                <p class="hint book-note">
                  {isMyTurn
                    ? t("You have no move here yet. Play one on the board.")
                    : t("Play a move on the board that your opponent might try.")}
                </p>
              )
            }
          </Loaded>
        )}
      </Tabs>
      <MoveInput step={step} isAskedFor={isTyping} onMove={play} />
      <div class="layout-bar">
        <div class="toolbar">
          <Tool icon="close" label={t("Done", { context: "button: close a dialog" })} onPress={leave} />
          <Tool
            icon="search"
            label={t("Analyse", { context: "short button" })}
            onPress={() => navigate(analysisPath({ fen: step.fen }))}
          />
          <Tool
            icon="keyboard"
            label={t("Type", { context: "short button: type a move" })}
            onPress={() => setTyping(true)}
          />
        </div>
        <div class="steppers">
          <Steppers canGoBack={line.length > 0} canGoOn={choices.length > 0} onStep={stepBy} />
        </div>
      </div>
    </BoardLayout>
  );
}
