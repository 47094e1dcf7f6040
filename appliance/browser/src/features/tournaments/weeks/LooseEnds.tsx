import { useState } from "preact/hooks";
import type { TournamentBoard } from "../../../api/operations.gen";
import { Button } from "../../../ui/buttons";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { BoardDialog } from "../director/BoardDialog";
import { roundName } from "../stages";
import { canChange, isOutstanding, type Tournament } from "../tournament";
import { RESULTS } from "../words";
import { gameName, gamesWhere, opponents, postponement } from "./games";

interface Props {
  tournament: Tournament;
}

/** Below the boards, which must not move under a director's thumb when a report comes in. */
export function ReportsToConfirm({ tournament }: Props) {
  const reported = gamesWhere(tournament, (board) => board.whiteReports ?? board.blackReports);
  if (reported.length === 0 || !canChange(tournament)) return null;
  return (
    <>
      <h2>{t("Reported by players")}</h2>
      <ul class="rows">
        {reported.map(({ board }) => (
          <Report key={board.boardId} {...{ tournament, board }} />
        ))}
      </ul>
    </>
  );
}

function Report({ tournament, board }: Props & { board: TournamentBoard }) {
  const action = useAction();
  const { boardId, whiteReports, blackReports } = board;
  const names = opponents(tournament, board);
  const result = whiteReports ?? blackReports;
  const confirm = () =>
    action.run(() => attempt(tournament.change("tournaments.setResult", { boardId, result })));
  return (
    <li class="row">
      <div class="row-words">
        <strong>{gameName(tournament, board)}</strong>
        {whiteReports && <span class="hint">{reportedBy(names.white, whiteReports)}</span>}
        {blackReports && <span class="hint">{reportedBy(names.black, blackReports)}</span>}
      </div>
      {whiteReports && blackReports ? (
        <span class="tag warning">{t("They disagree")}</span>
      ) : (
        <Button look="small" aria-busy={action.isBusy} onClick={confirm}>
          {t("Confirm", { context: "button: a reported result is right" })}
        </Button>
      )}
    </li>
  );
}

export function reportedBy(name: string, result: keyof typeof RESULTS): string {
  return t("{name} reported {result}.", { name, result: RESULTS[result] });
}

export function PostponedGames({ tournament }: Props) {
  const [openId, setOpenId] = useState<number>();
  const games = gamesWhere(tournament, isOutstanding);
  const opened = games.find(({ board }) => board.boardId === openId)?.board;
  if (games.length === 0) return null;
  return (
    <>
      <h2>{t("Postponed games")}</h2>
      <ul class="rows">
        {games.map(({ round, board }) => (
          <li key={board.boardId} class="row">
            <div class="row-words">
              <strong>{gameName(tournament, board)}</strong>
              <span class="hint">
                {roundName(round.stage)} · {postponement(board)}
              </span>
            </div>
            {canChange(tournament) && (
              <Button look="small" onClick={() => setOpenId(board.boardId)}>
                {t("Result")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <p class="hint">{t("A postponed game gives no points until it is played.")}</p>
      {opened && <BoardDialog tournament={tournament} board={opened} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
