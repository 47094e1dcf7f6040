import type { Color } from "chessops/types";
import { useState } from "preact/hooks";
import { useServer } from "../../api/session";
import { legalMoves } from "../../rules/moves";
import { Dialog } from "../../ui/dialogs/Dialog";
import { MenuItem, MenuLink } from "../../ui/dialogs/MenuItem";
import { attempt, useAction } from "../../ui/hooks/useAction";
import type { IconName } from "../../ui/Icon";
import { t } from "../../words/words";
import { SetHomeworkDialog } from "../homework/SetHomeworkDialog";
import { AddToCollection } from "../library/collections/AddToCollection";
import { reviewOwnCopy } from "../library/reference/ownCopy";
import type { Among } from "../library/search/query";
import { PLAY_FROM_HERE, PlayFromHereDialog } from "../play/new-game/PlayFromHereDialog";
import { ReopenDialog } from "../scoresheets/ReopenDialog";
import { MakeCardDialog } from "../training/drills/MakeCardDialog";
import { MoveMenu } from "./moves/MoveMenu";
import { lineTo } from "./moves/tree";
import { positionSearchPath, structureSearchPath } from "./paths";
import { SetupDialog } from "./SetupDialog";
import { saveReferenceGame } from "./saving/copying";
import { ExportDialog } from "./saving/ExportDialog";
import type { Workbench } from "./workbench";

interface Props {
  bench: Workbench;
  side: Color;
  /** Where the position is looked for. */
  among?: Among;
  onType: () => void;
  onClose: () => void;
}

type Task = "play" | "card" | "homework" | "keepPosition" | "keepGame" | "reopen" | "setup" | "export";

/** All that can be done with the move, the position and the whole board, and the dialogs that do it. */
export function AnalysisMenu({ bench, side, among, onType, onClose }: Props) {
  const role = useServer().me?.role;
  const [task, setTask] = useState<Task>();
  const copying = useAction();
  const { node, study, source } = bench;
  const { fen, position } = node.step;
  const { gameId, isReference } = source;
  const place = node.isPlayed ? { fen, gameId, ply: lineTo(node).length } : { fen };
  const next = legalMoves(position, study.isChess960).find(({ san }) => san === node.children[0]?.san);
  const puzzle = { ...place, isChess960: study.isChess960, move: next?.uci };
  const hasAccount = role !== "guest";
  const hasMoves = !position.isEnd();

  if (task === "play")
    return (
      <PlayFromHereDialog step={node.step} isChess960={study.isChess960} side={side} onClose={onClose} />
    );
  if (task === "card") return <MakeCardDialog {...puzzle} onClose={onClose} />;
  if (task === "homework") return <SetHomeworkDialog {...puzzle} onClose={onClose} />;
  if (task === "keepPosition")
    return <AddToCollection {...place} isChess960={study.isChess960} onClose={onClose} />;
  if (task === "keepGame")
    return <AddToCollection gameId={gameId} isReference={isReference} onClose={onClose} />;
  if (task === "reopen" && gameId) return <ReopenDialog gameId={gameId} onClose={onClose} />;
  if (task === "setup") return <SetupDialog fen={fen} onClose={onClose} />;
  if (task === "export") return <ExportDialog pgn={bench.pgn} fen={fen} onClose={onClose} />;

  const item = (icon: IconName, label: string, opens: Task) => (
    <MenuItem icon={icon} onPress={() => setTask(opens)}>
      {label}
    </MenuItem>
  );
  const link = (icon: IconName, label: string, href: string) => (
    <MenuLink icon={icon} href={href}>
      {label}
    </MenuLink>
  );

  const withCopy = (icon: IconName, label: string, work: () => Promise<void>) => (
    <MenuItem icon={icon} onPress={() => copying.run(() => attempt(work()))}>
      {label}
    </MenuItem>
  );

  function type(): void {
    onClose();
    onType();
  }

  return (
    <Dialog title={t("More")} onClose={onClose}>
      <div class="menu grouped">
        <MoveMenu bench={bench} onDone={onClose} />
      </div>
      <div class="menu grouped">
        {item("computer", PLAY_FROM_HERE, "play")}
        {hasAccount && hasMoves && item("cards", t("Make a card", { context: "a drill card" }), "card")}
        {(role === "coach" || role === "admin") &&
          hasMoves &&
          item("clipboard", t("Set as homework"), "homework")}
        {hasAccount && item("folder", t("Add this position to a collection"), "keepPosition")}
        {link("search", t("Find games with this position"), positionSearchPath(fen, "", among))}
        {link("search", t("Find games with similar pawns"), structureSearchPath(fen))}
      </div>
      <div class="menu grouped">
        {gameId && source.isGame && !isReference && link("chart", t("Review this game"), `/review/${gameId}`)}
        {gameId && isReference && hasAccount && (
          <>
            {withCopy("save", t("Save to my library"), () => saveReferenceGame(bench, gameId, side))}
            {withCopy("chart", t("Save a copy and review it"), () => reviewOwnCopy(gameId))}
          </>
        )}
        {gameId && hasAccount && item("folder", t("Add this game to a collection"), "keepGame")}
        {source.mayChangeMoves && source.isGame && item("pencil", t("Correct this game"), "reopen")}
        {item("copy", t("Copy or download"), "export")}
        {item("pointer", t("Set up a position"), "setup")}
        <MenuItem icon="keyboard" onPress={type}>
          {t("Type my moves")}
        </MenuItem>
      </div>
    </Dialog>
  );
}
