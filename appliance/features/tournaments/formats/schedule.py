"""Which round comes next in each format, and who may meet in it."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from appliance.features.tournaments import naming
from appliance.features.tournaments.formats import fide, knockout, points, wishes
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.keizer import pairing as ladder
from appliance.features.tournaments.state import ROUND_ROBINS, TEAM_FORMATS, Board, Round, Tournament
from appliance.features.tournaments.teams import fixtures
from appliance.foundation.core.errors import Conflict
from appliance.words import Message, say

Phase: TypeAlias = Literal["entering", "playing", "between", "complete", "closed"]
Pair: TypeAlias = tuple[int, int | None]
"""Start numbers. With no Black, it is a bye."""


class NoLegalPairing(Conflict):
    code = "NO_LEGAL_PAIRING"

    def __init__(self) -> None:
        super().__init__(
            say(
                "The rules allow no pairing: too many players have met, or had the same colour or a bye. "
                "Pair this round by hand, or close the tournament."
            )
        )


def round_count(state: Tournament) -> int:
    """As planned. A knockout's tie-break games are extra."""
    if state.format in TEAM_FORMATS:
        return max(len(state.rounds) + len(fixtures.to_come(state)), 1)
    if state.format in ROUND_ROBINS:
        return _cycles(state) * max(len(state.entrants) + len(state.entrants) % 2 - 1, 1)
    if state.format == "knockout":
        return knockout.stage_count(state)
    return 1 if state.format == "arena" else state.settings.rounds


def phase(state: Tournament) -> Phase:
    if state.is_closed:
        return "closed"
    if not state.rounds:
        return "entering"
    latest_first = (board for played in reversed(state.rounds) for board in played.boards)
    if state.format == "arena" or any(board.is_pending for board in latest_first):
        return "playing"
    if state.format == "knockout":
        return "between" if knockout.next_round(state) else "complete"
    if len(state.rounds) < round_count(state):
        return "between"
    return "playing" if state.outstanding_boards else "complete"


def round_name(state: Tournament, number: int, played: Round) -> Message:
    if state.format != "knockout":
        return sentences.ARENA() if state.format == "arena" else sentences.ROUND(number=number)
    stage = knockout.stage_name(state, played.stage)
    if knockout.is_armageddon(state, played):
        return sentences.ARMAGEDDON(stageName=stage)
    return sentences.PLAY_OFF(stageName=stage, number=played.play_off) if played.play_off else stage


def coming_round(state: Tournament) -> Round | None:
    """As much as is known of the round that could be paired now."""
    if phase(state) not in ("entering", "between"):
        return None
    coming = knockout.next_round(state) if state.format == "knockout" and state.rounds else None
    return coming or Round(())


def next_round_name(state: Tournament) -> str | None:
    coming = coming_round(state)
    return round_name(state, len(state.rounds) + 1, coming).english if coming else None


def due_to_play(state: Tournament) -> list[int]:
    """Where the opponents are fixed, someone who is away is still paired, and forfeits."""
    if state.format == "knockout":
        coming = knockout.next_round(state)
        return [player for board in (coming.boards if coming else ()) for player in board.players]
    number = len(state.rounds) + 1
    is_fixed = state.format not in ("swiss", "keizer")
    return [entrant.id for entrant in state.entrants if is_fixed or not entrant.misses(number)]


def require_next_round(state: Tournament) -> None:
    state.require_open()
    if phase(state) == "complete":
        raise Conflict(say("Every round has been played."))
    if phase(state) == "playing":
        raise Conflict(say("Games are still being played. Every result must be in before the next round."))


def require_pairable(state: Tournament) -> None:
    require_next_round(state)
    if state.format in TEAM_FORMATS:
        raise Conflict(say("A round between teams begins with their line-ups."))
    if state.format != "arena" and min(len(state.entrants), len(due_to_play(state))) < 2:
        raise Conflict(say("A round needs at least two players."))


def fixed_pairs(state: Tournament) -> list[Pair] | None:
    """For every format but the Swiss. An arena starts with none."""
    if state.format in ROUND_ROBINS:
        return imported_pairs(state) or _berger_pairs(state)
    coming = knockout.next_round(state) if state.format == "knockout" else None
    return as_pairs(state, coming.boards) if coming else []


