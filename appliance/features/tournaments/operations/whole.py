"""Operations on a tournament as a whole."""

import asyncio
import uuid
from collections.abc import Mapping

from msgspec.structs import replace

from appliance.features.play import GameRequest
from appliance.features.tournaments import naming, shapes, views
from appliance.features.tournaments.commands import directing
from appliance.features.tournaments.formats.standings import standings
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.history.lines import Line
from appliance.features.tournaments.service import Tournaments, everything
from appliance.features.tournaments.shapes import TournamentSaved
from appliance.features.tournaments.state import Step, Tournament
from appliance.foundation.core import cursors
from appliance.foundation.core.access import Access, Caller, Role, Scope, Tokens
from appliance.foundation.core.errors import Forbidden, InvalidField, NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.storage import Row
from appliance.words import Message, say

ONE = "/tournaments/{tournamentId}"
SLOW_SECONDS = 60
"""The worker may be pairing several hundred players."""
_NEWER_THAN_ANY = 2**62
_LATER_THAN_ANY_VERSION = 2**31 - 1

operations = Operations[Tournaments]()


async def begin(
    tournaments: Tournaments, caller: Caller, draft: Tournament, message: Message
) -> TournamentSaved:
    now, director_id = tournaments.time.now(), caller.user.user_id
    state = replace(
        draft,
        id=str(uuid.uuid4()),
        settings=directing.completed(draft.settings, now),
        director_ids=(director_id,) if director_id else (),
        created_at=now,
    )
    async with tournaments.lock:
        return await tournaments.arrange(Step(state, message), caller)


@operations.add("tournaments.list", "GET /tournaments", Access.VISITOR, Tokens.ANY)
async def list_tournaments(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentsRequest
) -> shapes.TournamentPage:
    """The tournaments that you may see, newest first."""
    user = caller.identity
    found = await tournaments.store.newest(
        user.user_id if user else "",
        cursors.number(request.cursor, at_first=_NEWER_THAN_ANY),
        request.limit + 1,
        everything=user is not None and user.role is Role.ADMIN,
    )
    page = found[: request.limit]
    cursor = str(page[-1].created_at) if len(found) > len(page) else None
    return shapes.TournamentPage([views.summary(caller, state) for state in page], cursor)


@operations.add("tournaments.create", "POST /tournaments", Access.COACH, Scope.TOURNAMENTS, status=201)
async def create(
    tournaments: Tournaments, caller: Caller, request: shapes.CreateTournamentRequest
) -> TournamentSaved:
    """Set up a tournament, with you as its director."""
    return await begin(tournaments, caller, Tournament("", request.settings, (), 0), sentences.MADE())


@operations.add("tournaments.get", f"GET {ONE}", Access.VISITOR, Tokens.ANY)
async def get(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentSinceRequest
) -> shapes.TournamentDetails:
    """A tournament's settings, players, rounds and notes."""
    state = await tournaments.seen_by(caller, request.tournament_id)
    unchanged = tournaments.unchanged_rounds(state, request.since) if request.since else set()
    details = await tournaments.details(caller, state)
    rounds = [
        replace(shown, boards=[], is_unchanged=True) if shown.round in unchanged else shown
        for shown in details.rounds
    ]
    return replace(details, rounds=rounds)


@operations.add("tournaments.ofGame", "GET /games/{gameId}/tournament", Access.VISITOR, Tokens.ANY)
async def of_game(tournaments: Tournaments, caller: Caller, request: GameRequest) -> shapes.TournamentSummary:
    """The tournament that a game was played in."""
    for state in await tournaments.find_all(await tournaments.store.ids_with_game(str(request.game_id))):
        if views.can_see(caller, state):
            return views.summary(caller, state)
    raise NotFound(say("This game is in no tournament that you can see."))


@operations.add(
    "tournaments.standings", f"GET {ONE}/standings", Access.VISITOR, Tokens.ANY, extra_seconds=SLOW_SECONDS
)
async def get_standings(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest
) -> shapes.TournamentStandings:
    """Each player's rank, points, tie-breaks and results."""
    return await tournaments.calculations.answer(
        standings, await tournaments.seen_by(caller, request.tournament_id)
    )


@operations.add("tournaments.history", f"GET {ONE}/history", Access.COACH, Scope.TOURNAMENTS)
async def history(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentHistoryRequest
) -> shapes.TournamentHistoryPage:
    """Who did what, newest first."""
    state = await tournaments.directed_by(caller, request.tournament_id)
    before = min(cursors.number(request.cursor, at_first=_LATER_THAN_ANY_VERSION), _LATER_THAN_ANY_VERSION)
    real_names = await tournaments.register.real_names_known_to(caller)
    rows = await tournaments.store.history(state.id, before, request.limit)
    lines = await asyncio.to_thread(lambda: [_history_item(row, real_names) for row in rows])
    has_more = lines and lines[-1].version > 1
    return shapes.TournamentHistoryPage(lines, str(lines[-1].version) if has_more else None)


