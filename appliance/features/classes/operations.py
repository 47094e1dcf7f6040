"""Operations on classes and their members."""

import uuid
from dataclasses import replace
from itertools import chain

from appliance.features.classes import class_list, shapes, store, transfers
from appliance.features.classes.register import Register, require_managed, require_room, someone_has_left
from appliance.features.classes.store import Group
from appliance.foundation.core.access import Access, Caller, Role, Tokens
from appliance.foundation.core.errors import (
    AlreadyExists,
    Conflict,
    Forbidden,
    InvalidField,
    TooLarge,
)
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.spreadsheet import csv_file
from appliance.foundation.core.wire import Attachment, Nothing
from appliance.words import say, untranslated

MAX_CLASSES_EACH = 100

operations = Operations[Register]()


@operations.add("classes.list", "GET /classes", Access.ACCOUNT, Tokens.NONE)
async def list_classes(register: Register, caller: Caller, request: Nothing) -> shapes.ClassIndex:
    """The classes that the caller coaches, is in or is invited to. An admin sees them all."""
    groups = await register.store.groups(caller.user.user_id, everything=caller.user.role is Role.ADMIN)
    return shapes.ClassIndex(
        [
            await register.summary(group, part)
            for group in groups
            if (part := await register.part_in(group, caller))
        ]
    )


@operations.add("classes.pupils", "GET /pupils", Access.COACH, Tokens.NONE)
async def own_pupils(register: Register, caller: Caller, request: Nothing) -> shapes.OwnPupils:
    """The members of the classes that have the caller as a coach, each once, with their real names."""
    found: dict[str, shapes.OwnPupil] = {}
    for group in await register.own_classes(caller):
        for pupil in await register.pupils(group):
            membership, user = pupil
            if membership.accepted and (membership.real_name or user.id not in found):
                found[user.id] = shapes.OwnPupil(user.id, user.name, pupil.name, group.name)
    return shapes.OwnPupils(list(found.values()))


@operations.add("classes.create", "POST /classes", Access.COACH, Tokens.NONE, status=201)
async def create(
    register: Register, caller: Caller, request: shapes.CreateClassRequest
) -> shapes.ClassDetails:
    """Start a class, with the caller as its coach."""
    class_id = uuid.uuid4()
    coach_ids = (caller.user.user_id,) if caller.user.user_id else ()
    group = Group(str(class_id), _valid_name(request.name, "name"), coach_ids, language=request.language)
    async with register.lock:
        if len(await register.store.groups(caller.user.user_id, everything=False)) >= MAX_CLASSES_EACH:
            raise TooLarge(
                say("You can have {most, number} classes. Delete an old one first.", most=MAX_CLASSES_EACH)
            )
        await register.commit(store.create(group, register.time.now()))
    return await register.details(caller, class_id)


