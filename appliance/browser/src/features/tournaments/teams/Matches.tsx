import type { ComponentChildren } from "preact";
import type { TournamentBoard, TournamentRound } from "../../../api/operations.gen";
import { lastOf } from "../../../rules/lists";
import { t } from "../../../words/words";
import { canChange, isDirector, nameAt, type Tournament } from "../tournament";
import { datedRound } from "../weeks/games";
import {
  boardsOf,
  EMPTY_BOARD,
  fixtureName,
  lineUpsPath,
  type MatchBoard,
  matchScore,
  restingIn,
  resultOf,
  teamName,
} from "./league";

interface Props {
  tournament: Tournament;
  round: TournamentRound;
  drawGame: (game: TournamentBoard, seats: MatchBoard) => ComponentChildren;
}

/** A round of a league: a card for each match, with the home team on the left. */
export function Matches({ tournament, round, drawGame }: Props) {
  const { matches = [] } = round;
  const resting = restingIn(tournament, matches);
  return (
    <>
      {matches.map((match) => (
        <ul
          key={match.home}
          class={`rows boards match ${isDirector(tournament) ? "with-menus" : ""}`}
          aria-label={fixtureName(tournament, match)}
        >
          <li class="board-row match-score">
            <span class="board-name won">{teamName(tournament, match.home)}</span>
            <strong>{matchScore(match)}</strong>
            <span class="board-name won">{teamName(tournament, match.away)}</span>
          </li>
          {boardsOf(tournament, round, match).map((seats) =>
            seats.game ? (
              drawGame(seats.game, seats)
            ) : (
              <EmptyBoard key={`empty ${seats.number}`} {...{ tournament, seats }} />
            ),
          )}
        </ul>
      ))}
      {resting && <p class="hint">{resting}</p>}
      {isDirector(tournament) && (
        <div class="button-row">
          <a
            class="button"
            href={`/tournaments/${tournament.tournamentId}/print?sheet=pairings&round=${round.round}`}
          >
            {t("{count, plural, one {Print the match card} other {Print the match cards}}", {
              count: matches.length,
            })}
          </a>
          {canChange(tournament) && round === lastOf(tournament.rounds) && (
            <a class="button" href={lineUpsPath(tournament, round.round)}>
              {t("Change the line-ups")}
            </a>
          )}
        </div>
      )}
    </>
  );
}

function EmptyBoard({ tournament, seats }: { tournament: Tournament; seats: MatchBoard }) {
  const name = (player?: number) => (
    <span class={`board-name ${player ? "won" : "muted"}`}>
      {player ? nameAt(tournament, player) : EMPTY_BOARD}
    </span>
  );
  return (
    <li class="board-row">
      <span class="board-place" />
      {name(seats.home)}
      <span class="board-result">{resultOf(seats)}</span>
      {name(seats.away)}
      {isDirector(tournament) && <span class="icon-button" />}
    </li>
  );
}

/** Who meets in the rounds to come. */
export function Fixtures({ tournament }: { tournament: Tournament }) {
  const { league, rounds } = tournament;
  if (!league?.fixtures.length) return null;
  return (
    <>
      <h2>{t("Matches to come")}</h2>
      <ul class="rows">
        {league.fixtures.map((fixtures, index) => (
          <li key={index} class="row">
            <span class="row-words">
              <span class="hint">{datedRound(tournament, rounds.length + index + 1)}</span>
              {fixtures.map((fixture) => (
                <span key={fixture.home}>{fixtureName(tournament, fixture)}</span>
              ))}
              <span class="hint">{restingIn(tournament, fixtures)}</span>
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What a league's director does next, between rounds. */
export function LeagueStep({ tournament }: { tournament: Tournament }) {
  const { tournamentId, league, settings, rounds } = tournament;
  const number = rounds.length + 1;
  const link = (href: string, label: string) => (
    <a class="button primary large" href={href}>
      {label}
    </a>
  );
  if (settings.format === "team_match") return link(lineUpsPath(tournament, 1), t("Fill in the card"));
  if (!league?.fixtures.length) return link(`/tournaments/${tournamentId}/teams`, t("Name the teams"));
  return link(lineUpsPath(tournament, number), t("Line up round {number}", { number }));
}
