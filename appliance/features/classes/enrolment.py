"""Operations that make pupils' accounts and look after their ways of signing in."""

import asyncio
import uuid
from dataclasses import dataclass, replace

from appliance.features.accounts import Auth, Directory, Passwords, SignIn, User, Users, invitation_to
from appliance.features.classes import cards, class_list, shapes, store
from appliance.features.classes.register import (
    Pupil,
    Register,
    require_managed,
    require_room,
    someone_has_left,
)
from appliance.features.classes.store import Group, Membership
from appliance.foundation.core.access import Access, Caller, Role, Tokens
from appliance.foundation.core.errors import InvalidField, Unauthenticated
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.tables import read_table
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.host.network import Addresses, Unreachable
from appliance.foundation.storage import Statement
from appliance.words import say

WRONG_CARDS = Allowance("wrong card codes", burst=200, per_second=1)


@dataclass
class Enrolment:
    register: Register
    sign_in: SignIn
    directory: Directory
    users: Users
    passwords: Passwords
    limits: Limits
    time: TimeSource
    addresses: Addresses

    async def new_pupils(self, group: Group, names: list[str]) -> list[Pupil]:
        """Only under the register's lock. Nothing is stored yet."""
        pupils: dict[str, Pupil] = {}
        for name in names:
            username = cards.new_username()
            while username in pupils or await self.users.by_name(username):
                username = cards.new_username()
            user = User(
                str(uuid.uuid4()),
                username,
                Role.PLAYER,
                self.time.now(),
                home_class=group.id,
                language=group.language,
            )
            pupils[username] = Pupil(Membership(group.id, user.id, name, accepted=True), user)
        return list(pupils.values())

    async def issue_cards(self, pupils: list[Pupil], first: list[Statement]) -> list[shapes.Card]:
        """Only under the register's lock. A new card replaces the old one."""
        issued = [
            shapes.Card(pupil.user.id, pupil.user.name, pupil.name, cards.new_code(), pupil.user.language)
            for pupil in pupils
        ]
        saves = [
            store.save_member(replace(pupil.membership, card_digest=cards.digest_of_code(card.code)))
            for pupil, card in zip(pupils, issued, strict=True)
        ]
        await self.register.commit(*first, *saves, user_ids=[card.user_id for card in issued])
        return issued

    async def with_links(
        self, caller: Caller, issued: list[shapes.Card], already_in_class: list[str]
    ) -> shapes.Cards:
        origin = self.addresses.for_a_friend_of(caller)

        def draw() -> None:
            for card in issued:
                query = f"?lang={card.language}" if card.language else ""
                link = invitation_to(f"/card{query}#{card.code}", origin)
                card.url, card.qr = link.url, link.qr

        await asyncio.to_thread(draw)
        return shapes.Cards(issued, already_in_class, origin if isinstance(origin, Unreachable) else None)


operations = Operations[Enrolment]()


@operations.add("classes.previewList", "POST /class-lists", Access.COACH, Tokens.NONE, max_body_bytes=2**20)
async def preview_list(
    enrolment: Enrolment, caller: Caller, request: shapes.PreviewListRequest
) -> shapes.ListPreview:
    """Read the names from a pasted list, or a CSV or .xlsx file. Nothing is stored."""

    def read() -> shapes.ListPreview:
        table = read_table(request.text, request.file, request.encoding)
        found = class_list.read_people(table, request.columns)
        english = list(map(str, found.notes))
        return shapes.ListPreview(
            found.names, found.columns, found.chosen, english, found.notes, table.encoding
        )

    return await asyncio.to_thread(read)


@operations.add("classes.addPupils", "POST /classes/{classId}/pupils", Access.COACH, Tokens.NONE, status=201)
async def add_pupils(enrolment: Enrolment, caller: Caller, request: shapes.AddPupilsRequest) -> shapes.Cards:
    """Make an account and a card for each name that is not yet in the class."""
    register, names = enrolment.register, [class_list.tidy(name) for name in request.names]
    for name in names:
        if problem := class_list.name_problem(name):
            raise InvalidField("names", problem)
    if repeats := class_list.repeats(names):
        raise InvalidField("names", repeats[0])

    async with register.lock:
        group = await register.coached_by(caller, request.class_id)
        present = await register.pupils(group)
        known = {pupil.name.casefold() for pupil in present}
        new_names = [name for name in names if name.casefold() not in known]
        require_room(len(present) + len(new_names))
        await enrolment.directory.check_room(len(new_names))
        pupils = await enrolment.new_pupils(group, new_names)
        issued = await enrolment.issue_cards(pupils, [pupil.user.save() for pupil in pupils])
    return await enrolment.with_links(caller, issued, [name for name in names if name.casefold() in known])


@operations.add(
    "classes.reprintCards", "POST /classes/{classId}/cards", Access.COACH, Tokens.NONE, status=201
)
async def reprint_cards(enrolment: Enrolment, caller: Caller, request: shapes.ReprintRequest) -> shapes.Cards:
    """New cards for these pupils. Their old cards stop working, and they are signed out."""
    register, wanted = enrolment.register, set(map(str, request.user_ids))
    async with register.lock:
        group = await register.coached_by(caller, request.class_id)
        pupils = [pupil for pupil in await register.pupils(group) if pupil.user.id in wanted]
        if len(pupils) != len(wanted):
            raise someone_has_left()
        for pupil in pupils:
            require_managed(pupil)
        revocations = [
            statement
            for pupil in pupils
            for statement in enrolment.directory.revoking_credentials(pupil.user.id)
        ]
        issued = await enrolment.issue_cards(pupils, revocations)
    return await enrolment.with_links(caller, issued, [])


@operations.add(
    "classes.setPassword", "PUT /classes/{classId}/members/{userId}/password", Access.COACH, Tokens.NONE
)
async def set_password(enrolment: Enrolment, caller: Caller, request: shapes.SetPupilPasswordRequest) -> None:
    """Set the password of a player account that this class made, and sign it out."""
    register = enrolment.register
    password_hash = await enrolment.passwords.hash_if_valid(request.password)
    async with register.lock:
        pupil = await register.pupil(await register.coached_by(caller, request.class_id), request.user_id)
        require_managed(pupil)
        await enrolment.directory.set_password(pupil.user, password_hash)


@operations.add("auth.card", "POST /auth/card", Access.PUBLIC, Tokens.NONE)
async def sign_in_by_card(enrolment: Enrolment, caller: Caller, request: shapes.CardRequest) -> Auth:
    """Sign in with a class card. The session ends with the browser, or after two idle hours."""
    register, limits = enrolment.register, enrolment.limits
    limits.check(WRONG_CARDS, caller.address)
    async with register.lock:
        membership = await register.store.card_holder(cards.digest_of_code(request.code))
        user = membership and await enrolment.users.by_id(membership.user_id)
        # The coach has seen the card, so it must not open an account that has since been promoted.
        if membership and user and Pupil(membership, user).is_managed:
            return await enrolment.sign_in.commit_with_session(user, caller, [], from_card=True)
    limits.charge(WRONG_CARDS, caller.address)
    raise Unauthenticated(say("This card does not work. Check the code, or ask your coach for a new card."))
