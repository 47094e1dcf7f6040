"""Who may see which games."""

from collections.abc import Collection
from dataclasses import dataclass, field

from appliance.classes.register import Register
from appliance.core.access import OPERATOR, Caller, Role, Scope
from appliance.library.collection_store import CLUB, CollectionStore, Folder
from appliance.library.index import reading
from appliance.library.index.clauses import (
    Clause,
    any_of,
    circles_with,
    collection_member,
    keeper_member,
    reached_by,
)
from appliance.library.index.file import OPEN_BUCKET
from appliance.library.index.keeper import Keeper
from appliance.library.index.reading import Among


@dataclass(frozen=True)
class Viewer:
    user_id: str = ""
    pupil_ids: Collection[str] = ()
    shared: dict[str, Folder] = field(default_factory=dict)
    """Other people's collections that are shared with them, by id."""

    @property
    def members(self) -> list[str]:
        return [*map(keeper_member, [self.user_id, *self.pupil_ids]), *map(collection_member, self.shared)]

    @property
    def visible(self) -> Among:
        closed = circles_with(self.members, closed_only=True)
        return Among(
            any_of(Clause("g.is_open"), reached_by(*self.members)),
            Clause(f"SELECT {OPEN_BUCKET} UNION {closed.sql}", closed.values),
        )

    def sharers(self, members: Collection[str]) -> set[str]:
        """Who shares with them a game that has this circle."""
        return {folder.owner_id for folder in self.shared.values() if collection_member(folder.id) in members}


@dataclass
class Viewers:
    register: Register
    collections: CollectionStore
    keeper: Keeper

    async def of(self, caller: Caller) -> Viewer:
        """Shares are read from the database each time, so that withdrawing one works at once."""
        user = caller.identity
        if user is None:
            return Viewer()
        if not caller.has_account:
            return Viewer(user.user_id)
        audiences = [CLUB, user.user_id, *await self.register.class_ids_of(user.user_id)]
        if user.role in (Role.COACH, Role.ADMIN):
            audiences += [group.id for group in await self.register.own_classes(caller)]
        shared = await self.collections.shared_with(audiences)
        return Viewer(
            user.user_id,
            await self.register.pupil_ids_of(caller),
            {folder.id: folder for folder in shared if folder.owner_id != user.user_id},
        )

    async def may_see(self, caller: Caller, game_id: str, owner_id: str) -> bool:
        """A game in someone's library."""
        if caller is OPERATOR:
            return True
        if caller.identity is None or not caller.identity.has_scope(Scope.STUDY_READ):
            return False
        if caller.identity.user_id == owner_id:
            return True
        viewer = await self.of(caller)
        return owner_id in viewer.pupil_ids or bool((await self.sharers(viewer, [game_id]))[game_id])

    async def sharers(self, viewer: Viewer, game_ids: Collection[str]) -> dict[str, set[str]]:
        members = {}
        if viewer.shared and game_ids:
            await self.keeper.freshen()
            members = await self.keeper.read(reading.members, game_ids)
        return {game_id: viewer.sharers(members.get(game_id, ())) for game_id in game_ids}
