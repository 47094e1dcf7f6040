import { useState } from "preact/hooks";
import type { TournamentBoard, TournamentRound } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { Button, IconButton } from "../../../ui/buttons";
import { Empty } from "../../../ui/feedback/states";
import { attempt, useAction } from "../../../ui/hooks/useAction";
import { Icon } from "../../../ui/Icon";
import { sideName, t } from "../../../words/words";
import { analysisPath } from "../../analysis/paths";
import { BoardDialog } from "../director/BoardDialog";
import { roundName } from "../stages";
import { type MatchBoard, resultOf } from "../teams/league";
import { Matches } from "../teams/Matches";
import {
  canChange,
  inViewingOrder,
  isArenaPairing,
  isDirector,
  isOn,
  isOutstanding,
  isPending,
  nameAt,
  nameOf,
  type Result,
  type Tournament,
} from "../tournament";
import { postponement } from "../weeks/games";
import { byeInWords, HEADS, RESULTS, VERSUS, winnerOf } from "../words";
import { RoundClock } from "./Timers";

export function Rounds({ tournament }: { tournament: Tournament }) {
  const { rounds } = tournament;
  const [roundsBack, setRoundsBack] = useState({ of: rounds.length, count: 0 });
  const [openId, setOpenId] = useState<number>();
  const [tuckedAway, setTuckedAway] = useState(() => finishedInArena(tournament));
  // A new round takes over from whichever was being looked at.
  const back = roundsBack.of === rounds.length ? roundsBack.count : 0;
  const round = lastOf(rounds, back);
  if (!round && tournament.league?.fixtures.length) return null;
  if (!round) return <Empty icon="clock">{t("The pairings will show here once the director starts.")}</Empty>;

  // A director's rows must not move under their thumb, so new arena games go at the end.
  const shown = canChange(tournament)
    ? round.boards.filter(({ boardId }) => !tuckedAway.has(boardId))
    : inViewingOrder(tournament, round.boards);
  const opened = round.boards.find(({ boardId }) => boardId === openId);
  const hasWood = round.boards.some(({ table }) => table);
  const step = (label: string, icon: "previous" | "next", count: number) => (
    <IconButton
      icon={icon}
      label={label}
      disabled={count < 0 || count >= rounds.length}
      onClick={() => setRoundsBack({ of: rounds.length, count })}
    />
  );
  return (
    <>
      <div class="round-heading">
        <h2>{roundName(round.stage)}</h2>
        {back === 0 && <RoundClock tournament={tournament} />}
        {rounds.length > 1 && step(t("Earlier round"), "previous", back + 1)}
        {rounds.length > 1 && step(t("Later round"), "next", back - 1)}
      </div>
      {canChange(tournament) && hasWood && (
        <p class="hint">{t("On a wooden board, tap the winner, or ½ for a draw.")}</p>
      )}
      {shown.length < round.boards.length && (
        <Button onClick={() => setTuckedAway(new Set())}>{t("Show earlier games")}</Button>
      )}
      {shown.length === 0 ? (
        <Empty icon="clock">
          {isArenaPairing(tournament)
            ? t("Games start as soon as two players are free.")
            : t("No more games will start.")}
        </Empty>
      ) : round.matches ? (
        <Matches
          {...{ tournament, round }}
          drawGame={(board, seats) => (
            <BoardRow
              key={board.boardId}
              {...{ tournament, board, seats }}
              onOpen={() => setOpenId(board.boardId)}
            />
          )}
        />
      ) : (
        <ul class={`rows boards ${isDirector(tournament) ? "with-menus" : ""}`}>
          <ColorHeadings hasMenu={isDirector(tournament)} />
          {shown.map((board) => (
            <BoardRow
              key={board.boardId}
              {...{ tournament, board }}
              onOpen={() => setOpenId(board.boardId)}
            />
          ))}
        </ul>
      )}
      <Absentees tournament={tournament} round={round} />
      {tournament.settings.format === "keizer" && canChange(tournament) && back === 0 && (
        <a class="button" href={`/tournaments/${tournament.tournamentId}/latecomer`}>
          {t("Seat a latecomer")}
        </a>
      )}
      {opened && <BoardDialog tournament={tournament} board={opened} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

function finishedInArena({ settings, rounds }: Tournament): Set<number> {
  const boards = settings.format === "arena" ? (rounds[0]?.boards ?? []) : [];
  return new Set(boards.filter(({ result }) => result).map(({ boardId }) => boardId));
}

export function ColorHeadings({ hasMenu }: { hasMenu?: boolean }) {
  return (
    <li class="board-row headings" aria-hidden="true">
      <span class="board-place">{HEADS.table}</span>
      <span class="board-name">{sideName("white")}</span>
      <span class="board-result" />
      <span class="board-name">{sideName("black")}</span>
      {hasMenu && <span class="icon-button" />}
    </li>
  );
}

interface RowProps {
  tournament: Tournament;
  board: TournamentBoard;
  onOpen: () => void;
  /** In a team match, where the home player is on the left. */
  seats?: MatchBoard;
}

function BoardRow({ tournament, board, onOpen, seats }: RowProps) {
  const action = useAction();
  const [white, black] = [nameAt(tournament, board.white), nameAt(tournament, board.black)];
  if (!board.black) {
    return (
      <li class="board-row bye">
        <span class="board-place" />
        <span class="board-name">{white}</span>
        <span class="board-bye muted">{byeInWords(tournament)}</span>
      </li>
    );
  }

  // The row keeps its shape once it has a result, so a second tap cannot land on another board.
  const takesTaps = canChange(tournament) && isPending(board) && !board.gameId;
  const enter = (result: Result) =>
    action.run(() => attempt(tournament.change("tournaments.setResult", { boardId: board.boardId, result })));
  const cell = (kind: string, text: string, label: string, result: Result) =>
    takesTaps ? (
      <button
        type="button"
        class={kind}
        aria-label={label}
        aria-busy={action.isBusy}
        onClick={() => enter(result)}
      >
        {text}
      </button>
    ) : (
      <span class={kind}>{text}</span>
    );
  const kindOf = (player?: number) => `board-name ${winnerOf(board) === player ? "won" : ""}`;
  const waiting = takesTaps ? "½" : VERSUS;
  const sides = [
    cell(`${kindOf(board.white)} as-white`, white, t("{name} won", { name: white }), "1-0"),
    cell(`${kindOf(board.black)} as-black`, black, t("{name} won", { name: black }), "0-1"),
  ];
  const [left, right] = seats && !seats.isHomeWhite ? sides.reverse() : sides;
  return (
    <li class="board-row">
      <Place {...{ tournament, board, white, black }} />
      {left}
      {cell(
        "board-result",
        board.result ? ((seats && resultOf(seats)) ?? RESULTS[board.result]) : waiting,
        t("{white} drew with {black}", { white, black }),
        "1/2-1/2",
      )}
      {right}
      {isDirector(tournament) && (
        <IconButton icon="more" label={t("More for {white} v {black}", { white, black })} onClick={onOpen} />
      )}
    </li>
  );
}

function Place({
  tournament,
  board,
  white,
  black,
}: Omit<RowProps, "onOpen"> & Record<"white" | "black", string>) {
  if (board.scoresheetId && board.result) {
    const href = analysisPath({ tournament: tournament.tournamentId, board: board.boardId });
    return (
      <a class="board-place" href={href} aria-label={t("The moves of {white} v {black}", { white, black })}>
        <Icon name="clipboard" />
      </a>
    );
  }
  if (isOutstanding(board)) {
    return (
      <span class="board-place muted" role="img" aria-label={postponement(board)}>
        <Icon name="calendar" />
      </span>
    );
  }
  if (board.gameId) {
    return (
      <a
        class="board-place"
        href={`/game/${board.gameId}`}
        aria-label={t("Watch {white} v {black}", { white, black })}
      >
        <Icon name="screen" />
      </a>
    );
  }
  return (
    <span class="board-place">
      <span class="visually-hidden">{HEADS.table} </span>
      {board.table}
    </span>
  );
}

export function Absentees({ tournament, round }: { tournament: Tournament; round: TournamentRound }) {
  if (tournament.settings.format !== "swiss") return null;
  const absent = tournament.entrants.filter(
    ({ startNumber }) => !round.boards.some((board) => isOn(board, startNumber)),
  );
  const names = absent.map((entrant) => {
    const bye = entrant.byes[round.round];
    const name = nameOf(tournament, entrant);
    if (bye === "half") return t("{name} (half-point bye)", { name });
    return bye === "full" ? t("{name} (full-point bye)", { name }) : name;
  });
  return names.length > 0 ? <p class="hint">{t("Not paired: {names, list}", { names })}</p> : null;
}
