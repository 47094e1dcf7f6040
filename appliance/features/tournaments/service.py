"""Holds the tournaments. Every change to one is decided, committed, applied and announced here."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from uuid import UUID

from msgspec.structs import replace

from appliance.features.accounts import Users
from appliance.features.classes import Register
from appliance.features.play import GameState, LiveGames, Pairing
from appliance.features.tournaments import changed_boards, naming, shapes, store, views
from appliance.features.tournaments.calculations import Calculations
from appliance.features.tournaments.club_rating import changes as club_rating
from appliance.features.tournaments.events.room import Room, tables_in_use
from appliance.features.tournaments.history.lines import Line
from appliance.features.tournaments.hosting import Hosting
from appliance.features.tournaments.membership.linking import Linked, Linking
from appliance.features.tournaments.news import News
from appliance.features.tournaments.state import Board, Step, Tournament
from appliance.features.tournaments.store import TournamentStore
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Forbidden, NotFound, Refusal, VersionConflict
from appliance.foundation.core.limits import Limits
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.storage import Lock, Outbox, Statement, Writer, receipt_for
from appliance.words import say

Basis = Callable[[Tournament], int]
"""The oldest version on which a change may be based: the last in which something that it rests on changed."""


def everything(state: Tournament) -> int:
    return state.version


def arrangements(state: Tournament) -> int:
    return state.arranged_in


def one_board(board_id: int) -> Basis:
    """A board that has gone was unpaired, which the caller may not have seen."""

    def basis(state: Tournament) -> int:
        try:
            return state.find_board(board_id)[1].changed_in
        except NotFound:
            return state.version

    return basis


@dataclass(slots=True)
class _Kept:
    state: Tournament | None
    """None once it is deleted."""
    shown: views.Shown | None = None
    """Of this state, or of one from which it differs only in boards."""
    is_used: bool = True
    only_boards_changed_since: int | None = None
    """An earlier version, if one is known."""


@dataclass
class Tournaments:
    store: TournamentStore
    writer: Writer
    outbox: Outbox
    hosting: Hosting
    linking: Linking
    calculations: Calculations
    news: News
    register: Register
    users: Users
    live: LiveGames
    pairing: Pairing
    limits: Limits
    time: TimeSource
    _kept: dict[str, _Kept] = field(default_factory=dict)

    @property
    def lock(self) -> Lock:
        """One for all, as the sections of an event take tables from each other, and entries make members."""
        return self.linking.members.lock

    async def find(self, tournament_id: str) -> Tournament | None:
        kept = self._kept.get(tournament_id)
        if kept is None:
            if (stored := await self.store.tournament(tournament_id)) is None:
                return None
            # A change that was committed during the read is newer than what was read.
            kept = self._kept.setdefault(tournament_id, _Kept(stored))
        kept.is_used = True
        return kept.state

    async def find_all(self, tournament_ids: Sequence[str]) -> list[Tournament]:
        return [state for tournament_id in tournament_ids if (state := await self.find(tournament_id))]

    def in_memory(self) -> list[Tournament]:
        return [kept.state for kept in self._kept.values() if kept.state]

    def let_go_of_unused(self) -> None:
        self._kept = {key: kept for key, kept in self._kept.items() if kept.is_used}
        for kept in self._kept.values():
            kept.is_used = False
        self.calculations.forget()

    async def seen_by(self, caller: Caller, tournament_id: UUID) -> Tournament:
        state = await self.find(str(tournament_id))
        if state is None or not views.can_see(caller, state):
            raise NotFound(say("There is no such tournament."))
        return state

    async def directed_by(self, caller: Caller, tournament_id: UUID) -> Tournament:
        state = await self.seen_by(caller, tournament_id)
        if not views.can_direct(caller, state):
            raise Forbidden(say("Only this tournament's directors can do this."))
        return state

    async def details(self, caller: Caller, state: Tournament) -> shapes.TournamentDetails:
        kept = self._kept.get(state.id)
        if kept is None or kept.state is not state:
            kept = _Kept(state)
        # A whole room asks after each change.
        if kept.shown is None or kept.shown.state is not state:
            kept.shown = views.Shown(state, views.details(state, self.time.now(), kept.shown))
        shown = kept.shown.details
        known, people = await self.register.real_names_known_to(caller), state.people
        real_names = {user_id: name for user_id, name in known.items() if user_id in people}
        directors = None
        if views.can_direct(caller, state):
            users = await self.users.by_ids(state.director_ids)
            directors = sorted(user.name for user in users.values())
        user = caller.identity
        return replace(
            shown,
            now=as_datetime(self.time.now()),
            directors=directors,
            real_names=real_names,
            has_your_name=user is not None and self.linking.is_in_by_name(user.user_id, state),
        )

    def unchanged_rounds(self, state: Tournament, version: int) -> set[int]:
        """The numbers of those that are sure to look as they did in that version."""
        if not self._only_boards_changed_since(state) <= version <= state.version:
            return set()
        return {
            number
            for number, played in enumerate(state.rounds, start=1)
            if all(board.changed_in <= version for board in played.boards)
        }

    async def as_known_to(self, caller: Caller, state: Tournament) -> Tournament:
        """For a file: with the real names that the caller may see."""
        return naming.renamed(state, await self.register.real_names_known_to(caller))

    async def sections_of(self, event_id: str) -> list[Tournament]:
        return await self.find_all(await self.store.section_ids(event_id))

    async def room_of(self, state: Tournament) -> Room:
        event = await self.store.event(state.event_id) if state.event_id else None
        if event is None:
            return Room()
        sections = await self.sections_of(event.id)
        return Room(event.settings, tables_in_use(other for other in sections if other.id != state.id))

    @asynccontextmanager
    async def changing(
        self, caller: Caller, request: shapes.TournamentChange, basis: Basis = arrangements
    ) -> AsyncIterator[Tournament]:
        """Holds the lock, for a director who has seen all that their change rests on.

        A refusal names players as that director knows them.
        """
        await self.directed_by(caller, request.tournament_id)
        async with self.lock:
            state = await self.directed_by(caller, request.tournament_id)
            if not basis(state) <= (request.if_match or 0) <= state.version:
                raise VersionConflict(await self.details(caller, state))
            try:
                yield state
            except Refusal as refusal:
                names = await self.register.real_names_known_to(caller)
                refusal.message = naming.shown(refusal.message, names)
                raise

    async def arrange(
        self, step: Step, by: Caller, games: Sequence[GameState] = ()
    ) -> shapes.TournamentSaved:
        """Save a change that other directors must see before they arrange anything else."""
        arranged = replace(step.state, arranged_in=step.state.version + 1)
        return await self.save(step._replace(state=arranged), by, games)

    async def save(
        self, step: Step, by: Caller | None, games: Sequence[GameState] = ()
    ) -> shapes.TournamentSaved:
        """Under the lock. The new games and the boards that name them are stored in one transaction."""
        saved = shapes.TournamentSaved(step.state.id, version=step.state.version + 1)
        await self.live.add(games, also=[*await self.saving(step, by), *receipt_for(saved)])
        return saved

    async def amend(
        self, tournament_ids: Sequence[str], command: Callable[[Tournament], Step | None]
    ) -> None:
        """A change that the server makes by itself."""
        for tournament_id in tournament_ids:
            async with self.lock:
                if (state := await self.find(tournament_id)) and (step := command(state)):
                    await self.save(step, by=None)

    async def saving(self, step: Step, by: Caller | None, *, is_linked: bool = False) -> list[Statement]:
        """To be committed under the lock, which also puts the change in memory and announces it."""
        before = await self.find(step.state.id) or step.state
        linked = Linked(step.state, []) if is_linked else await self.linking.after_change(before, step.state)
        after = replace(linked.state, version=step.state.version + 1)
        if changes := changed_boards.between(before, after):
            old_boards, new_boards = [one.old for one in changes], [one.new for one in changes]
            saved = [store.save_board(after, board) for board in new_boards]
            saved += club_rating.after_boards(self.outbox, after.id, changes)
        else:
            old_boards, new_boards = list(before.boards()), list(after.boards())
            saved = store.save(after)
            saved += club_rating.after_whole(self.outbox, before if before.version else None, after)
        # First, so that no crash can leave a game running for a board that does not want it.
        await self.pairing.call_off(_awaited_game_ids(old_boards) - _awaited_game_ids(new_boards))
        doer = (by.user.user_id, by.user.name) if by else None
        line = store.add_line(after, Line(step.message, doer), self.time.now())
        games = [
            store.add_game(after.id, game_id) for game_id in _game_ids(new_boards) - _game_ids(old_boards)
        ]
        apply = partial(self._apply, before, after, is_of_boards=bool(changes))
        return [
            *linked.statements,
            *saved,
            replace(line, then=apply),
            *self.linking.tidying(before, after),
            *self.linking.hiding(before, after),
            *games,
        ]

    async def delete(self, state: Tournament) -> None:
        await self.pairing.call_off(_awaited_game_ids(state.boards()))
        statements = [
            store.delete("tournaments", state.id),
            *self.linking.tidying(state, None),
            *receipt_for(None),
        ]
        statements += club_rating.after_whole(self.outbox, state, None)
        await self.writer.commit(statements, then=lambda: self._apply(state, None))

    def _only_boards_changed_since(self, state: Tournament) -> int:
        kept = self._kept.get(state.id)
        return (kept and kept.state is state and kept.only_boards_changed_since) or state.version

    def _apply(self, before: Tournament, after: Tournament | None, *, is_of_boards: bool = False) -> None:
        kept, earlier = _Kept(after), self._kept.get(before.id)
        if is_of_boards and earlier and earlier.state is before:
            kept.shown = earlier.shown
            kept.only_boards_changed_since = self._only_boards_changed_since(before)
        self._kept[before.id] = kept
        self.news.tell_of(before, after)


def _game_ids(boards: Iterable[Board]) -> set[str]:
    return {board.game_id for board in boards if board.game_id}


def _awaited_game_ids(boards: Iterable[Board]) -> set[str]:
    return _game_ids(board for board in boards if board.is_pending)
