import { useState } from "preact/hooks";
import type { TournamentBoard } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { navigate } from "../../../state/router";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { MenuItem } from "../../../ui/dialogs/MenuItem";
import { Problem } from "../../../ui/feedback/states";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { NumberField } from "../fields";
import { canChange, isOutstanding, isPending, nameAt, type Result, type Tournament } from "../tournament";
import { canPostpone, PostponeDialog } from "../weeks/PostponeDialog";
import { RESULTS } from "../words";

interface Props {
  tournament: Tournament;
  board: TournamentBoard;
  onClose: () => void;
}

/** All that a director can do to one board. */
export function BoardDialog({ tournament, board, onClose }: Props) {
  const [isMoving, setMoving] = useState(false);
  const [isPostponing, setPostponing] = useState(false);
  const action = useAction();
  if (isPostponing) return <PostponeDialog {...{ tournament, board, onClose }} />;
  if (isMoving) return <MoveDialog {...{ tournament, board, onClose }} />;

  const { boardId } = board;
  const [white, black] = [nameAt(tournament, board.white), nameAt(tournament, board.black)];
  const results: [Result, string][] = [
    ["1-0", t("{name} won", { name: white })],
    ["1/2-1/2", t("Draw", { context: "a game's result" })],
    ["0-1", t("{name} won", { name: black })],
    ["+/-", t("{name} did not come", { name: black })],
    ["-/+", t("{name} did not come", { name: white })],
    ["-/-", t("Neither came")],
  ];
  const enter = (result?: Result) =>
    action.run(() => tournament.change("tournaments.setResult", { boardId, result }).then(onClose));
  const playNow = () => action.run(() => tournament.change("tournaments.playNow", { boardId }).then(onClose));
  const openScoresheet = () =>
    action.run(async () => {
      const { scoresheetId, isFinished } = await tournament.change("tournaments.attachScoresheet", {
        boardId,
      });
      navigate(isFinished ? `/analysis?game=${scoresheetId}` : `/scoresheets/${scoresheetId}`);
    });
  const isLatest =
    lastOf(tournament.rounds)?.boards.includes(board) && tournament.settings.format !== "arena";
  const isOpen = canChange(tournament);

  return (
    <Dialog title={t("{white} v {black}", { white, black })} onClose={onClose}>
      {board.gameId && isPending(board) && (
        <p class="hint">{t("This game reports its own result. If you enter one, the game is called off.")}</p>
      )}
      {!isOpen && <p class="hint">{t("Reopen the tournament to change this result.")}</p>}
      <Problem text={action.problem} />
      <div class="menu">
        {results.map(([result, label]) => (
          <button
            key={result}
            type="button"
            class="result-choice"
            disabled={!isOpen}
            aria-current={result === board.result || undefined}
            onClick={() => enter(result)}
          >
            <span class="menu-result" aria-hidden="true">
              {RESULTS[result]}
            </span>
            {label}
          </button>
        ))}
        {isOpen && board.result && (isLatest || board.isPostponed) && (
          <MenuItem icon="undo" onPress={() => enter()}>
            {t("No result yet")}
          </MenuItem>
        )}
        {isPending(board) && (
          <MenuItem icon="swap" onPress={() => setMoving(true)}>
            {board.gameId ? t("Move to a wooden board") : t("Move to another table")}
          </MenuItem>
        )}
        {canPostpone(tournament, board) && (
          <MenuItem icon="calendar" onPress={() => setPostponing(true)}>
            {isOutstanding(board) ? t("Change the day") : t("Postpone the game")}
          </MenuItem>
        )}
        {isOutstanding(board) && isLatest && (
          <MenuItem icon="undo" onPress={playNow}>
            {t("Play it now after all")}
          </MenuItem>
        )}
        {!board.gameId && (
          <MenuItem icon="clipboard" onPress={openScoresheet}>
            {board.scoresheetId ? t("Open the scoresheet") : t("Attach a scoresheet")}
          </MenuItem>
        )}
      </div>
    </Dialog>
  );
}

function MoveDialog({ tournament, board: { boardId, gameId }, onClose }: Props) {
  const hint = gameId
    ? t("The game on screens is called off.")
    : t("If another game is at that table, the two change places.");
  return (
    <Confirm
      title={t("Move this game")}
      submitLabel={t("Move it", { context: "button: move a game to another table" })}
      onSubmit={(field) =>
        tournament.change("tournaments.moveBoard", { boardId, table: Number(field("table")) })
      }
      onClose={onClose}
    >
      <NumberField
        name="table"
        label={t("To table", { context: "label: the number of the table that a game moves to" })}
        most={500}
        hint={hint}
      />
    </Confirm>
  );
}
