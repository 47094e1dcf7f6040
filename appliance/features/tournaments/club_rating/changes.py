"""What a change to a tournament leaves for the club rating to do."""

from collections.abc import Hashable, Sequence

from appliance.features.tournaments.changed_boards import BoardChange
from appliance.features.tournaments.club_rating import games
from appliance.features.tournaments.seasons import counting
from appliance.features.tournaments.state import Tournament
from appliance.foundation.storage import Outbox, Statement

RATE = "tournaments.rate"
"""A job. Its subject is a tournament that has new results, or `EVERYTHING`."""
EVERYTHING = "everything"


def after_boards(outbox: Outbox, tournament_id: str, changes: Sequence[BoardChange]) -> list[Statement]:
    results = [change for change in changes if change.old.result != change.new.result]
    if any(games.counts(change.old) for change in results):
        return outbox.add(RATE, EVERYTHING)
    return outbox.add(RATE, tournament_id) if results else []


def after_whole(outbox: Outbox, before: Tournament | None, after: Tournament | None) -> list[Statement]:
    """Nothing is before a new tournament, or after a deleted one."""
    if not _results(before) and not _results(after):
        return []
    if not before or not after or _marks(before) != _marks(after) or not _games(before) <= _games(after):
        return outbox.add(RATE, EVERYTHING)
    if _results(before) != _results(after):
        return outbox.add(RATE, after.id)
    return outbox.add(RATE, EVERYTHING) if _games(before) != _games(after) else []


def _results(state: Tournament | None) -> set[Hashable]:
    return {(board.id, board.result) for board in state.boards() if board.result} if state else set()


def _marks(state: Tournament) -> Hashable:
    """What decides whether it counts at all, and which tournaments are copies of it."""
    return state.settings.is_club_rated, state.rounds and counting.beginnings(state)


def _games(state: Tournament) -> set[Hashable]:
    return {
        (game.place, game.white.member_id, game.black.member_id, game.whites_half_points)
        for game in games.games_on(state, games.numbered_boards(state))
    }
