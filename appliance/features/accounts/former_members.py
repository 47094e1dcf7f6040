"""Accounts that were deleted without being purged. They are known only by the names that they left."""

from collections import defaultdict
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from appliance.features.accounts.administration import Administration
from appliance.features.accounts.erasing import DELETING_SECONDS
from appliance.features.accounts.hooks import NAMES_LEFT
from appliance.features.accounts.users import GUEST_PREFIX
from appliance.foundation.core.access import FORMER_MEMBER, Access, Caller, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Reply, Request
from appliance.words import untranslated


class DeletedUser(Reply):
    user_id: str
    names: Annotated[list[str], Meta(description="As they stand on games and in tournaments.")]


class DeletedUsers(Reply):
    users: list[DeletedUser]


class DeletedUserRequest(Request):
    user_id: UUID


operations = Operations[Administration]()


@operations.add("users.listDeleted", "GET /admin/deleted-users", Access.ADMIN, Tokens.NONE)
async def list_deleted(admin: Administration, caller: Caller, request: Nothing) -> DeletedUsers:
    """Deleted accounts whose names are still on games or in tournaments, by name."""
    names: defaultdict[str, set[str]] = defaultdict(set)
    for left in await admin.hooks.ask(NAMES_LEFT):
        for user_id, name in left:
            if user_id and name != FORMER_MEMBER and not name.startswith(GUEST_PREFIX):
                names[user_id].add(name)
    found = [DeletedUser(user_id, sorted(own)) for user_id, own in names.items()]
    return DeletedUsers(sorted(found, key=lambda user: (user.names[0].casefold(), user.user_id)))


@operations.add(
    "users.purgeDeleted",
    "DELETE /admin/deleted-users/{userId}",
    Access.ADMIN,
    Tokens.NONE,
    extra_seconds=DELETING_SECONDS,
)
async def purge_deleted(admin: Administration, caller: Caller, request: DeletedUserRequest) -> None:
    """Erase a deleted account's unshared games, and take its name off the rest. Asking twice is harmless."""
    user_id = str(request.user_id)
    if await admin.users.by_id(user_id):
        raise InvalidField("userId", untranslated("names an account that has not been deleted"))
    await admin.eraser.purge_deleted(user_id)
