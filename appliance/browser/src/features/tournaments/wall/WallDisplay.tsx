import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { TeamRow, TournamentBoard } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { Check } from "../../../ui/forms/Check";
import { usePoll } from "../../../ui/hooks/useLoad";
import { useSize } from "../../../ui/hooks/useSize";
import { Icon } from "../../../ui/Icon";
import { sideName, t } from "../../../words/words";
import { JoinUs } from "../../watch/JoinUs";
import { Previews } from "../../watch/Previews";
import { Projector } from "../../watch/Projector";
import { Following } from "../Following";
import { roundName } from "../stages";
import {
  byName,
  inViewingOrder,
  isOutstanding,
  nameAt,
  nameOf,
  type Tournament,
  useStandings,
  useTournament,
} from "../tournament";
import { Bracket } from "../views/Bracket";
import { standingsTitle } from "../views/Standings";
import { Notes, RoundClock } from "../views/Timers";
import { WallPostponed } from "../weeks/WallPostponed";
import { byeInWords, HEADS, outline, points, pointsIn, RESULTS, VERSUS, winnerOf } from "../words";
import { WallName } from "./WallName";

// More than this cannot be read from the back of a room.
const ROWS_A_PAGE = 16;
const FEW_ROWS = 10;
const ENTRANT_COLUMNS = 2;
const PAGE_MS = 8000;
const MOST_LIVE_BOARDS = 6;
const LIVE_POLL_MS = 1500;

/** An event's sections take turns, each for long enough to show all its pages. */
export function WallDisplay({ tournamentIds }: { tournamentIds: string[] }) {
  const [turn, setTurn] = useState(0);
  // Off until asked for, as whoever signed in at the projector is not the only one looking.
  const [showsRealNames, setShowsRealNames] = useState(false);
  const load = useTournament(tournamentIds[turn % tournamentIds.length] ?? "");
  const pages = Math.ceil((load.value?.entrants.length ?? 0) / ROWS_A_PAGE);

  useEffect(() => {
    const timer = setTimeout(() => setTurn(turn + 1), PAGE_MS * Math.max(pages, 2));
    return () => clearTimeout(timer);
  }, [turn, pages]);

  return (
    <Following load={load} what="tournament">
      {(tournament) => (
        <Wall tournament={showsRealNames ? tournament : { ...tournament, realNames: {} }}>
          {Object.keys(tournament.realNames).length > 0 && (
            <Check isChecked={showsRealNames} onChange={setShowsRealNames}>
              {t("Show real names")}
            </Check>
          )}
        </Wall>
      )}
    </Following>
  );
}

function Wall({ tournament, children }: { tournament: Tournament; children: ComponentChildren }) {
  const round = lastOf(tournament.rounds);
  const hasBracket = round && tournament.bracket;
  const hasFew = (hasBracket ? round.boards : tournament.entrants).length <= FEW_ROWS;
  return (
    <Projector title={tournament.settings.name}>
      <div class={`tournament-wall ${hasBracket ? "with-bracket" : ""} ${hasFew ? "with-few" : ""}`}>
        <div class="wall-strip">
          <p class="muted">{outline(tournament)}</p>
          <WallPostponed tournament={tournament} />
          {children}
          <Notes tournament={tournament} isReadOnly />
          <RoundClock tournament={tournament} />
        </div>
        {round ? (
          <Paged
            title={roundName(round.stage)}
            rows={inViewingOrder(tournament, round.boards).slice(0, tournament.entrants.length)}
            draw={(board) => <PairingRow key={board.boardId} {...{ tournament, board }} />}
            headings={[HEADS.table, sideName("white"), "", sideName("black")]}
            kind="pairings"
          />
        ) : (
          <Paged
            title={tournament.entrants.length > 0 ? t("Who is in") : t("Nobody is in yet")}
            rows={byName(tournament)}
            draw={(entrant) => (
              <tr key={entrant.entrantId}>
                <td>
                  <WallName>{nameOf(tournament, entrant)}</WallName>
                </td>
              </tr>
            )}
            headings={[HEADS.name]}
            kind="entrants"
            rowsAPage={ROWS_A_PAGE * ENTRANT_COLUMNS}
          />
        )}
        {hasBracket && <Bracket tournament={tournament} stages={3} />}
        {round && !hasBracket && <WallStandings tournament={tournament} />}
        <LiveBoards tournament={tournament} />
      </div>
    </Projector>
  );
}

