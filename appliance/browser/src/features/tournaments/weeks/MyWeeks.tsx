import { useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { TournamentBoard, TournamentEntrant } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { Button } from "../../../ui/buttons";
import { Dialog } from "../../../ui/dialogs/Dialog";
import { Problem } from "../../../ui/feedback/states";
import { useAction } from "../../../ui/hooks/useAction";
import { t } from "../../../words/words";
import { roundName } from "../stages";
import { entrantAt, isOn, nameOf, type Tournament } from "../tournament";
import { calendarDay, RESULTS } from "../words";
import { type Game, gameName, gamesWhere, opponents, postponement } from "./games";
import { reportedBy } from "./LooseEnds";

type Reported = TournamentBoard["whiteReports"];

export function useOwnEntrant({ entrants }: Tournament): TournamentEntrant | undefined {
  const myId = useServer().me?.userId;
  return entrants.find(({ userId }) => userId && userId === myId);
}

/** The games that one could report, and the way to the dates. It is empty in a tournament of one evening. */
export function MyWeeks({ tournament }: { tournament: Tournament }) {
  const { tournamentId, selfService, roundDays, rounds, phase } = tournament;
  const me = useOwnEntrant(tournament);
  const number = me?.startNumber ?? 0;
  const isToReport = (board: TournamentBoard) =>
    selfService.reports && isOn(board, number) && board.black && !board.result && !board.gameId;
  const nextDay = roundDays[rounds.length + 1];
  const hasMore = phase !== "closed" && rounds.length < tournament.roundCount;
  const canAnnounce = selfService.absences && me && !me.withdrawn;
  return (
    <>
      {gamesWhere(tournament, isToReport).map((game) => (
        <OwnGame key={game.board.boardId} {...game} tournament={tournament} me={number} />
      ))}
      {hasMore && (nextDay || canAnnounce) && (
        <p class="hint">
          {nextDay && `${t("Next round: {day}", { day: calendarDay(nextDay) })} · `}
          <a href={`/tournaments/${tournamentId}/dates`}>
            {canAnnounce ? t("Dates and absences") : t("All dates")}
          </a>
        </p>
      )}
    </>
  );
}

function OwnGame({ tournament, round, board, me }: Game & { tournament: Tournament; me: number }) {
  const [isChoosing, setChoosing] = useState(false);
  const action = useAction();
  const isWhite = board.white === me;
  const mine = isWhite ? board.whiteReports : board.blackReports;
  const theirs = isWhite ? board.blackReports : board.whiteReports;
  const rival = entrantAt(tournament, isWhite ? board.black : board.white);
  const opponent = nameOf(tournament, rival);
  const names = opponents(tournament, board);
  const choices: [NonNullable<Reported>, string][] = [
    ["1-0", t("{name} won", { name: names.white })],
    ["1/2-1/2", t("Draw", { context: "a game's result" })],
    ["0-1", t("{name} won", { name: names.black })],
  ];
  const send = (result: Reported) =>
    action.run(async () => {
      const { tournamentId } = tournament;
      await call("tournaments.reportResult", { tournamentId, boardId: board.boardId, result });
      await tournament.refresh();
      setChoosing(false);
    });

  function whatNext(): string {
    if (theirs) return t("Change your report, or let the director decide.");
    return rival?.userId
      ? t("It counts once {opponent} or the director confirms it.", { opponent })
      : t("It counts once the director confirms it.");
  }

  return (
    <section class="callout" aria-label={gameName(tournament, board)}>
      <p class="full-width" aria-live="polite">
        <strong>{gameName(tournament, board)}</strong>{" "}
        {board.isPostponed && `· ${roundName(round.stage)} · ${postponement(board)}`}
        <br />
        {mine && t("You reported {result}.", { result: RESULTS[mine] })}{" "}
        {theirs && reportedBy(opponent, theirs)} {mine && whatNext()}
      </p>
      {theirs && !mine && (
        <Button look="primary" aria-busy={action.isBusy} onClick={() => send(theirs)}>
          {t("Confirm", { context: "button: a reported result is right" })}
        </Button>
      )}
      <Button onClick={() => setChoosing(true)}>
        {mine || theirs ? t("Report another result") : t("Report the result")}
      </Button>
      {!isChoosing && <Problem text={action.problem} />}
      {isChoosing && (
        <Dialog title={t("Report the result")} onClose={() => setChoosing(false)}>
          <Problem text={action.problem} />
          <div class="menu">
            {choices.map(([result, label]) => (
              <button key={result} type="button" onClick={() => send(result)}>
                <span class="menu-result" aria-hidden="true">
                  {RESULTS[result]}
                </span>
                {label}
              </button>
            ))}
            {mine && (
              <button type="button" onClick={() => send(undefined)}>
                <span class="menu-result" />
                {t("No result yet")}
              </button>
            )}
          </div>
        </Dialog>
      )}
    </section>
  );
}
