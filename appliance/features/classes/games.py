"""Operations on a class's games: pairing everyone, watching, pausing at the bell, and deleting the class."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple
from uuid import UUID

import chess

from appliance.features.classes import shapes, store, transfers
from appliance.features.classes.draw import Draw, Meeting, pair_off
from appliance.features.classes.hooks import CALLING_OFF, OTHER_MEETINGS, PAUSING
from appliance.features.classes.odds import Strengths, fen_with, pair_unequals
from appliance.features.classes.register import Register, someone_has_left
from appliance.features.classes.store import ClassStore, Group
from appliance.features.lobby import Presence
from appliance.features.play import (
    Attendance,
    Engagements,
    GameState,
    LiveGame,
    LiveGames,
    Origin,
    Pairing,
    Record,
    Seat,
    StoredGames,
    Terms,
)
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import GameConflict, InvalidField
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import HOUR, TimeSource
from appliance.foundation.storage import Lock, Locks, Writer
from appliance.rules.clock import Budget, TimeControl
from appliance.words import say

GAMES_REMEMBERED = 1000
ROUNDS_REMEMBERED = 3
UNTIMED = Terms(None, rated=False, chess960=False)
RAPID = TimeControl(Budget(600, 0), Budget(600, 0))


class RollCall(NamedTuple):
    free: list[Seat]
    busy: list[str]
    past: list[Meeting]


@dataclass
class ClassGames:
    register: Register
    store: ClassStore
    live: LiveGames
    pairing: Pairing
    engagements: Engagements
    attendance: Attendance
    stored: StoredGames
    presence: Presence
    writer: Writer
    locks: Locks
    hooks: Hooks
    time: TimeSource

    @property
    def lock(self) -> Lock:
        return self.locks.of("class games")

    async def member_ids(self, group: Group) -> set[str]:
        return {member.user_id for member in await self.store.members(group.id) if member.accepted}

    async def own_games(self, group: Group) -> list[LiveGame]:
        """The unfinished ones that the coach paired or paused."""
        game_ids = await self.store.latest_game_ids(group.id, GAMES_REMEMBERED)
        return await self.live.load_all(await self.stored.unfinished_among(game_ids))

    async def latest_games(self, group: Group, count: int) -> list[LiveGame]:
        return await self.live.load_all(await self.store.latest_game_ids(group.id, count))

    def games_under_way(self, member_ids: set[str]) -> list[LiveGame]:
        """What members are playing among themselves or with the computer, whoever arranged it."""
        cutoff = self.time.now() - HOUR
        return [game for game in self.live.in_memory() if _is_under_way(game.state, member_ids, cutoff)]

    async def roll_call(self, group: Group, user_ids: Sequence[UUID] | None, terms: Terms) -> RollCall:
        """Of those named, or else of every member who is here. Only under the lock."""
        pupils = await self.register.pupils(group)
        members = {pupil.user.id: pupil.user for pupil in pupils if pupil.membership.accepted}
        wanted = set(filter(self.presence.find, members) if user_ids is None else map(str, user_ids))
        if not wanted <= members.keys():
            raise someone_has_left()
        # Seats have the ratings to pair by, and games with no clock have no rating of their own.
        rated_as = terms._replace(time_control=terms.time_control or RAPID)
        seats = [await self.pairing.seat_for(user_id, members[user_id].name, rated_as) for user_id in wanted]
        others = list(chain(*await self.hooks.ask(OTHER_MEETINGS, group.id)))
        past = await self.latest_games(group, ROUNDS_REMEMBERED * len(members) // 2)

        unfinished = await self.own_games(group)
        unfinished += [
            game for game in self.games_under_way(set(members)) if game.state.record.is_between_people
        ]
        playing = [one.holders for one in (*map(_meeting, unfinished), *others) if not one.is_over]
        # A game whose other player is off school keeps nobody waiting.
        here = {*wanted, *group.coach_ids, *filter(self.presence.find, chain(*playing))}
        busy = {holder for holders in playing if holders <= here for holder in holders}
        busy |= set(filter(self.engagements.is_busy, wanted))
        busy |= set(filter(self.attendance.is_at_a_running_clock, wanted))
        free = [seat for seat in seats if seat.holder not in busy]
        return RollCall(free, sorted(wanted & busy), [*map(_meeting, past), *others])

    @asynccontextmanager
    async def drawing(
        self,
        caller: Caller,
        class_id: UUID,
        user_ids: Sequence[UUID] | None,
        terms: Terms = UNTIMED,
        method: Callable[[list[Seat], Sequence[Meeting]], Draw] = pair_off,
    ) -> AsyncIterator[Draw]:
        """Pairs whoever is free, for the class's coach, and holds them while their games are stored."""
        async with self.lock:
            roll = await self.roll_call(await self.register.coached_by(caller, class_id), user_ids, terms)
            draw = method(roll.free, roll.past)
            if not draw.pairs:
                raise GameConflict(say("Pairing needs two members who are here and not in a game."))
            with self.engagements.reserving([seat.holder or "" for pair in draw.pairs for seat in pair]):
                yield Draw(draw.pairs, sorted([*roll.busy, *draw.unpaired]), roll.past)
        self.register.note_meeting(str(class_id))

    async def start(self, class_id: str, games: Sequence[GameState]) -> None:
        notes = [store.add_game(class_id, game.record.id, self.time.now()) for game in games]
        await self.live.add(games, also=notes)

    async def boards(self, group: Group) -> shapes.ClassBoards:
        member_ids, cutoff = await self.member_ids(group), self.time.now() - HOUR
        playing = {
            game.id: game.state for game in (*await self.own_games(group), *self.games_under_way(member_ids))
        }
        busy = {holder for state in playing.values() for holder in _kept_busy_by(state.record)}
        # A result stays on show until one of its players is in another game.
        for game in await self.latest_games(group, len(member_ids)):
            if game.state.changed_at > cutoff and not _kept_busy_by(game.state.record) & busy:
                playing[game.id] = game.state
                busy |= _kept_busy_by(game.state.record)
        states = sorted(playing.values(), key=lambda state: (state.record.started_at, state.record.id))
        return shapes.ClassBoards(
            [self.live.preview(state) for state in states],
            paused=any(state.record.is_paused for state in states),
        )


