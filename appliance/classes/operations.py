"""Operations on classes and their members."""

import uuid
from dataclasses import replace

from appliance.accounts import users
from appliance.accounts.directory import revoke_credentials
from appliance.classes import class_list, shapes, store
from appliance.classes.lesson import Lessons
from appliance.classes.register import Pupil, require_managed
from appliance.classes.store import Group, Membership
from appliance.core.access import Access, Caller, Role, Tokens
from appliance.core.errors import AlreadyExists, Forbidden, InvalidField, NotFound, TooLarge
from appliance.core.operations import Operations
from appliance.core.spreadsheet import csv_file
from appliance.core.wire import Attachment, Nothing
from appliance.storage.driver import Statement

MAX_CLASSES_EACH = 100

operations = Operations[Lessons]()


@operations.add("classes.list", "GET /classes", access=Access.ACCOUNT, scope=Tokens.NONE)
async def list_classes(lessons: Lessons, caller: Caller, request: Nothing) -> shapes.ClassIndex:
    """The classes that the caller coaches, is in or is invited to. An admin sees them all."""
    register = lessons.register
    groups = await register.store.groups(caller.user.user_id, everything=caller.user.role is Role.ADMIN)
    return shapes.ClassIndex(
        [
            await register.summary(group, part)
            for group in groups
            if (part := await register.part_in(group, caller))
        ]
    )


@operations.add("classes.create", "POST /classes", access=Access.COACH, scope=Tokens.NONE, status=201)
async def create(lessons: Lessons, caller: Caller, request: shapes.CreateClassRequest) -> shapes.ClassDetails:
    """Start a class, with the caller as its coach."""
    register, class_id = lessons.register, uuid.uuid4()
    group = Group(str(class_id), _valid_name(request.name, "name"), caller.user.user_id or None)
    async with register.directory.lock:
        if len(await register.store.groups(caller.user.user_id, everything=False)) >= MAX_CLASSES_EACH:
            raise TooLarge(f"You can have {MAX_CLASSES_EACH} classes. Delete an old one first.")
        await register.directory.commit([], [store.create(group, lessons.time.now())])
    return await register.details(caller, class_id)


@operations.add("classes.get", "GET /classes/{classId}", access=Access.ACCOUNT, scope=Tokens.NONE)
async def get(lessons: Lessons, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassDetails:
    """A class and its members. Someone who is only invited sees no members."""
    return await lessons.register.details(caller, request.class_id)


@operations.add("classes.rename", "PUT /classes/{classId}/name", access=Access.COACH, scope=Tokens.NONE)
async def rename(lessons: Lessons, caller: Caller, request: shapes.RenameClassRequest) -> shapes.ClassDetails:
    """Rename a class."""
    register = lessons.register
    async with register.directory.lock:
        group = await register.coached_by(caller, request.class_id)
        await register.directory.commit([], [store.rename(group.id, _valid_name(request.name, "name"))])
    return await register.details(caller, request.class_id)


@operations.add("classes.delete", "DELETE /classes/{classId}", access=Access.COACH, scope=Tokens.NONE)
async def delete(lessons: Lessons, caller: Caller, request: shapes.DeleteClassRequest) -> None:
    """Delete a class, its real names and its cards. Its games stay, and paused ones go on."""
    register = lessons.register
    async with lessons.lock, register.directory.lock:
        group = await register.coached_by(caller, request.class_id)
        await lessons.set_paused(await lessons.own_games(group), paused=False)
        managed = [pupil for pupil in await register.pupils(group) if pupil.is_managed]
        changes = [step for pupil in managed for step in _letting_go(pupil, erase=request.erase_accounts)]
        await register.directory.commit(
            [pupil.user.id for pupil in managed], [*changes, store.delete(group.id)]
        )


@operations.add(
    "classes.invite", "POST /classes/{classId}/members", access=Access.COACH, scope=Tokens.NONE, status=201
)
async def invite(lessons: Lessons, caller: Caller, request: shapes.InviteRequest) -> shapes.ClassDetails:
    """Invite an existing account. It joins once it accepts, or at once if an admin adds it."""
    register = lessons.register
    real_name = request.real_name.strip() and _valid_name(request.real_name, "realName")
    async with register.directory.lock:
        group = await register.coached_by(caller, request.class_id)
        user = await register.directory.users.by_name(request.username)
        if user is None:
            raise NotFound(f"There is no account named {request.username}.")
        members = await register.store.members(group.id)
        if any(member.user_id == user.id and member.accepted for member in members):
            raise AlreadyExists(f"{user.name} is already in this class.")
        if len(members) >= shapes.MAX_MEMBERS:
            raise TooLarge(f"A class can have {shapes.MAX_MEMBERS} members.")
        # An account that this class made may have no card left with which to accept.
        accepted = caller.user.role is Role.ADMIN or (
            user.home_class == group.id and user.password_hash is None
        )
        await register.directory.commit(
            [], [store.save_member(Membership(group.id, user.id, real_name, accepted))]
        )
    return await register.details(caller, request.class_id)


@operations.add("classes.accept", "POST /classes/{classId}/accept", access=Access.ACCOUNT, scope=Tokens.NONE)
async def accept(lessons: Lessons, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassDetails:
    """Accept an invitation to a class."""
    register = lessons.register
    async with register.directory.lock:
        group, _ = await register.seen_by(caller, request.class_id)
        pupil = await register.pupil(group, caller.user.user_id)
        await register.directory.commit([], [store.save_member(replace(pupil.membership, accepted=True))])
    return await register.details(caller, request.class_id)


@operations.add(
    "classes.removeMember",
    "DELETE /classes/{classId}/members/{userId}",
    access=Access.ACCOUNT,
    scope=Tokens.NONE,
)
async def remove_member(lessons: Lessons, caller: Caller, request: shapes.RemoveMemberRequest) -> None:
    """Take someone out of a class. With one's own id, it leaves the class or declines its invitation."""
    register = lessons.register
    async with register.directory.lock:
        group, part = await register.seen_by(caller, request.class_id)
        if part != "coach" and str(request.user_id) != caller.user.user_id:
            raise Forbidden("Only the class's coach can do this.")
        pupil = await register.pupil(group, request.user_id)
        if part != "coach" and pupil.is_managed:
            raise Forbidden("Your account belongs to this class. Ask your coach.")
        if request.erase_account:
            require_managed(pupil)
        changes = _letting_go(pupil, erase=request.erase_account) if pupil.is_managed else []
        await register.directory.commit([pupil.user.id], [store.remove_member(pupil.membership), *changes])


@operations.add("classes.export", "GET /classes/{classId}/export", access=Access.COACH, scope=Tokens.NONE)
async def export(lessons: Lessons, caller: Caller, request: shapes.ClassRequest) -> Attachment:
    """The members' names and usernames, as CSV."""
    group = await lessons.register.coached_by(caller, request.class_id)
    pupils = await lessons.register.pupils(group)
    rows = [[pupil.name, pupil.user.name] for pupil in pupils if pupil.membership.accepted]
    return csv_file(f"class-{group.id[:8]}.csv", [["Name", "Username"], *rows])


def _valid_name(typed: str, field: str) -> str:
    name = class_list.tidy(typed)
    if not name or not name.isprintable():
        raise InvalidField(field, "must be plain text, and not empty")
    return name


def _letting_go(pupil: Pupil, *, erase: bool) -> list[Statement]:
    """The card goes with the membership, and so must whatever it signed in."""
    return [users.delete(pupil.user.id)] if erase else revoke_credentials(pupil.user.id)
