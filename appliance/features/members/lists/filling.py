"""Fills the register from a pasted list or a spreadsheet."""

import asyncio
from typing import Annotated

from msgspec import Meta

from appliance.features.classes import ListColumn, ListedPerson, columns_taken, read_people
from appliance.features.members.lists.listed import person_from_list
from appliance.features.members.service import Members
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.tables import MAX_ROWS, read_table
from appliance.foundation.core.text_files import Encoding
from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message


class MemberListRequest(Request):
    text: Annotated[str, Meta(max_length=500_000)] | None = None
    file: Annotated[bytes, Meta(description="In place of `text`: a file's bytes, in base64.")] | None = None
    encoding: Encoding | None = None


class MemberList(Reply):
    people: list[ListedPerson]
    columns: list[ListColumn]
    notes: list[Message]
    encoding: Encoding | None = None


class FillRegisterRequest(Request):
    people: Annotated[list[ListedPerson], Meta(max_length=MAX_ROWS)]
    is_shared: Annotated[bool, Meta(description="If false, only you and the admins see them.")] = True


class RegisterFilled(Reply):
    added: int
    updated: int
    unchanged: int
    unclear: Annotated[list[str], Meta(description="Names that fit several members, and were passed over.")]


operations = Operations[Members]()


@operations.add(
    "members.readList", "POST /member-lists", Access.COACH, Scope.TOURNAMENTS, max_body_bytes=2**20
)
async def read_list(members: Members, caller: Caller, request: MemberListRequest) -> MemberList:
    """Read people and their details from a pasted list or a CSV or .xlsx file. Nothing is stored."""

    def read() -> MemberList:
        table = read_table(request.text, request.file, request.encoding)
        found = read_people(table, with_details=True)
        if "rating" in found.details and "national_rating" not in found.details:
            # That is where the register will keep it.
            found.details["national_rating"] = found.details.pop("rating")
        people = [ListedPerson(**person._asdict()) for person in found.people]
        return MemberList(people, columns_taken(found), found.notes, table.encoding)

    return await asyncio.to_thread(read)


@operations.add("members.fill", "POST /members/list", Access.COACH, Scope.TOURNAMENTS, max_body_bytes=2**20)
async def fill(members: Members, caller: Caller, request: FillRegisterRequest) -> RegisterFilled:
    """Add those who are new, and update the others. Sending the same people again changes nothing."""
    people = list(map(person_from_list, request.people))
    return RegisterFilled(*await members.add_or_update(caller, people, is_shared=request.is_shared))
