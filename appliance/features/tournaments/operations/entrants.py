"""Operations on who plays in a tournament."""

import asyncio

from msgspec.structs import replace

from appliance.features.accounts import User
from appliance.features.classes import columns_taken, read_people
from appliance.features.tournaments import shapes
from appliance.features.tournaments.commands import people
from appliance.features.tournaments.membership.newcomers import (
    from_list,
    from_register,
    refuse_second_entries,
)
from appliance.features.tournaments.operations.whole import ONE
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.shapes import TournamentSaved
from appliance.features.tournaments.state import Entrant, Tournament
from appliance.foundation.core.access import FORMER_MEMBER, Access, Caller, Role, Scope
from appliance.foundation.core.errors import Forbidden, InvalidField, NotFound
from appliance.foundation.core.limits import Allowance
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.tables import read_table
from appliance.words import say

ENTRANT = f"{ONE}/entrants/{{entrantId}}"
JOININGS = Allowance("times joining a tournament", burst=10, per_second=1 / 20)
"""Each makes a whole room's phones load again."""

operations = Operations[Tournaments]()


@operations.add(
    "tournaments.readList", "POST /entrant-lists", Access.COACH, Scope.TOURNAMENTS, max_body_bytes=2**20
)
async def read_list(
    tournaments: Tournaments, caller: Caller, request: shapes.EntrantListRequest
) -> shapes.EntrantList:
    """Read people and their details from a pasted list or a CSV or .xlsx file. Nothing is stored."""

    def read() -> shapes.EntrantList:
        table = read_table(request.text, request.file, request.encoding)
        found = read_people(table, with_details=True)
        players = [shapes.NewEntrant(**person._asdict()) for person in found.people]
        return shapes.EntrantList(
            players, list(map(str, found.notes)), found.notes, columns_taken(found), table.encoding
        )

    return await asyncio.to_thread(read)


@operations.add(
    "tournaments.enter", f"POST {ONE}/entrants", Access.COACH, Scope.TOURNAMENTS, max_body_bytes=2**20
)
async def enter(
    tournaments: Tournaments, caller: Caller, request: shapes.EnterPlayersRequest
) -> TournamentSaved:
    """Enter names, accounts, members, a class, or the players of another tournament."""
    async with tournaments.changing(caller, request) as state:
        newcomers = list(map(from_list, request.players))
        await refuse_second_entries(tournaments, caller, state, newcomers)
        for user in await _accounts(tournaments, caller, request):
            rating = await tournaments.hosting.rating_of(user.id, state)
            newcomers.append(Entrant(0, user.name, user.id, rating, is_bot=user.is_bot))
        newcomers += await from_register(tournaments, caller, state, request.member_ids)
        if request.from_tournament_id:
            past = await tournaments.directed_by(caller, request.from_tournament_id)
            newcomers += await _again(tournaments, past, state)
        newcomers = list(map(tournaments.linking.recognised, newcomers))
        return await tournaments.arrange(people.enter(state, newcomers), caller)


async def _accounts(
    tournaments: Tournaments, caller: Caller, request: shapes.EnterPlayersRequest
) -> list[User]:
    users = []
    for username in request.usernames:
        if (user := await tournaments.users.by_name(username.strip())) is None:
            raise InvalidField("usernames", say("There is no account called {username}.", username=username))
        users.append(user)
    if request.class_id:
        group = await tournaments.register.coached_by(caller, request.class_id)
        pupils = await tournaments.register.pupils(group)
        users += [pupil.user for pupil in pupils if pupil.membership.accepted]
    return users


async def _again(tournaments: Tournaments, past: Tournament, state: Tournament) -> list[Entrant]:
    """Leaves out people who have gone, and names that are in already."""
    accounts = await tournaments.hosting.with_accounts(past)
    names = {FORMER_MEMBER.casefold(), *(entrant.name.casefold() for entrant in state.entrants)}
    entrants = []
    for entrant in past.entrants:
        fresh = replace(entrant, is_withdrawn=False, absences={}, is_from_line_up=False)
        if entrant.user_id and entrant.id in accounts:
            rating = await tournaments.hosting.rating_of(entrant.user_id, state)
            entrants.append(replace(fresh, rating=rating or entrant.rating))
        elif not entrant.user_id and entrant.name.casefold() not in names:
            names.add(entrant.name.casefold())
            entrants.append(fresh)
    return entrants


@operations.add("tournaments.members", f"GET {ONE}/members", Access.COACH, Scope.TOURNAMENTS)
async def entered_members(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest
) -> shapes.EnteredMembers:
    """Which member each player is."""
    state = await tournaments.directed_by(caller, request.tournament_id)
    return shapes.EnteredMembers({one.id: one.member_id for one in state.entrants if one.member_id})


