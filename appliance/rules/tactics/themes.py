"""The themes of a puzzle, under Lichess's names, so that its puzzles and ours can be mixed."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import chess

from appliance.rules.tactics.mates import mate_themes
from appliance.rules.tactics.patterns import (
    VALUES,
    Lineup,
    forked_by,
    is_defended,
    is_safe,
    lead,
    pins_against,
    skewers_by,
    uncovered_by,
    worth,
)
from appliance.rules.tactics.turns import Turn, turns_of

_LENGTHS = ("oneMove", "short", "long", "veryLong")


def themes_of(board: chess.Board, line: Sequence[chess.Move]) -> set[str]:
    """`line` starts and ends with a move of the solver's, who is to move on `board`.

    A recapture is told from the taking of a hanging piece by the last move on the board's stack.
    """
    turns = turns_of(board, line)
    themes = {name for name, is_shown in _THEMES.items() if is_shown(turns)}
    themes.add(_LENGTHS[min(len(turns), len(_LENGTHS)) - 1])
    if _takes_a_hanging_piece(turns) and not _only_takes_back(board, line[0]):
        themes.add("hangingPiece")
    if turns[-1].after.is_checkmate():
        themes |= mate_themes(turns[-1].after, len(turns))
    return themes


def _takes_a_hanging_piece(turns: Sequence[Turn]) -> bool:
    first = turns[0]
    square = first.move.to_square
    if (
        not first.is_capture
        or worth(first.before, square) <= VALUES[chess.PAWN]
        or is_defended(first.before, square)
    ):
        return False
    return len(turns) == 1 or lead(turns[1].after, first.solver) >= lead(first.after, first.solver)


def _only_takes_back(board: chess.Board, move: chess.Move) -> bool:
    if not board.move_stack or board.peek().to_square != move.to_square:
        return False
    earlier = board.copy(stack=1)
    earlier.pop()
    return worth(earlier, move.to_square) >= worth(board, move.to_square)


def _forks(turns: Sequence[Turn]) -> bool:
    return any(
        turn.piece != chess.KING
        and is_safe(turn.after, turn.move.to_square)
        and forked_by(turn.after, turn.move.to_square)
        for turn in turns[:-1]
    )


def _uses_a_pin(turns: Sequence[Turn]) -> bool:
    return any(
        _cannot_take(turn.after, pin) or _cannot_escape(turn.after, pin)
        for turn in turns
        for pin in pins_against(turn.after, not turn.solver)
        if turn.after.piece_type_at(pin.behind) == chess.KING
    )


def _cannot_take(board: chess.Board, pin: Lineup) -> bool:
    """Whether the pinned piece would otherwise have something worth taking."""
    out_of_reach = board.attacks(pin.front) - chess.ray(pin.attacker, pin.behind)
    return any(
        worth(board, target) > worth(board, pin.front) or not is_defended(board, target)
        for target in out_of_reach & board.occupied_co[not board.turn]
    )


def _cannot_escape(board: chess.Board, pin: Lineup) -> bool:
    """Whether the pinned piece would otherwise run from a threat."""
    return not is_safe(board, pin.front)


def _skewers(turns: Sequence[Turn]) -> bool:
    return any(
        following.prompted_by
        and following.prompted_by.from_square == skewer.front
        and following.move.to_square == skewer.behind
        and not is_safe(following.before, skewer.behind)
        and not following.after.is_checkmate()
        for turn, following in pairwise(turns)
        for skewer in skewers_by(turn.after, following.move.from_square)
    )


def _uncovers_an_attack(turns: Sequence[Turn]) -> bool:
    return _uncovers_a_check(turns) or any(
        following.is_capture
        and (following.move.from_square, following.move.to_square) in uncovered_by(turn.before, turn.move)
        for turn, following in pairwise(turns)
    )


def _uncovers_a_check(turns: Sequence[Turn]) -> bool:
    """A double check has a theme of its own."""
    return any(
        turn.after.piece_type_at(target) == chess.KING and len(turn.after.checkers()) == 1
        for turn in turns
        for _, target in uncovered_by(turn.before, turn.move)
    )


def _checks_twice_at_once(turns: Sequence[Turn]) -> bool:
    return any(len(turn.after.checkers()) > 1 for turn in turns)


def _promotes(turns: Sequence[Turn]) -> bool:
    return any(turn.move.promotion for turn in turns)


def _underpromotes(turns: Sequence[Turn]) -> bool:
    return any(turn.move.promotion not in (None, chess.QUEEN) for turn in turns)


def _takes_en_passant(turns: Sequence[Turn]) -> bool:
    return any(turn.before.is_en_passant(turn.move) for turn in turns)


def _castles(turns: Sequence[Turn]) -> bool:
    return any(turn.before.is_castling(turn.move) for turn in turns)


def _sacrifices(turns: Sequence[Turn]) -> bool:
    solver = turns[0].solver
    at_first = lead(turns[0].before, solver)
    return any(lead(turn.after, solver) <= at_first - 2 for turn in turns[1:])


_THEMES: dict[str, Callable[[Sequence[Turn]], bool]] = {
    "fork": _forks,
    "pin": _uses_a_pin,
    "skewer": _skewers,
    "discoveredAttack": _uncovers_an_attack,
    "doubleCheck": _checks_twice_at_once,
    "promotion": _promotes,
    "underPromotion": _underpromotes,
    "enPassant": _takes_en_passant,
    "castling": _castles,
    "sacrifice": _sacrifices,
}
