"""What becomes of entries when a guest hands over to an account, and when an account is purged."""

from dataclasses import dataclass

from msgspec.structs import replace

from appliance.features.accounts import Handover, Users
from appliance.features.members import Members
from appliance.features.tournaments import naming, store
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.history.lines import Line
from appliance.features.tournaments.membership.copies import without_details
from appliance.features.tournaments.membership.following import Following
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Step, Tournament
from appliance.features.tournaments.store import TournamentStore
from appliance.foundation.core.access import FORMER_MEMBER
from appliance.foundation.core.slices import slices
from appliance.foundation.storage import Row, Statement, Writer

LINES_AT_ONCE = 200


@dataclass
class AccountEntries:
    tournaments: Tournaments
    store: TournamentStore
    users: Users
    members: Members
    following: Following
    writer: Writer

    async def count_to_hand_over(self, handover: Handover) -> int:
        guests, accounts = [await self.store.ids_with_person(user_id) for user_id in handover.ids]
        return len(set(guests) - set(accounts))

    async def hand_over(self, handover: Handover) -> None:
        tournament_ids = await self.store.ids_with_person(handover.guest.id)
        await self.tournaments.amend(tournament_ids, lambda state: _handed_over(state, handover))

    async def take_name_off(self, user_id: str) -> None:
        """Its results stay."""
        tournament_ids = await self.store.ids_with_person(user_id)
        member = self.members.of_account(user_id)
        member_id = member.id if member else None
        if member_id:
            tournament_ids += await self.following.ids_with(member_id)
        await self.tournaments.amend(tournament_ids, lambda state: _nameless(state, user_id, member_id))
        while True:
            # Read under the lock too, or another account's purge could write this name back.
            async with self.tournaments.lock:
                if not (rows := await self.store.lines_naming(user_id, LINES_AT_ONCE)):
                    return
                await self.writer.commit([_without(row, user_id) for row in rows])

    async def names_left(self) -> list[tuple[str, str]]:
        """Of accounts that have gone."""
        named, people = await self.store.everyone_named(), await self.store.people_by_tournament()
        gone = {user_id for user_id, _ in named}.union(*people.values())
        for user_ids in slices(list(gone)):
            gone.difference_update(await self.users.by_ids(user_ids))
        for tournament_id, user_ids in people.items():
            if gone.intersection(user_ids) and (state := await self.store.tournament(tournament_id)):
                named += naming.accounts_of(state)
        return [(user_id, name) for user_id, name in named if user_id in gone]


def _nameless(state: Tournament, user_id: str, member_id: str | None) -> Step | None:
    """Also where their member was entered by name."""
    changed = state
    for entrant in state.entrants:
        is_theirs = entrant.user_id == user_id or (member_id and entrant.member_id == member_id)
        if is_theirs and entrant.name != FORMER_MEMBER:
            is_withdrawn = entrant.is_withdrawn or not state.is_closed
            nameless = replace(without_details(entrant), name=FORMER_MEMBER, is_withdrawn=is_withdrawn)
            changed = changed.with_entrant(nameless)
    return None if changed is state else Step(changed, sentences.ERASED())


def _without(row: Row, user_id: str) -> Statement:
    return store.replace_line(row, Line.of(row, favoured_id=user_id).without(user_id))


def _handed_over(state: Tournament, handover: Handover) -> Step | None:
    """Nobody has two entries, so the guest's stays if the account has its own."""
    guest, account = handover
    entrant = state.entrant_of(guest.id)
    if entrant is None or (not handover.is_sign_up and state.entrant_of(account.id)):
        return None
    name = account.name if entrant.name == guest.name else entrant.name  # A director may have chosen it.
    passed = replace(entrant, user_id=account.id, name=name)
    if passed == entrant:
        return None
    before, after = naming.person(guest.id, guest.name), naming.person(account.id, account.name)
    return Step(state.with_entrant(passed), sentences.HANDED_OVER(oldName=before, newName=after))