def _meeting(game: LiveGame) -> Meeting:
    record = game.state.record
    winning_side = record.ending.winner if record.ending else None
    winner = None if winning_side is None else record.seat(winning_side).holder
    return Meeting(record.white.holder, record.black.holder, record.ending is not None, winner)


def _terms_of(request: shapes.PairRequest) -> Terms:
    if request.odds and (request.fen or request.variant == "chess960"):
        raise InvalidField("odds", say("Odds need the usual starting position."))
    terms = Terms.asked_for(request, fen_with(request.odds) if request.odds else request.fen)
    if terms.fen and chess.Board(terms.fen, chess960=terms.chess960).is_game_over():
        raise InvalidField("fen", say("The game is already over in that position."))
    return terms


def _of_others(games: list[LiveGame], coach: Caller) -> list[LiveGame]:
    """Nobody stops or calls off a game that they are playing in, but for a simul."""
    return [
        game
        for game in games
        if coach.user.user_id not in game.state.record.holders or _is_hosted_by(game, coach)
    ]


def _kept_busy_by(record: Record) -> set[str]:
    return record.holders - {record.white.holder} if record.origin is Origin.SIMUL else record.holders


def _is_hosted_by(game: LiveGame, coach: Caller) -> bool:
    record = game.state.record
    return record.origin is Origin.SIMUL and record.white.is_held_by(coach.user)