def imported_pairs(state: Tournament) -> list[Pair] | None:
    """A round robin's next round as its file listed it, if that still fits the players and their games."""
    if state.format not in ROUND_ROBINS or len(state.rounds) >= len(state.imported_schedule):
        return None
    boards = [Board(0, *game) for game in state.imported_schedule[len(state.rounds)]]
    seated, numbers = {player for board in boards for player in board.players}, state.start_numbers
    # One player rests, or meets someone who has taken the place of the rest.
    others = [entrant for entrant in numbers if entrant not in seated]
    if len(others) > 2 or not seated <= numbers.keys():
        return None
    if others:
        boards.append(Board(0, others[0], others[1] if others[1:] else None))
    return None if breaches(state, boards) else as_pairs(state, boards)


def rough_pairs(state: Tournament) -> list[Pair]:
    """Somewhere for a director to start from: near scores meet, and repeats are few."""
    state = state.as_for_pairing()
    scores, met = points.totals(state), points.meetings(state, with_forfeits=False)
    waiting = sorted(due_to_play(state), key=lambda player: -scores[player])
    byes = [board.white for board in state.boards() if board.black is None]
    left_over = [min(reversed(waiting), key=byes.count)] if len(waiting) % 2 else []
    waiting = [player for player in waiting if player not in left_over]
    whites = [board.white for board in state.boards() if board.was_played]
    wished, boards = wishes.for_next_games(state), []
    while waiting:
        one = waiting.pop(0)
        other = min(waiting, key=lambda rival: (met[frozenset((one, rival))], wished.are_against(one, rival)))
        waiting.remove(other)
        white, black = sorted((one, other), key=whites.count)
        boards.append(Board(0, white, black))
    return as_pairs(state, [*boards, *(Board(0, player) for player in left_over)])


def as_pairs(state: Tournament, boards: Iterable[Board]) -> list[Pair]:
    numbers = state.start_numbers
    return [(numbers[board.white], numbers[board.black] if board.black else None) for board in boards]


def breaches(state: Tournament, boards: Sequence[Board]) -> list[Message]:
    """What a director may do only on purpose."""
    if state.format == "knockout":
        return []
    if state.format == "keizer":
        repeats = ladder.needless_repeats(state.as_for_pairing(), boards)
        return [sentences.HAVE_MET(**naming.opponents(state, board)) for board in repeats]
    is_swiss = state.format == "swiss"
    met = points.meetings(state.as_for_pairing(), with_forfeits=not is_swiss)
    found = [
        sentences.HAVE_MET(**naming.opponents(state, board))
        for board in boards
        if board.black is not None and met[frozenset(board.players)] >= _cycles(state)
    ]
    byes = [state.entrant(board.white) for board in boards if board.black is None]
    if len(byes) > 1:
        found.append(sentences.SEVERAL_BYES())
    if is_swiss:
        outings = points.outings(state)
        found += [
            sentences.SECOND_BYE(name=naming.player(entrant))
            for entrant in byes
            if any(outing.mark in "U+F" for outing in outings[entrant.id])
        ]
    return found + wishes.breaches(state, boards)


def _cycles(state: Tournament) -> int:
    return 2 if state.format == "double_round_robin" else 1


def _berger_pairs(state: Tournament) -> list[Pair] | None:
    """The table's next round or, where earlier ones strayed from it, the first that repeats nothing."""
    size = len(state.entrants)
    table = fide.berger_table(size)
    if _cycles(state) == 2:
        # FIDE swaps the first cycle's last two rounds, so that nobody has one colour three times running.
        first_cycle = table if state.is_plain_berger else table[:-2] + table[-2:][::-1]
        table = first_cycle + [[(black, white) for white, black in pairs] for pairs in table]
    ids, met = [entrant.id for entrant in state.entrants], points.meetings(state, with_forfeits=True)
    for pairs in table[len(state.rounds) :] + table[: len(state.rounds)]:
        games = [pair for pair in pairs if max(pair) <= size]
        if all(met[frozenset(ids[number - 1] for number in pair)] < _cycles(state) for pair in games):
            return [*games, *((min(pair), None) for pair in pairs if max(pair) > size)]
    return None
