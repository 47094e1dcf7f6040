import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../../api/call";
import type { TeamMatch, TournamentBoard, TournamentRound } from "../../../api/operations.gen";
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
import { matchScore, teamName } from "../teams/league";
import {
  byName,
  inViewingOrder,
  isOutstanding,
  nameAt,
  nameOf,
  type Tournament,
  useTournament,
} from "../tournament";
import { Bracket } from "../views/Bracket";
import { Notes, RoundClock } from "../views/Timers";
import { WallPostponed } from "../weeks/WallPostponed";
import { byeInWords, HEADS, outline, RESULTS, VERSUS, winnerOf } from "../words";
import { Paged, pagesFor, ROWS_A_PAGE } from "./Paged";
import { WallName } from "./WallName";
import { WallStandings } from "./WallStandings";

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
  const entrants = load.value?.entrants ?? [];
  const schools = [...new Set(entrants.flatMap(({ school }) => school ?? []))];
  const pages = pagesFor(entrants) + (schools.length > 0 ? pagesFor(schools) : 0);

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
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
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
            turn={turn}
            title={roundName(round.stage)}
            rows={pairingRows(tournament, round)}
            draw={(row) =>
              "boardId" in row ? (
                <PairingRow key={row.boardId} tournament={tournament} board={row} />
              ) : (
                <MatchRow key={`match ${row.home}`} tournament={tournament} match={row} />
              )
            }
            headings={[HEADS.table, sideName("white"), "", sideName("black")]}
            kind="pairings"
          />
        ) : (
          <Paged
            turn={turn}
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
        {round && !hasBracket && <WallStandings {...{ tournament, turn }} />}
        <LiveBoards tournament={tournament} />
      </div>
    </Projector>
  );
}

/** In a league, each match heads its boards. */
function pairingRows(
  tournament: Tournament,
  { boards, matches }: TournamentRound,
): (TournamentBoard | TeamMatch)[] {
  if (!matches) return inViewingOrder(tournament, boards).slice(0, tournament.entrants.length);
  return matches.flatMap((match) => {
    const players = [...match.homePlayers, ...match.awayPlayers];
    return [match, ...boards.filter(({ white }) => players.includes(white))];
  });
}

function MatchRow({ tournament, match }: { tournament: Tournament; match: TeamMatch }) {
  const parts = [teamName(tournament, match.home), matchScore(match), teamName(tournament, match.away)];
  return (
    <tr>
      <td colSpan={4}>
        <WallName>{parts.join(" ")}</WallName>
      </td>
    </tr>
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
