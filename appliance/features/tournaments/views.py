"""Who may see and direct a tournament, and what they are shown."""

from collections.abc import Iterator
from typing import NamedTuple

from appliance.features.tournaments import changed_boards, shapes
from appliance.features.tournaments.commands import people
from appliance.features.tournaments.formats import arena, knockout, points, schedule
from appliance.features.tournaments.keizer import scoring as ladder
from appliance.features.tournaments.schools.names import shown_schools
from appliance.features.tournaments.state import Board, Round, Tournament
from appliance.features.tournaments.teams import match_views
from appliance.features.tournaments.weeks import dates
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.core.time_source import SECOND, Instant, as_datetime


def is_in_charge(caller: Caller, *director_ids: str | None) -> bool:
    user = caller.identity
    if user is None:
        return False
    return user.role is Role.ADMIN or (user.role is Role.COACH and user.user_id in director_ids)


def can_direct(caller: Caller, state: Tournament) -> bool:
    return is_in_charge(caller, *state.director_ids)


def can_see(caller: Caller, state: Tournament) -> bool:
    if state.settings.is_public or can_direct(caller, state):
        return True
    return caller.identity is not None and caller.identity.user_id in state.people


def summary(caller: Caller, state: Tournament) -> shapes.TournamentSummary:
    return shapes.TournamentSummary(
        tournament_id=state.id,
        name=state.settings.name,
        format=state.format,
        day=state.settings.day,
        phase=schedule.phase(state),
        player_count=len(state.entrants),
        is_public=state.settings.is_public,
        round_name=schedule.round_name(state, len(state.rounds), state.rounds[-1]).english
        if state.rounds
        else None,
        stage=_stage(state, len(state.rounds), state.rounds[-1]) if state.rounds else None,
        can_direct=can_direct(caller, state),
        is_entered=caller.identity is not None and state.entrant_of(caller.identity.user_id) is not None,
    )


class Shown(NamedTuple):
    state: Tournament
    details: shapes.TournamentDetails


def details(state: Tournament, now: Instant, earlier: Shown | None = None) -> shapes.TournamentDetails:
    """As a stranger sees it. Only boards have changed since `earlier`, whose other rounds are used again."""
    schools = shown_schools(state)
    numbers = state.start_numbers
    totals = _totals(state, earlier)
    entrants = [
        shapes.TournamentEntrant(
            entrant_id=entrant.id,
            start_number=numbers[entrant.id],
            name=entrant.name,
            points=totals[entrant.id],
            byes=entrant.absences,
            school=schools.get(entrant.id),
            user_id=entrant.user_id,
            rating=entrant.rating,
            withdrawn=entrant.is_withdrawn,
            may_come_back=people.may_come_back(state, entrant),
            announced=tuple(number for number in entrant.announced if number in entrant.absences),
            bot=entrant.is_bot,
        )
        for entrant in state.entrants
    ]
    coming = schedule.coming_round(state)
    return shapes.TournamentDetails(
        version=state.version,
        tournament_id=state.id,
        settings=state.settings,
        phase=schedule.phase(state),
        round_count=schedule.round_count(state),
        next_round_name=schedule.next_round_name(state),
        next_stage=_stage(state, len(state.rounds) + 1, coming) if coming else None,
        takes_entries=not state.is_closed and people.takes_entries(state),
        has_prizes=bool(state.prizes.bands),
        attendance_taken_for=state.attendance_taken_for,
        event_id=state.event_id,
        entrants=entrants,
        rounds=list(_rounds(state, earlier)),
        bracket=_bracket(state) if state.format == "knockout" else None,
        league=match_views.league(state),
        notes=[
            shapes.TournamentNote(
                note.id, note.text, as_datetime(note.break_until) if note.break_until else None
            )
            for note in state.notes
        ],
        round_days=dates.planned_days(state),
        self_service=state.self_service,
        now=as_datetime(now),
        real_names={},
    )


def points_for_pairing(state: Tournament) -> list[float]:
    totals = _totals(state.as_for_pairing(), None)
    return [totals[entrant.id] for entrant in state.entrants]


def _totals(state: Tournament, earlier: Shown | None) -> dict[int, float]:
    if state.format == "keizer":
        return ladder.scores(state)
    if earlier is None:
        return points.totals(state)
    totals = {entrant.entrant_id: entrant.points for entrant in earlier.details.entrants}
    for old, new in changed_boards.between(earlier.state, state):
        for sign, board in ((-1, old), (1, new)):
            for player, worth in points.from_board(state, board).items():
                totals[player] += sign * worth
    return totals


def _rounds(state: Tournament, earlier: Shown | None) -> Iterator[shapes.TournamentRound]:
    for index, played in enumerate(state.rounds):
        if earlier and earlier.state.rounds[index] is played:
            yield earlier.details.rounds[index]
        else:
            yield _round(state, index + 1, played)


def _stage(state: Tournament, number: int, played: Round) -> shapes.RoundStage:
    if state.format != "knockout":
        return shapes.RoundStage(number, is_arena=state.format == "arena")
    return shapes.RoundStage(
        number,
        matches=2 ** (knockout.stage_count(state) - 1 - played.stage),
        play_off=played.play_off,
        is_armageddon=knockout.is_armageddon(state, played),
    )


def _round(state: Tournament, number: int, played: Round) -> shapes.TournamentRound:
    numbers = state.start_numbers
    shown = shapes.TournamentRound(
        number,
        schedule.round_name(state, number, played).english,
        _stage(state, number, played),
        [_board(board, numbers) for board in played.boards],
    )
    shown.matches = match_views.matches_of(state, played)
    if played.started_at:
        shown.started_at = as_datetime(played.started_at)
        if state.format == "arena":
            shown.ends_at = as_datetime(arena.ends_at(state))
        elif state.settings.minutes and not played.play_off:
            shown.ends_at = as_datetime(played.started_at + state.settings.minutes * 60 * SECOND)
    return shown


def _board(board: Board, numbers: dict[int, int]) -> shapes.TournamentBoard:
    return shapes.TournamentBoard(
        board_id=board.id,
        white=numbers[board.white],
        black=numbers[board.black] if board.black else None,
        result=board.result,
        table=board.table,
        game_id=board.game_id,
        scoresheet_id=board.scoresheet_id,
        is_postponed=board.is_postponed,
        postponed_to=board.postponed_to,
        white_reports=board.reports.get(board.white),
        black_reports=board.reports.get(board.black or 0),
    )


def _bracket(state: Tournament) -> list[shapes.BracketStage]:
    numbers, count = state.start_numbers, knockout.stage_count(state)
    stages = []
    for stage in range(count):
        matches = [
            shapes.BracketMatch(
                match.slot,
                [_board(game, numbers) for game in match.games],
                numbers[match.winner] if match.winner else None,
            )
            for match in knockout.matches(state, stage)
        ]
        stages.append(
            shapes.BracketStage(knockout.stage_name(state, stage).english, 2 ** (count - 1 - stage), matches)
        )
    return stages
