"""A change to boards alone, such as a result. It costs the same however many rounds went before it."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from appliance.features.tournaments.state import Board, Tournament


class BoardChange(NamedTuple):
    old: Board
    new: Board


def between(before: Tournament, after: Tournament) -> list[BoardChange]:
    """Empty if anything but boards has changed too."""
    if len(after.rounds) != len(before.rounds):
        return []
    if replace(after, version=before.version, rounds=before.rounds) != before:
        return []
    changed = []
    for old_round, new_round in zip(before.rounds, after.rounds, strict=True):
        if new_round is old_round:
            continue
        has_same_boards = [old.id for old in old_round.boards] == [new.id for new in new_round.boards]
        if not has_same_boards or replace(new_round, boards=old_round.boards) != old_round:
            return []
        pairs = zip(old_round.boards, new_round.boards, strict=True)
        changed += [BoardChange(old, new) for old, new in pairs if new is not old]
    return changed


def applied(state: Tournament, boards: Mapping[int, Board], version: int) -> Tournament:
    """`boards` are by id."""
    rounds = tuple(
        replace(played, boards=tuple(boards.get(board.id, board) for board in played.boards))
        for played in state.rounds
    )
    return replace(state, rounds=rounds, version=version)
