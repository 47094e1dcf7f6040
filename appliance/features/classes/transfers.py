"""What becomes of an account and its card as a pupil comes to a class, changes class or leaves."""

from dataclasses import replace

from appliance.features.accounts import User
from appliance.features.classes import store
from appliance.features.classes.register import Pupil, Register
from appliance.features.classes.store import Group, Membership
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.core.errors import Forbidden
from appliance.foundation.storage import Statement
from appliance.words import say


def moving(pupil: Pupil, class_id: str, already_there: Membership | None) -> list[Statement]:
    """The real name goes along. So do the card and the care of the account, if the old class had them."""
    arrived = replace(pupil.membership, class_id=class_id)
    if already_there:
        arrived = replace(
            arrived,
            real_name=already_there.real_name or arrived.real_name,
            accepted=already_there.accepted or arrived.accepted,
            card_digest=arrived.card_digest if pupil.is_managed else already_there.card_digest,
        )
    new_home = [replace(pupil.user, home_class=class_id).save()] if pupil.is_managed else []
    return [store.remove_member(pupil.membership), store.save_member(arrived), *new_home]


async def leaving(register: Register, pupil: Pupil, *, erase: bool) -> list[Statement]:
    """A pupil who is in another class too is never erased: that class takes over their account."""
    removal = store.remove_member(pupil.membership)
    if not pupil.is_managed:
        return [removal]
    if other := await register.other_membership(pupil):
        return moving(pupil, other.class_id, other)
    # The card goes with the membership, and so must whatever it signed in.
    return (
        [register.directory.deleting(pupil.user.id)]
        if erase
        else [removal, *register.directory.revoking_credentials(pupil.user.id)]
    )


async def joining(
    register: Register, caller: Caller, group: Group, user: User, real_name: str
) -> list[Statement]:
    """Most are only invited. A pupil whom no class looks after is taken in, and can have a card again."""
    is_admin = caller.user.role is Role.ADMIN
    if not await _has_lost_their_class(register, user) or (user.password_hash and not is_admin):
        return [store.save_member(Membership(group.id, user.id, real_name, accepted=is_admin))]
    # Whoever takes an account in can sign in to it, so knowing its username is not enough.
    last_class = await register.store.group(user.home_class or "")
    if not is_admin and not (last_class and last_class.is_coached_by(caller)):
        raise Forbidden(
            say("{name} has no card with which to accept. Ask an admin to add them.", name=user.name)
        )
    return [
        store.save_member(Membership(group.id, user.id, real_name, accepted=True)),
        replace(user, home_class=group.id).save(),
    ]


async def _has_lost_their_class(register: Register, user: User) -> bool:
    is_pupil = user.home_class is not None and user.role is Role.PLAYER
    return is_pupil and user.home_class not in await register.class_ids_of(user.id)
