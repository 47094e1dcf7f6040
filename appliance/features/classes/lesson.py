"""Operations on a class's games: pairing everyone, watching, pausing at the bell, and deleting the class."""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import chain

from appliance.features.classes import shapes, store, transfers
from appliance.features.classes.register import Register, someone_has_left
from appliance.features.classes.store import ClassStore, Group
from appliance.features.lobby import Presence
from appliance.features.play import (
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
from appliance.foundation.core.errors import GameConflict
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import HOUR, TimeSource
from appliance.foundation.storage import Lock, Locks, Writer
from appliance.words import say

GAMES_REMEMBERED = 1000
ROUNDS_REMEMBERED = 3


@dataclass
class Lessons:
    register: Register
    store: ClassStore
    live: LiveGames
    pairing: Pairing
    engagements: Engagements
    stored: StoredGames
    presence: Presence
    writer: Writer
    locks: Locks
    time: TimeSource

    @property
    def lock(self) -> Lock:
        return self.locks.of("lessons")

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

    async def boards(self, group: Group) -> shapes.ClassBoards:
        member_ids, cutoff = await self.member_ids(group), self.time.now() - HOUR
        playing = {
            game.id: game.state for game in (*await self.own_games(group), *self.games_under_way(member_ids))
        }
        busy = {holder for state in playing.values() for holder in state.record.holders}
        # A result stays on show until one of its players is in another game.
        for game in await self.latest_games(group, len(member_ids) // 2):
            if game.state.changed_at > cutoff and not game.state.record.holders & busy:
                playing[game.id] = game.state
                busy |= game.state.record.holders
        states = sorted(playing.values(), key=lambda state: (state.record.started_at, state.record.id))
        return shapes.ClassBoards(
            [self.live.preview(state) for state in states],
            paused=any(state.record.is_paused for state in states),
        )


def pair_off(seats: list[Seat], past: list[Record]) -> tuple[list[tuple[Seat, Seat]], list[Seat]]:
    """Near ratings meet, but not twice running. White goes to whoever has had it less."""
    meetings = Counter(frozenset(record.holders) for record in past)
    games_had = Counter(holder for record in past for holder in record.holders)
    whites_had = Counter(record.white.holder for record in past)
    waiting = random.sample(seats, len(seats))
    left_over = [max(waiting, key=lambda seat: games_had[seat.holder or ""])] if len(waiting) % 2 else []
    waiting = sorted(
        (seat for seat in waiting if seat not in left_over), key=lambda seat: -(seat.rating or 0)
    )
    pairs = []
    while waiting:
        one = waiting.pop(0)
        other = min(waiting, key=lambda seat: meetings[frozenset((one.holder or "", seat.holder or ""))])
        waiting.remove(other)
        white, black = sorted(random.sample([one, other], 2), key=lambda seat: whites_had[seat.holder])
        pairs.append((white, black))
    return pairs, left_over


def _of_others(games: list[LiveGame], coach: Caller) -> list[LiveGame]:
    """Nobody stops or calls off a game that they are playing in."""
    return [game for game in games if coach.user.user_id not in game.state.record.holders]


def _is_under_way(state: GameState, member_ids: set[str], idle_cutoff: int) -> bool:
    record = state.record
    if record.ending or record.is_paused or state.is_correspondence or state.changed_at < idle_cutoff:
        return False
    return record.is_listed and bool(record.human_colors) and record.holders <= member_ids


operations = Operations[Lessons]()


@operations.add("classes.pair", "POST /classes/{classId}/pairings", Access.COACH, Tokens.NONE, status=201)
async def pair(lessons: Lessons, caller: Caller, request: shapes.PairRequest) -> shapes.Pairings:
    """Start a game for everyone who is not already in one."""
    register, presence, terms = lessons.register, lessons.presence, Terms.asked_for(request)
    async with lessons.lock:
        group = await register.coached_by(caller, request.class_id)
        members = {
            pupil.user.id: pupil.user for pupil in await register.pupils(group) if pupil.membership.accepted
        }
        if request.user_ids is None:
            wanted = {user_id for user_id in members if presence.find(user_id)}
        elif not (wanted := set(map(str, request.user_ids))) <= members.keys():
            raise someone_has_left()
        seats = [await lessons.pairing.seat_for(user_id, members[user_id].name, terms) for user_id in wanted]
        past = await lessons.latest_games(group, ROUNDS_REMEMBERED * len(members) // 2)
        # A game whose other player is off school keeps nobody waiting.
        here = wanted | set(filter(presence.find, members))
        playing = [game.state.record.holders for game in await lessons.own_games(group)]
        playing += [
            game.state.record.holders
            for game in lessons.games_under_way(set(members))
            if game.state.record.is_between_people
        ]
        busy = {holder for holders in playing if holders <= here for holder in holders}
        busy |= set(filter(lessons.engagements.is_busy, wanted))

        free = [seat for seat in seats if seat.holder not in busy]
        pairs, left_over = pair_off(free, [game.state.record for game in past])
        if not pairs:
            raise GameConflict(say("Pairing needs two members who are here and not in a game."))
        games = [lessons.pairing.new_game(pair, terms, Origin.COACH) for pair in pairs]
        notes = [store.add_game(group.id, game.record.id, lessons.time.now()) for game in games]
        with lessons.engagements.reserving([seat.holder or "" for pair in pairs for seat in pair]):
            await lessons.live.add(games, also=notes)
    unpaired = sorted((wanted & busy) | {seat.holder or "" for seat in left_over})
    return shapes.Pairings([game.record.id for game in games], unpaired)


@operations.add("classes.boards", "GET /classes/{classId}/boards", Access.COACH, Tokens.NONE)
async def boards(lessons: Lessons, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Every game that the class is playing, and its latest results."""
    return await lessons.boards(await lessons.register.coached_by(caller, request.class_id))


@operations.add("classes.pause", "POST /classes/{classId}/pause", Access.COACH, Tokens.NONE)
async def pause(lessons: Lessons, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Stop every game and its clocks, until the coach resumes them."""
    async with lessons.lock:
        group = await lessons.register.coached_by(caller, request.class_id)
        under_way = lessons.games_under_way(await lessons.member_ids(group))
        # Noted first, so that no game can be paused and then not found.
        await lessons.writer.commit(
            [store.add_game(group.id, game.id, lessons.time.now()) for game in under_way]
        )
        await lessons.pairing.set_paused(_of_others(await lessons.own_games(group), caller), paused=True)
    return await lessons.boards(group)


@operations.add("classes.resume", "POST /classes/{classId}/resume", Access.COACH, Tokens.NONE)
async def resume(lessons: Lessons, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Let the paused games go on. A game's clocks wait until both of its players have it open."""
    async with lessons.lock:
        group = await lessons.register.coached_by(caller, request.class_id)
        await lessons.pairing.set_paused(await lessons.own_games(group), paused=False)
    return await lessons.boards(group)


@operations.add("classes.abortGames", "POST /classes/{classId}/abort", Access.COACH, Tokens.NONE)
async def abort_games(lessons: Lessons, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassBoards:
    """Call off the unfinished games that the coach paired or paused. Nobody wins them."""
    async with lessons.lock:
        group = await lessons.register.coached_by(caller, request.class_id)
        await lessons.pairing.call_off(game.id for game in _of_others(await lessons.own_games(group), caller))
    return await lessons.boards(group)


@operations.add("classes.delete", "DELETE /classes/{classId}", Access.COACH, Tokens.NONE)
async def delete_class(lessons: Lessons, caller: Caller, request: shapes.DeleteClassRequest) -> None:
    """Delete a class, its real names and its cards. Its games stay, and paused ones go on.

    A pupil who is in another class too keeps their account and card.
    """
    register = lessons.register
    async with lessons.lock, register.lock:
        group = await register.coached_by(caller, request.class_id)
        await lessons.pairing.set_paused(await lessons.own_games(group), paused=False)
        managed = [pupil for pupil in await register.pupils(group) if pupil.is_managed]
        leavings = [
            await transfers.leaving(register, pupil, erase=request.erase_accounts) for pupil in managed
        ]
        await register.commit(
            *chain(*leavings), store.delete(group.id), user_ids=[pupil.user.id for pupil in managed]
        )