def _history_item(row: Row, real_names: Mapping[str, str]) -> shapes.TournamentHistoryItem:
    line = Line.of(row)
    message = naming.shown(line.message, real_names)
    return shapes.TournamentHistoryItem(
        row["version"], as_datetime(row["done_at"]), message.english, message, line.doer(real_names)
    )


@operations.add("tournaments.configure", f"PUT {ONE}/settings", Access.COACH, Scope.TOURNAMENTS)
async def configure(
    tournaments: Tournaments, caller: Caller, request: shapes.ConfigureTournamentRequest
) -> TournamentSaved:
    """Replace the settings. Games that have begun keep their clocks."""
    async with tournaments.changing(caller, request) as state:
        step = directing.configure(state, request.settings, tournaments.time.now())
        return await tournaments.arrange(step, caller)


@operations.add("tournaments.setDirectors", f"PUT {ONE}/directors", Access.COACH, Scope.TOURNAMENTS)
async def set_directors(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentDirectorsRequest
) -> TournamentSaved:
    """Name the coaches who direct it. An admin can direct any tournament."""
    async with tournaments.changing(caller, request) as state:
        directors = {}
        for username in request.usernames:
            user = await tournaments.users.by_name(username.strip())
            if user is None or user.role not in (Role.COACH, Role.ADMIN):
                unfit = say("Directors must be coaches or admins, and {username} is not.", username=username)
                raise InvalidField("usernames", unfit)
            directors[user.id] = naming.person(user.id, user.name)
        message = sentences.SET_DIRECTORS(names=list(directors.values()))
        step = Step(replace(state, director_ids=tuple(directors)), message)
        return await tournaments.arrange(step, caller)


@operations.add("tournaments.setEvent", f"PUT {ONE}/event", Access.COACH, Scope.TOURNAMENTS)
async def set_event(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentEventChoice
) -> TournamentSaved:
    """Make it a section of one of your events or, with no `eventId`, take it out of its event."""
    async with tournaments.changing(caller, request) as state:
        if request.event_id is None:
            step = Step(replace(state, event_id=None), sentences.LEFT_EVENT())
            return await tournaments.arrange(step, caller)
        event = await tournaments.store.event(str(request.event_id))
        if event is None:
            raise NotFound(say("There is no such event."))
        if not views.is_in_charge(caller, event.director_id):
            raise Forbidden(
                say("Only the event's director can add a section. Make them a director here too.")
            )
        section = replace(state, event_id=event.id)
        room = await tournaments.room_of(section)
        for board in section.pending_boards:
            if board.table:
                room.require_usable(board.table)
        return await tournaments.arrange(Step(section, sentences.JOINED_EVENT(event=room.plan.name)), caller)


@operations.add("tournaments.addNote", f"POST {ONE}/notes", Access.COACH, Scope.TOURNAMENTS)
async def add_note(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentNoteRequest
) -> TournamentSaved:
    """Put a note or a break on the wall and the phones. An arena pairs nobody during a break."""
    async with tournaments.changing(caller, request) as state:
        step = directing.add_note(state, request.text, request.break_minutes, tournaments.time.now())
        return await tournaments.arrange(step, caller)


@operations.add("tournaments.removeNote", f"DELETE {ONE}/notes/{{noteId}}", Access.COACH, Scope.TOURNAMENTS)
async def remove_note(
    tournaments: Tournaments, caller: Caller, request: shapes.RemoveTournamentNoteRequest
) -> TournamentSaved:
    """Take a note down, or end a break. It stays in the history."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(directing.remove_note(state, request.note_id), caller)


@operations.add("tournaments.close", f"POST {ONE}/close", Access.COACH, Scope.TOURNAMENTS)
async def close(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentChange
) -> TournamentSaved:
    """Make the standings final."""
    async with tournaments.changing(caller, request, everything) as state:
        return await tournaments.arrange(directing.set_closed(state, is_closed=True), caller)


@operations.add("tournaments.reopen", f"POST {ONE}/reopen", Access.COACH, Scope.TOURNAMENTS)
async def reopen(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentChange
) -> TournamentSaved:
    """Allow changes again."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(directing.set_closed(state, is_closed=False), caller)


@operations.add("tournaments.delete", f"DELETE {ONE}", Access.COACH, Scope.TOURNAMENTS)
async def delete(tournaments: Tournaments, caller: Caller, request: shapes.TournamentChange) -> None:
    """Delete it and its history. Its finished games stay, and the others are called off."""
    async with tournaments.changing(caller, request, everything) as state:
        await tournaments.delete(state)
