"""What FIDE's rating server or a federation's officer would refuse in a report, or ask about.

What is refused follows the fields that TRF-2026 marks as mandatory for rating.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.report import days
from appliance.features.tournaments.report.details import FEDERATION, details_of, header_lines
from appliance.features.tournaments.state import Entrant, Tournament
from appliance.features.tournaments.trf.writing import NAME_WIDTH
from appliance.foundation.core.wire import Reply

Refused: TypeAlias = Literal[
    "no_games",
    "unfinished",
    "city",
    "federation",
    "chief_arbiter",
    "round_days",
    "fide_id",
    "shared_id",
    "bot",
]
Doubted: TypeAlias = Literal[
    "arbiter_id", "time_control", "on_screens", "no_ratings", "details", "name_order", "long_name"
]


class ReportPlayer(Reply):
    entrant_id: int
    name: Annotated[str, Meta(description="As the file has it.")]
    member_id: str | None = None


class ReportFault(Reply):
    kind: Literal[Refused, Doubted]
    is_refused: Annotated[bool, Meta(description="Otherwise it may only be asked about.")]
    players: Annotated[list[ReportPlayer], Meta(description="Whom it is about, if anybody.")]


def faults(state: Tournament) -> list[ReportFault]:
    """Those that would be refused come first."""
    playing = {player for board in state.boards() if board.was_played for player in board.players}
    # Whoever has no game, and will have none, is not rated.
    is_over = schedule.phase(state) in ("complete", "closed")
    players = [one for one in state.entrants if one.id in playing or not (is_over or one.is_withdrawn)]
    return [*_refused(state, players), *_doubted(state, players)]


def _refused(state: Tournament, players: Sequence[Entrant]) -> Iterator[ReportFault]:
    details, has_games = details_of(state), any(board.was_played for board in state.boards())
    has_listed_days = not state.round_days and any(line.startswith("132") for line in state.trf_headers)
    of_event: dict[Refused, bool] = {
        "no_games": not has_games,
        "unfinished": has_games and schedule.phase(state) not in ("complete", "closed"),
        "city": not details.city,
        "federation": not FEDERATION.fullmatch(details.federation),
        "chief_arbiter": not details.chief_arbiter,
        "round_days": not all(days.of_rounds(state)) and not has_listed_days,
    }
    ids = Counter(_fide_id(one) for one in players)
    of_players: dict[Refused, list[Entrant]] = {
        "fide_id": [one for one in players if not _fide_id(one) and not one.is_bot],
        "shared_id": [one for one in players if _fide_id(one) and ids[_fide_id(one)] > 1],
        "bot": [one for one in players if one.is_bot],
    }
    yield from (ReportFault(kind, True, []) for kind, is_so in of_event.items() if is_so)
    yield from (ReportFault(kind, True, _listed(some)) for kind, some in of_players.items() if some)


def _doubted(state: Tournament, players: Sequence[Entrant]) -> Iterator[ReportFault]:
    arbiter, people = details_of(state).chief_arbiter, [one for one in players if not one.is_bot]
    of_event: dict[Doubted, bool] = {
        "arbiter_id": bool(arbiter) and not re.search("[0-9]{5}", arbiter),
        "time_control": not any(line.startswith(("122", "222")) for line in header_lines(state)),
        "on_screens": any(board.game_id and board.was_played for board in state.boards()),
        "no_ratings": bool(people) and not any(one.rating for one in people),
    }
    of_players: dict[Doubted, list[Entrant]] = {
        "details": [
            one for one in people if not (one.details.born and one.details.sex and one.details.federation)
        ],
        "name_order": [one for one in people if "," not in one.name],
        "long_name": [one for one in people if len(one.name) > NAME_WIDTH],
    }
    yield from (ReportFault(kind, False, []) for kind, is_so in of_event.items() if is_so)
    yield from (ReportFault(kind, False, _listed(some)) for kind, some in of_players.items() if some)


def _fide_id(entrant: Entrant) -> str:
    """Some programs write 0 for none."""
    written = entrant.details.fide_id
    return written.lstrip("0") if written.isdigit() else ""


def _listed(entrants: Sequence[Entrant]) -> list[ReportPlayer]:
    return [ReportPlayer(entrant.id, entrant.name, entrant.member_id) for entrant in entrants]