interface PagedProps<Row> {
  title: string;
  kind: string;
  headings: string[];
  rows: Row[];
  rowsAPage?: number;
  draw: (row: Row) => ComponentChildren;
}

function Paged<Row>({ title, kind, headings, rows, rowsAPage = ROWS_A_PAGE, draw }: PagedProps<Row>) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.max(1, Math.ceil(rows.length / rowsAPage));
  const page = turns % pages;
  return (
    <section class={`wall-list ${kind}`} aria-label={title}>
      <h2>
        {title} {pages > 1 && <span class="muted">{t("{page} of {pages}", { page: page + 1, pages })}</span>}
      </h2>
      <table>
        <thead>
          <tr>{headings.map((heading) => (heading ? <th key={heading}>{heading}</th> : <td key="" />))}</tr>
        </thead>
        <tbody>{rows.slice(page * rowsAPage, (page + 1) * rowsAPage).map(draw)}</tbody>
      </table>
    </section>
  );
}

function PairingRow({ tournament, board }: { tournament: Tournament; board: TournamentBoard }) {
  const player = (number: number) => (
    <td class={winnerOf(board) === number ? "accent" : undefined}>
      <WallName>{nameAt(tournament, number)}</WallName>
    </td>
  );
  return (
    <tr>
      <td>
        {board.gameId ? <Icon name="screen" /> : board.table}
        {isOutstanding(board) && <Icon name="calendar" />}
      </td>
      {player(board.white)}
      <td>{board.result ? RESULTS[board.result] : board.black && <span class="muted">{VERSUS}</span>}</td>
      {board.black ? (
        player(board.black)
      ) : (
        <td class="muted">
          <WallName>{byeInWords(tournament)}</WallName>
        </td>
      )}
    </tr>
  );
}

function WallStandings({ tournament }: { tournament: Tournament }) {
  const standings = useStandings(tournament).value;
  if (!standings) return <section class="wall-list" />;
  if (tournament.league)
    return <WallTeams title={standingsTitle({ tournament, standings })} rows={standings.teams ?? []} />;
  return (
    <Paged
      title={standingsTitle({ tournament, standings })}
      kind="standings"
      headings={[HEADS.rank, HEADS.name, HEADS.points]}
      rows={standings.rows}
      draw={(row) => (
        <tr key={row.startNumber} class={row.withdrawn ? "muted" : undefined}>
          <td>{row.rank}</td>
          <td>
            <WallName>{nameOf(tournament, row)}</WallName>
          </td>
          <td>{pointsIn(tournament, row.points)}</td>
        </tr>
      )}
    />
  );
}

function WallTeams({ title, rows }: { title: string; rows: TeamRow[] }) {
  return (
    <Paged
      title={title}
      kind="standings"
      headings={[HEADS.rank, t("Team"), HEADS.points]}
      rows={rows}
      draw={(row) => (
        <tr key={row.name}>
          <td>{row.rank}</td>
          <td>
            <WallName>{`${row.name} (${points(row.points)})`}</WallName>
          </td>
          <td>{points(row.matches?.points ?? 0)}</td>
        </tr>
      )}
    />
  );
}

function LiveBoards({ tournament }: { tournament: Tournament }) {
  const { tournamentId, realNames } = tournament;
  const hasAny = lastOf(tournament.rounds)?.boards.some(({ gameId, result }) => gameId && !result);
  const load = async () => ({
    games: hasAny ? (await call("tournaments.liveBoards", { tournamentId })).games : [],
    receivedAt: performance.now(),
  });
  const { games = [], receivedAt = 0 } = usePoll(load, [tournamentId, hasAny], LIVE_POLL_MS).value ?? {};
  const shown = games.slice(0, MOST_LIVE_BOARDS);
  const { box, width, height } = useSize<HTMLElement>();
  return (
    <section
      ref={box}
      class="wall-side"
      style={{
        "--width": `${width}px`,
        "--height": `${height}px`,
        "--columns": shown.length > 2 ? 2 : 1,
        "--rows": Math.min(shown.length, shown.length > 4 ? 3 : 2),
      }}
    >
      {hasAny ? (
        <Previews games={shown} receivedAt={receivedAt} realNames={new Map(Object.entries(realNames))} />
      ) : (
        <>
          <h2>{t("Follow on your phone")}</h2>
          <JoinUs path={`/tournaments/${tournamentId}`} />
        </>
      )}
    </section>
  );
}
