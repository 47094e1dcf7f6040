import type { TournamentBoard } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { Confirm } from "../../../ui/dialogs/Confirm";
import { t } from "../../../words/words";
import { DayField } from "../fields";
import { canChange, type Tournament } from "../tournament";
import { gameName, hasPlannedRounds } from "./games";

interface Props {
  tournament: Tournament;
  board: TournamentBoard;
  onClose: () => void;
}

/** A forfeit in the last round may still become a game. */
export function canPostpone(tournament: Tournament, board: TournamentBoard): boolean {
  const isForfeit = ["+/-", "-/+", "-/-"].includes(board.result ?? "");
  const isUnplayed = !board.result || (isForfeit && lastOf(tournament.rounds)?.boards.includes(board));
  return canChange(tournament) && hasPlannedRounds(tournament) && Boolean(isUnplayed);
}

export function PostponeDialog({ tournament, board, onClose }: Props) {
  const postpone = (field: (name: string) => string) =>
    tournament.change("tournaments.postpone", { boardId: board.boardId, day: field("day") || undefined });
  return (
    <Confirm
      title={gameName(tournament, board)}
      submitLabel={t("Postpone it", { context: "button: play a game on a later day" })}
      onSubmit={postpone}
      onClose={onClose}
    >
      <p>
        {t("A postponed game gives no points until it is played.")}{" "}
        {["swiss", "keizer"].includes(tournament.settings.format) &&
          t("Later rounds are paired as if it were a draw.")}{" "}
        {board.gameId && !board.result && t("The game on screens is called off.")}
      </p>
      <DayField name="day" label={t("To be played on")} initial={board.postponedTo} isOptional />
    </Confirm>
  );
}
