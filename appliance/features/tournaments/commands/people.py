"""Commands about who plays."""

from collections.abc import Sequence

from msgspec.structs import replace

from appliance.features.classes import name_problem, tidy
from appliance.features.tournaments import naming
from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.state import (
    MAX_ENTRANTS,
    MAX_LADDER_ENTRANTS,
    MAX_ROUND_ROBIN_ENTRANTS,
    ROUND_ROBINS,
    TEAM_FORMATS,
    WITHOUT_PLANNED_ROUNDS,
    Absence,
    Entrant,
    Step,
    Tournament,
)
from appliance.foundation.core.errors import AlreadyExists, Conflict, InvalidField, TooLarge
from appliance.words import Wording, say

_ABSENCE_WORDS: dict[Absence | None, Wording] = {
    "zero": sentences.IS_AWAY,
    "half": sentences.HAS_HALF_BYE,
    "full": sentences.HAS_FULL_BYE,
    "duty": sentences.IS_ON_DUTY,
    None: sentences.PLAYS_AFTER_ALL,
}
_CANNOT_BE_REMOVED = Wording(
    "tournaments.cannotBeRemoved", "{name} has been paired, so can be withdrawn, but not removed."
)
_WAS_PAIRED = Wording(
    "tournaments.wasPaired", "{name} was paired in round {number}. Enter a forfeit, or unpair it."
)


def enter(state: Tournament, newcomers: Sequence[Entrant]) -> Step:
    """Each goes in by rating, then by name, even when late. Whoever is in already is passed over.

    A member who is in by name alone, and now comes with their account, keeps that entry.
    """
    state.require_open()
    entrants = list(state.entrants)
    added: list[Entrant] = []
    user_ids = {entrant.user_id for entrant in entrants}
    names = {entrant.name.casefold() for entrant in entrants}
    places = {entrant.member_id: place for place, entrant in enumerate(entrants) if entrant.member_id}
    member_ids: set[str | None] = set(places)
    claimed: list[Entrant] = []
    for newcomer in newcomers:
        if newcomer.user_id and newcomer.user_id in user_ids:
            continue
        if newcomer.member_id and newcomer.member_id in member_ids:
            place = places.get(newcomer.member_id)
            if place is not None and newcomer.user_id and not entrants[place].user_id:
                entrants[place] = replace(entrants[place], user_id=newcomer.user_id)
                claimed.append(entrants[place])
            continue
        member_ids.add(newcomer.member_id)
        if not (newcomer.user_id or newcomer.member_id) and newcomer.name.casefold() in names:
            raise AlreadyExists(
                say("{name} would be in twice. For another person, add an initial.", name=newcomer.name)
            )
        user_ids.add(newcomer.user_id)
        names.add(newcomer.name.casefold())
        added.append(replace(newcomer, id=state.next_id + len(added)))
    if not (added or claimed):
        raise AlreadyExists(say("There is nobody new to add."))
    require_room(state, len(entrants) + len(added))
    for newcomer in added:
        is_schedule_fixed = state.rounds and state.format in ROUND_ROBINS
        entrants.insert(len(entrants) if is_schedule_fixed else place_for(newcomer, entrants), newcomer)
    entered = replace(state, entrants=tuple(entrants), next_id=state.next_id + len(added))
    return Step(entered, sentences.ENTERED(names=[naming.player(entrant) for entrant in added + claimed]))


def require_room(state: Tournament, size: int) -> None:
    most = MAX_ROUND_ROBIN_ENTRANTS if state.format in ROUND_ROBINS else MAX_ENTRANTS
    most = MAX_LADDER_ENTRANTS if state.format == "keizer" else most
    if size > most:
        raise TooLarge(say("This kind of tournament takes at most {count, number} players.", count=most))
    if size > len(state.entrants) and not takes_entries(state, size - len(state.entrants)):
        raise Conflict(say("The opponents in this tournament are fixed, so nobody can join it now."))


def takes_entries(state: Tournament, count: int = 1) -> bool:
    """A round robin that has begun has room only in the place of its rest."""
    if not state.rounds or state.format in ("swiss", "arena", "keizer", *TEAM_FORMATS):
        return True
    return state.format in ROUND_ROBINS and count == 1 and len(state.entrants) % 2 == 1


