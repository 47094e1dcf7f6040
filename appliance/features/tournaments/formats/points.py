"""What each player did in each round, and the points for it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from appliance.features.tournaments.state import TEAM_FORMATS, Absence, Board, Result, Scoring, Tournament
from appliance.rules.sides import Side

PENDING, PAIRING_BYE = " ", "U"
ABSENCE_MARKS: dict[Absence, str] = {"zero": "Z", "half": "H", "full": "F"}
MARKS: dict[Result | None, str] = {
    "1-0": "10",
    "0-1": "01",
    "1/2-1/2": "==",
    "+/-": "+-",
    "-/+": "-+",
    "-/-": "--",
    "0-0": "00",
    "1/2-0": "=0",
    "0-1/2": "0=",
    None: PENDING * 2,
}
"""White's and Black's, in TRF's letters."""


class Outing(NamedTuple):
    """One player's round."""

    mark: str
    opponent: int | None = None
    color: Side | None = None
    is_unrated: bool = False


def worth(mark: str, scoring: Scoring) -> float:
    if mark in "1+F":
        return scoring.win
    if mark in "=H":
        return scoring.draw
    return {"0": scoring.loss, PAIRING_BYE: scoring.bye}.get(mark, 0)


def outings(state: Tournament) -> dict[int, list[Outing]]:
    """By entrant id, one for each round."""
    is_arena = state.format == "arena"
    rounds = _in_waves(list(state.boards())) if is_arena else [played.boards for played in state.rounds]
    bye = Outing(_bye_mark(state))
    table = {
        entrant.id: [
            Outing(ABSENCE_MARKS.get(entrant.absences.get(number, "zero"), "Z"))
            for number in range(1, len(rounds) + 1)
        ]
        for entrant in state.entrants
    }
    for index, boards in enumerate(rounds):
        for board in boards:
            if board.black is None:
                table[board.white][index] = bye
            else:
                marks = MARKS[board.result]
                table[board.white][index] = Outing(marks[0], board.black, "w", board.is_unrated)
                table[board.black][index] = Outing(marks[1], board.white, "b", board.is_unrated)
    return table


def total(played: Sequence[Outing], scoring: Scoring) -> float:
    return sum(worth(outing.mark, scoring) for outing in played)


def totals(state: Tournament) -> dict[int, float]:
    return {entrant: total(played, state.settings.scoring) for entrant, played in outings(state).items()}


def from_board(state: Tournament, board: Board) -> dict[int, float]:
    """By entrant id."""
    marks = _bye_mark(state) if board.black is None else MARKS[board.result]
    pairs = zip(board.players, marks, strict=True)
    return {player: worth(mark, state.settings.scoring) for player, mark in pairs}


def meetings(state: Tournament, *, with_forfeits: bool) -> Counter[frozenset[int]]:
    return Counter(
        frozenset(board.players)
        for board in state.boards()
        if board.black is not None and (with_forfeits or board.was_played)
    )


def _bye_mark(state: Tournament) -> str:
    if state.format in TEAM_FORMATS:
        return "+"  # The other team left that board empty.
    # Where the opponents are fixed, a bye is a rest, or a place in the next round, and gives no points.
    return PAIRING_BYE if state.format in ("swiss", "keizer") else ABSENCE_MARKS["zero"]


def _in_waves(boards: list[Board]) -> list[Sequence[Board]]:
    """An arena's games as rounds: each goes in the first one after its players' games before it."""
    waves: list[list[Board]] = []
    next_wave: Counter[int] = Counter()
    for board in boards:
        index = max(next_wave[player] for player in board.players)
        if index == len(waves):
            waves.append([])
        waves[index].append(board)
        for player in board.players:
            next_wave[player] = index + 1
    return list(waves)
