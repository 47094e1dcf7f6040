"""Refreshes members' outside ratings from a list that a director has downloaded."""

import asyncio
import uuid
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from appliance.features.members.lists.comparing import MemberUpdate, RatingListRead, compare
from appliance.features.members.lists.rating_files import scan_file
from appliance.features.members.lists.scanning import Wanted, id_key
from appliance.features.members.operations import Secretary
from appliance.features.members.roll import MAX_MEMBERS
from appliance.features.members.service import Members
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.text_files import spool
from appliance.foundation.core.wire import Reply, Request, Stream, Upload
from appliance.foundation.host.workers import Workers
from appliance.foundation.storage import DiskSpace

MAX_UPLOAD_BYTES = 1_000_000_000
SPOOL_PATTERN = "ratings-*.upload"


class RatingListRequest(Request):
    name: Annotated[str, Meta(max_length=300, description="The file's, if it is no zip archive.")] = ""


class UpdateMembersRequest(Request):
    updates: Annotated[list[MemberUpdate], Meta(max_length=MAX_MEMBERS)]


class MembersUpdated(Reply):
    updated: int


@dataclass
class RatingLists:
    members: Members
    secretary: Secretary
    workers: Workers
    disk: DiskSpace
    settings: Settings
    _in_use: set[Path] = field(default_factory=set)

    async def read(self, caller: Caller, name: str, upload: Upload) -> AsyncGenerator[RatingListRead, None]:
        people = [member.person for member in self.members.all_seen_by(caller)]
        wanted = Wanted(
            frozenset(person.fide_id for person in people) - {""},
            frozenset(id_key(person.national_id) for person in people) - {""},
        )
        # Not the system's temporary folder, which may be in memory.
        path = self.settings.data_path / SPOOL_PATTERN.replace("*", str(uuid.uuid4()))
        self._in_use.add(path)
        try:
            path.touch(0o600, exist_ok=False)
            with path.open("r+b") as file:
                await spool(upload, file, self._require_room)
            scan = await self.workers.of("rating lists").run(scan_file, path, name, wanted)
        finally:
            self._in_use.discard(path)
            await asyncio.to_thread(path.unlink, missing_ok=True)
        shown = await self.secretary.shown(caller, self.members.all_seen_by(caller))
        yield await asyncio.to_thread(compare, shown, scan)

    async def remove_leftovers(self) -> None:
        """After a crash."""
        for path in set(self.settings.data_path.glob(SPOOL_PATTERN)) - self._in_use:
            await asyncio.to_thread(path.unlink, missing_ok=True)

    async def _require_room(self, size: int) -> None:
        await self.disk.require_for_bulk(outside_backups=size)


operations = Operations[RatingLists]()


@operations.add(
    "members.readRatings",
    "POST /rating-lists",
    Access.COACH,
    Scope.TOURNAMENTS,
    max_body_bytes=MAX_UPLOAD_BYTES,
)
async def read_ratings(
    lists: RatingLists, caller: Caller, request: RatingListRequest, upload: Upload
) -> Stream[RatingListRead]:
    """One line: what FIDE's list or a national CSV, plain or packed, would change. Nothing is stored."""
    return await Stream.begun(lists.read(caller, request.name, upload))


@operations.add(
    "members.refresh", "POST /members/ratings", Access.COACH, Scope.TOURNAMENTS, max_body_bytes=2**22
)
async def refresh(lists: RatingLists, caller: Caller, request: UpdateMembersRequest) -> MembersUpdated:
    """Store the updates that a rating list proposed. Members who have gone meanwhile are passed over."""
    changes = {
        str(update.member_id): {
            name: value for name, value in asdict(update).items() if value and name != "member_id"
        }
        for update in request.updates
    }
    return MembersUpdated(await lists.members.amend(caller, changes))
