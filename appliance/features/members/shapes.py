"""Requests and replies about the register."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta

from appliance.features.classes import MAX_NAME
from appliance.features.members.people import Person
from appliance.foundation.core.wire import (
    Cursor,
    PageSize,
    Repeatable,
    Reply,
    Request,
    Versioned,
    VersionedReply,
)

IsShared = Annotated[
    bool, Meta(description="Every coach sees them. Otherwise their own coaches and admins do.")
]


class MembersRequest(Request):
    search: Annotated[str, Meta(max_length=MAX_NAME, description="In names, ids, clubs and usernames.")] = ""
    only_duplicates: bool = False
    limit: PageSize = 50
    cursor: Cursor | None = None


class AddClubMemberRequest(Repeatable):
    person: Person
    is_shared: IsShared = True


class ClubMemberChange(Versioned):
    member_id: UUID


class EditClubMemberRequest(ClubMemberChange):
    person: Person
    is_shared: IsShared


class LinkClubMemberRequest(ClubMemberChange):
    username: Annotated[str, Meta(max_length=MAX_NAME, description="Leave it out to unlink.")] | None = None


class MergeClubMembersRequest(ClubMemberChange):
    duplicate_id: Annotated[UUID, Meta(description="The member who goes.")]


class ClubMember(VersionedReply):
    member_id: str
    person: Person
    is_shared: IsShared
    username: str | None = None
    is_pupil: Annotated[bool, Meta(description="Their class names them, so `name` cannot be changed.")] = (
        False
    )
    may_be_duplicate: bool = False


class ClubMemberPage(Reply):
    members: list[ClubMember]
    total: Annotated[int, Meta(description="Of all whom you see, whatever was searched for.")]
    duplicates: Annotated[int, Meta(description="How many of those look like another.")]
    next_cursor: str | None = None