@operations.add("tournaments.editEntrant", f"PUT {ENTRANT}", Access.COACH, Scope.TOURNAMENTS)
async def edit_entrant(
    tournaments: Tournaments, caller: Caller, request: shapes.EditEntrantRequest
) -> TournamentSaved:
    """Change a player's name, rating or seed."""
    async with tournaments.changing(caller, request) as state:
        step = people.edit(state, request.entrant_id, request.name, request.rating, request.start_number)
        return await tournaments.arrange(step, caller)


@operations.add("tournaments.removeEntrant", f"DELETE {ENTRANT}", Access.COACH, Scope.TOURNAMENTS)
async def remove_entrant(
    tournaments: Tournaments, caller: Caller, request: shapes.EntrantChange
) -> TournamentSaved:
    """Remove a player who has not been paired."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(people.remove(state, request.entrant_id), caller)


@operations.add("tournaments.withdraw", f"POST {ENTRANT}/withdraw", Access.COACH, Scope.TOURNAMENTS)
async def withdraw(
    tournaments: Tournaments, caller: Caller, request: shapes.EntrantChange
) -> TournamentSaved:
    """Leave a player out of the rounds to come, until a director brings them back."""
    async with tournaments.changing(caller, request) as state:
        step = people.withdraw(state, request.entrant_id, by_themselves=False)
        return await tournaments.arrange(step, caller)


@operations.add("tournaments.bringBack", f"POST {ENTRANT}/return", Access.COACH, Scope.TOURNAMENTS)
async def bring_back(
    tournaments: Tournaments, caller: Caller, request: shapes.EntrantChange
) -> TournamentSaved:
    """Pair a withdrawn player again."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(people.bring_back(state, request.entrant_id), caller)


@operations.add("tournaments.setBye", f"PUT {ENTRANT}/bye", Access.COACH, Scope.TOURNAMENTS)
async def set_bye(
    tournaments: Tournaments, caller: Caller, request: shapes.EntrantByeRequest
) -> TournamentSaved:
    """Let a player miss one round, for no points, half a point or a whole one."""
    async with tournaments.changing(caller, request) as state:
        step = people.set_absence(state, request.entrant_id, request.round, request.bye)
        return await tournaments.arrange(step, caller)


@operations.add("tournaments.join", f"POST {ONE}/join", Access.IDENTIFIED, Scope.PLAY)
async def join(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest
) -> TournamentSaved:
    """Enter yourself, or come back after leaving. Asking twice is harmless."""
    user = caller.user
    tournaments.limits.charge(JOININGS, user.user_id)
    async with tournaments.lock:
        state = await tournaments.seen_by(caller, request.tournament_id)
        entrant = state.entrant_of(user.user_id)
        if entrant and not entrant.is_withdrawn:
            return TournamentSaved(state.id, version=state.version)
        if entrant:
            if not people.may_come_back(state, entrant):
                raise Forbidden(say("Only the director can bring you back. Ask them."))
            return await tournaments.save(people.bring_back(state, entrant.id), caller)
        if not (state.settings.is_open_to_join or tournaments.linking.is_in_by_name(user.user_id, state)):
            raise Forbidden(say("The director chooses this tournament's players. Ask them."))
        if user.is_bot or not user.user_id:
            raise Forbidden(say("Only a person can join by themselves. A director can enter a bot."))
        if user.role is Role.GUEST and state.settings.rated:
            raise Forbidden(say("This tournament is rated. Make an account first."))
        rating = await tournaments.hosting.rating_of(user.user_id, state)
        newcomer = tournaments.linking.recognised(Entrant(0, user.name, user.user_id, rating))
        return await tournaments.save(people.enter(state, [newcomer]), caller)


@operations.add("tournaments.leave", f"POST {ONE}/leave", Access.IDENTIFIED, Scope.PLAY)
async def leave(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest
) -> TournamentSaved:
    """Withdraw yourself. Before the first round, that takes you off the list."""
    async with tournaments.lock:
        state = await tournaments.seen_by(caller, request.tournament_id)
        if (entrant := state.entrant_of(caller.user.user_id)) is None:
            raise NotFound(say("You are not in this tournament."))
        # First, or whoever a director has withdrawn could leave the list and join afresh.
        if entrant.is_withdrawn:
            return TournamentSaved(state.id, version=state.version)
        if not state.rounds:
            return await tournaments.save(people.remove(state, entrant.id), caller)
        return await tournaments.save(people.withdraw(state, entrant.id, by_themselves=True), caller)
