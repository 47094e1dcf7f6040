"""Who meets whom on a ladder's evening, and with which colours."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

from appliance.features.tournaments.keizer import scoring
from appliance.features.tournaments.state import Board, Tournament

Pairs = tuple[tuple[int, int], ...]


def boards_for(state: Tournament, present: Collection[int]) -> list[Board]:
    """From the top, neighbours meet. There always is a pairing."""
    ranked = [player for player in scoring.rungs(state) if player in present]
    byes = Counter(board.white for board in state.boards() if board.black is None)
    left_over = [min(reversed(ranked), key=byes.__getitem__)] if len(ranked) % 2 else []
    pairs, _ = _with_fewest_repeats(state, [player for player in ranked if player not in left_over])
    games = [with_colors(state, higher, lower) for higher, lower in pairs]
    return [*games, *(Board(0, player) for player in left_over)]


def needless_repeats(state: Tournament, boards: Sequence[Board]) -> list[Board]:
    """The games that come too soon after their players' last, though another pairing would avoid it."""
    games = [board for board in boards if board.black is not None]
    _, too_recent = _with_fewest_repeats(state, [player for board in games for player in board.players])
    return [board for board in games if frozenset(board.players) in too_recent]


def with_colors(state: Tournament, higher: int, lower: int) -> Board:
    played = [board for board in state.boards() if board.was_played]

    def had_white(player: int, other: int) -> tuple[int, int, int]:
        own = [board for board in played if player in board.players]
        colors = [1 if board.white == player else -1 for board in own]
        against = [color for color, board in zip(colors, own, strict=True) if other in board.players]
        return sum(colors), against[-1] if against else 0, colors[-1] if colors else 0

    if had_white(higher, lower) < had_white(lower, higher):
        return Board(0, higher, lower)
    return Board(0, lower, higher)


def _with_fewest_repeats(state: Tournament, players: list[int]) -> tuple[Pairs, set[frozenset[int]]]:
    """Also who was kept apart. Too few players for the rule make it look back over fewer rounds."""
    recent = state.rounds[max(len(state.rounds) - state.settings.ladder.rounds_apart, 0) :]
    while True:
        games = (board for played in recent for board in played.boards if board.was_played)
        too_recent = {frozenset(board.players) for board in games}
        if (pairs := _from_the_top(tuple(players), too_recent)) is not None:
            return pairs, too_recent
        recent = recent[1:]


def _from_the_top(players: tuple[int, ...], too_recent: set[frozenset[int]]) -> Pairs | None:
    # Nobody is kept from more than 10 others, so 22 or more can always be paired, and the search is short.
    @cache
    def pair(waiting: tuple[int, ...]) -> Pairs | None:
        if not waiting:
            return ()
        top, *others = waiting
        for opponent in others:
            if frozenset((top, opponent)) in too_recent:
                continue
            rest = pair(tuple(player for player in others if player != opponent))
            if rest is not None:
                return ((top, opponent), *rest)
        return None

    return pair(players)