@operations.add("classes.get", "GET /classes/{classId}", Access.ACCOUNT, Tokens.NONE)
async def get(register: Register, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassDetails:
    """A class and its members. Someone who is only invited sees no members."""
    return await register.details(caller, request.class_id)


@operations.add("classes.rename", "PUT /classes/{classId}/name", Access.COACH, Tokens.NONE)
async def rename(
    register: Register, caller: Caller, request: shapes.RenameClassRequest
) -> shapes.ClassDetails:
    """Rename a class."""
    async with register.lock:
        group = await register.coached_by(caller, request.class_id)
        await register.commit(store.rename(group.id, _valid_name(request.name, "name")))
    return await register.details(caller, request.class_id)


@operations.add("classes.setLanguage", "PUT /classes/{classId}/language", Access.COACH, Tokens.NONE)
async def set_language(register: Register, caller: Caller, request: shapes.SetClassLanguageRequest) -> None:
    """Set the language of new pupils, and of every account that the class looks after, whatever it had."""
    async with register.lock:
        group = await register.coached_by(caller, request.class_id)
        managed = [pupil.user for pupil in await register.pupils(group) if pupil.is_managed]
        saves = [replace(user, language=request.language).save() for user in managed]
        await register.commit(store.set_language(group.id, request.language), *saves)


@operations.add(
    "classes.setPupilLanguage", "PUT /classes/{classId}/members/{userId}/language", Access.COACH, Tokens.NONE
)
async def set_pupil_language(
    register: Register, caller: Caller, request: shapes.SetPupilLanguageRequest
) -> None:
    """Set the language of one account that the class looks after."""
    async with register.lock:
        pupil = await register.pupil(await register.coached_by(caller, request.class_id), request.user_id)
        require_managed(pupil)
        await register.commit(replace(pupil.user, language=request.language).save())


@operations.add("classes.setCoaches", "PUT /classes/{classId}/coaches", Access.COACH, Tokens.NONE)
async def set_coaches(register: Register, caller: Caller, request: shapes.SetCoachesRequest) -> None:
    """Name the class's one or two coaches. A coach who leaves themselves out hands the class over."""
    coach_ids = list[str]()
    async with register.lock:
        group = await register.coached_by(caller, request.class_id)
        for name in request.usernames:
            coach = await register.users.named(name)
            if coach.role not in (Role.COACH, Role.ADMIN):
                raise Conflict(say("{name} is not a coach. An admin can make them one.", name=coach.name))
            if coach.is_suspended:
                raise Conflict(say("{name} is suspended.", name=coach.name))
            if coach.id not in coach_ids:
                coach_ids.append(coach.id)
        await register.commit(store.set_coaches(group.id, coach_ids))


@operations.add("classes.invite", "POST /classes/{classId}/members", Access.COACH, Tokens.NONE, status=201)
async def invite(register: Register, caller: Caller, request: shapes.InviteRequest) -> shapes.ClassDetails:
    """Invite an existing account. It joins once it accepts, or at once if an admin adds it.

    A pupil who was left with no class is taken in at once, by an admin or a coach of their last class.
    """
    real_name = request.real_name.strip() and _valid_name(request.real_name, "realName")
    async with register.lock:
        group = await register.coached_by(caller, request.class_id)
        user = await register.users.named(request.username)
        members = await register.store.members(group.id)
        if any(member.user_id == user.id and member.accepted for member in members):
            raise AlreadyExists(say("{name} is already in this class.", name=user.name))
        require_room(len(members) + 1)
        await _check_names_free(register, group, {user.id: real_name})
        await register.commit(*await transfers.joining(register, caller, group, user, real_name))
    return await register.details(caller, request.class_id)


@operations.add("classes.accept", "POST /classes/{classId}/accept", Access.ACCOUNT, Tokens.NONE)
async def accept(register: Register, caller: Caller, request: shapes.ClassRequest) -> shapes.ClassDetails:
    """Accept an invitation to a class."""
    async with register.lock:
        group, _ = await register.seen_by(caller, request.class_id)
        pupil = await register.pupil(group, caller.user.user_id)
        await register.commit(store.save_member(replace(pupil.membership, accepted=True)))
    return await register.details(caller, request.class_id)


@operations.add(
    "classes.renameMember", "PUT /classes/{classId}/members/{userId}/name", Access.COACH, Tokens.NONE
)
async def rename_member(register: Register, caller: Caller, request: shapes.RenameMemberRequest) -> None:
    """Change the real name that a member has in this class."""
    real_name = _valid_name(request.real_name, "realName")
    async with register.lock:
        group = await register.coached_by(caller, request.class_id)
        pupil = await register.pupil(group, request.user_id)
        await _check_names_free(register, group, {pupil.user.id: real_name})
        await register.commit(store.save_member(replace(pupil.membership, real_name=real_name)))


@operations.add("classes.move", "POST /classes/{classId}/move", Access.COACH, Tokens.NONE)
async def move(register: Register, caller: Caller, request: shapes.MovePupilsRequest) -> None:
    """Move members to another class that the caller coaches. Their cards and sign-ins go on working."""
    if request.to_class_id == request.class_id:
        raise InvalidField("toClassId", untranslated("is the class that they are in"))
    async with register.lock:
        pupils = await register.pupils(await register.coached_by(caller, request.class_id))
        target = await register.coached_by(caller, request.to_class_id)
        there = {member.user_id: member for member in await register.store.members(target.id)}
        if request.user_ids is not None:
            wanted = set(map(str, request.user_ids))
            pupils = [pupil for pupil in pupils if pupil.user.id in wanted]
            # Those who are there already were moved by an earlier try.
            if wanted - there.keys() - {pupil.user.id for pupil in pupils}:
                raise someone_has_left()
        newcomers = {pupil.user.id: pupil.name for pupil in pupils if pupil.user.id not in there}
        require_room(len(there) + len(newcomers))
        await _check_names_free(register, target, newcomers)
        moves = [transfers.moving(pupil, target.id, there.get(pupil.user.id)) for pupil in pupils]
        await register.commit(*chain(*moves))


@operations.add(
    "classes.removeMember", "DELETE /classes/{classId}/members/{userId}", Access.ACCOUNT, Tokens.NONE
)
async def remove_member(register: Register, caller: Caller, request: shapes.RemoveMemberRequest) -> None:
    """Take someone out of a class. With one's own id, it leaves the class or declines its invitation."""
    async with register.lock:
        group, part = await register.seen_by(caller, request.class_id)
        if part != "coach" and str(request.user_id) != caller.user.user_id:
            raise Forbidden(say("Only the class's coach can do this."))
        pupil = await register.pupil(group, request.user_id)
        if part != "coach" and pupil.is_managed:
            raise Forbidden(say("Your account belongs to this class. Ask your coach."))
        if request.erase_account:
            require_managed(pupil)
            if await register.other_membership(pupil):
                raise Conflict(
                    say(
                        "{name} is in another class too, so their account cannot be deleted here.",
                        name=pupil.name,
                    )
                )
        changes = await transfers.leaving(register, pupil, erase=request.erase_account)
        await register.commit(*changes, user_ids=[pupil.user.id])


@operations.add("classes.export", "GET /classes/{classId}/export", Access.COACH, Tokens.NONE)
async def export(register: Register, caller: Caller, request: shapes.ClassRequest) -> Attachment:
    """The members' names and usernames, as CSV."""
    group = await register.coached_by(caller, request.class_id)
    pupils = await register.pupils(group)
    rows = [[pupil.name, pupil.user.name] for pupil in pupils if pupil.membership.accepted]
    return csv_file(f"class-{group.id[:8]}.csv", [["Name", "Username"], *rows])


def _valid_name(typed: str, field: str) -> str:
    name = class_list.tidy(typed)
    if not name or not name.isprintable():
        raise InvalidField(field, say("A name must be plain text, and not empty."))
    return name


async def _check_names_free(register: Register, group: Group, names: dict[str, str]) -> None:
    """`names` is by user id. Two pupils of one name could not be told apart."""
    others = {pupil.name.casefold() for pupil in await register.pupils(group) if pupil.user.id not in names}
    for name in names.values():
        if name.casefold() in others:
            raise AlreadyExists(
                say(
                    "{className} already has a {name}. Add an initial to tell them apart.",
                    className=group.name,
                    name=name,
                )
            )