def edit(state: Tournament, entrant_id: int, name: str, rating: int | None, start_number: int | None) -> Step:
    """Before the first round, a new rating gives a new start number, unless one is named."""
    state.require_open()
    before = state.entrant(entrant_id)
    after = replace(before, name=valid_name(name, "name"), rating=rating)
    others = [entrant for entrant in state.entrants if entrant is not before]
    if after.name != before.name and any(other.name.casefold() == after.name.casefold() for other in others):
        raise AlreadyExists(say("{name} is in this tournament already.", name=after.name))
    place = state.entrants.index(before)
    if start_number not in (None, place + 1):
        if state.rounds:
            raise Conflict(say("Start numbers cannot be chosen once a round has been paired."))
        place = min((start_number or 1) - 1, len(others))
    elif rating != before.rating and not state.rounds:
        place = place_for(after, others)
    others.insert(place, after)
    names = {"oldName": naming.player(before), "newName": naming.player(after)}
    if rating:
        message = sentences.EDITED(**names, rating=rating, number=place + 1)
    else:
        message = sentences.EDITED_UNRATED(**names, number=place + 1)
    return Step(replace(state, entrants=tuple(others)), message)


def remove(state: Tournament, entrant_id: int) -> Step:
    state.require_open()
    leaver = state.entrant(entrant_id)
    is_in_the_schedule = state.rounds and state.format not in ("swiss", "arena", "keizer", *TEAM_FORMATS)
    if is_in_the_schedule or any(entrant_id in board.players for board in state.boards()):
        raise Conflict(_CANNOT_BE_REMOVED(name=naming.player(leaver)))
    entrants = tuple(entrant for entrant in state.entrants if entrant is not leaver)
    return Step(replace(state, entrants=entrants), sentences.REMOVED(name=naming.player(leaver)))


def withdraw(state: Tournament, entrant_id: int, *, by_themselves: bool) -> Step:
    """A game that is under way goes on."""
    state.require_open()
    entrant = replace(state.entrant(entrant_id), is_withdrawn=True, left_by_themselves=by_themselves)
    wording = sentences.WITHDREW if by_themselves else sentences.WAS_WITHDRAWN
    return Step(state.with_entrant(entrant), wording(name=naming.player(entrant)))


def bring_back(state: Tournament, entrant_id: int) -> Step:
    state.require_open()
    entrant = replace(state.entrant(entrant_id), is_withdrawn=False)
    return Step(state.with_entrant(entrant), sentences.CAME_BACK(name=naming.player(entrant)))


def may_come_back(state: Tournament, entrant: Entrant) -> bool:
    """Without asking a director."""
    is_door_open = state.settings.is_open_to_join or state.format == "arena"
    return entrant.is_withdrawn and entrant.left_by_themselves and is_door_open


def set_absence(state: Tournament, entrant_id: int, round_number: int, absence: Absence | None) -> Step:
    """Also for a past round in which they had no board, as when a late entry is given half a point."""
    state.require_open()
    entrant = state.entrant(entrant_id)
    if state.format in WITHOUT_PLANNED_ROUNDS:
        raise Conflict(
            say("This kind of tournament has no byes. Withdraw the player, and bring them back later.")
        )
    if state.format != "keizer" and absence == "duty":
        raise Conflict(say("This is only for a Keizer ladder."))
    if state.format != "swiss" and absence in ("half", "full"):
        raise Conflict(say("Only a Swiss gives points for a bye."))
    if round_number > (count := schedule.round_count(state)):
        too_late = say(
            "{count, plural, one {There is only # round.} other {There are only # rounds.}}", count=count
        )
        raise InvalidField("round", too_late)
    past = state.rounds[round_number - 1].boards if round_number <= len(state.rounds) else ()
    if any(entrant_id in board.players for board in past):
        raise Conflict(_WAS_PAIRED(name=naming.player(entrant), number=round_number))
    message = _ABSENCE_WORDS[absence](name=naming.player(entrant), number=round_number)
    return Step(state.with_entrant(entrant.with_absence(round_number, absence)), message)


def valid_name(typed: str, field: str) -> str:
    name = tidy(typed)
    if problem := name_problem(name):
        raise InvalidField(field, problem)
    return name


def place_for(newcomer: Entrant, entrants: Sequence[Entrant]) -> int:
    def order(entrant: Entrant) -> tuple[int, str]:
        return -(entrant.rating or 0), entrant.name.casefold()

    own = order(newcomer)
    return next((place for place, entrant in enumerate(entrants) if order(entrant) > own), len(entrants))