def _is_under_way(state: GameState, member_ids: set[str], idle_cutoff: int) -> bool:
    record = state.record
    if record.ending or record.is_paused or state.is_correspondence or state.changed_at < idle_cutoff:
        return False
    return record.is_listed and bool(record.human_colors) and record.holders <= member_ids


operations = Operations[ClassGames]()


@operations.add("classes.pair", "POST /classes/{classId}/pairings", Access.COACH, Tokens.NONE, status=201)
async def pair(games: ClassGames, caller: Caller, request: shapes.PairRequest) -> shapes.Pairings:
    """Start a game for everyone who is not already in one."""
    terms, method = _terms_of(request), pair_unequals if request.odds else pair_off
    async with games.drawing(caller, request.class_id, request.user_ids, terms, method) as draw:
        strengths, started = Strengths(draw.past), []
        for seats in draw.pairs:
            is_level = request.odds and not strengths.differ(*seats)
            own_terms = terms._replace(fen=None) if is_level else terms
            started.append(games.pairing.new_game(seats, own_terms, Origin.COACH))
        await games.start(str(request.class_id), started)
    return shapes.Pairings([game.record.id for game in started], draw.unpaired)


@operations.add("classes.boards", "GET /classes/{classId}/boards", Access.COACH, Tokens.NONE)
async def boards(games: ClassGames, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Every game that the class is playing, and its latest results."""
    return await games.boards(await games.register.coached_by(caller, request.class_id))


@operations.add("classes.pause", "POST /classes/{classId}/pause", Access.COACH, Tokens.NONE)
async def pause(games: ClassGames, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Stop every game and its clocks, until the coach resumes them."""
    async with games.lock:
        group = await games.register.coached_by(caller, request.class_id)
        under_way = games.games_under_way(await games.member_ids(group))
        # Noted first, so that no game can be paused and then not found.
        await games.writer.commit([store.add_game(group.id, game.id, games.time.now()) for game in under_way])
        await games.pairing.set_paused(_of_others(await games.own_games(group), caller), paused=True)
        await games.hooks.ask(PAUSING, group.id, True)
    return await games.boards(group)


@operations.add("classes.resume", "POST /classes/{classId}/resume", Access.COACH, Tokens.NONE)
async def resume(games: ClassGames, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Let the paused games go on. A game's clocks wait until both of its players have it open."""
    async with games.lock:
        group = await games.register.coached_by(caller, request.class_id)
        await games.pairing.set_paused(await games.own_games(group), paused=False)
        await games.hooks.ask(PAUSING, group.id, False)
    return await games.boards(group)


@operations.add("classes.abortGames", "POST /classes/{classId}/abort", Access.COACH, Tokens.NONE)
async def abort_games(games: ClassGames, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Call off the unfinished games that the coach paired or paused. Nobody wins them."""
    async with games.lock:
        group = await games.register.coached_by(caller, request.class_id)
        await games.pairing.call_off(game.id for game in _of_others(await games.own_games(group), caller))
        await games.hooks.ask(CALLING_OFF, group.id)
    return await games.boards(group)


@operations.add("classes.delete", "DELETE /classes/{classId}", Access.COACH, Tokens.NONE)
async def delete_class(games: ClassGames, caller: Caller, request: shapes.DeleteClassRequest) -> None:
    """Delete a class, its real names and its cards. Its games stay, and paused ones go on.

    A pupil who is in another class too keeps their account and card.
    """
    register = games.register
    async with games.lock, register.lock:
        group = await register.coached_by(caller, request.class_id)
        await games.pairing.set_paused(await games.own_games(group), paused=False)
        await games.hooks.ask(CALLING_OFF, group.id)
        managed = [pupil for pupil in await register.pupils(group) if pupil.is_managed]
        leavings = [
            await transfers.leaving(register, pupil, erase=request.erase_accounts) for pupil in managed
        ]
        await register.commit(
            *chain(*leavings), store.delete(group.id), user_ids=[pupil.user.id for pupil in managed]
        )
