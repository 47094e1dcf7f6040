"""An entrant's copy of what the register says. What a director or a file gave stays until that changes."""

import re

import msgspec
from msgspec.structs import asdict, replace

from appliance.features.members import Person
from appliance.features.tournaments.state import Entrant, FideDetails

NOBODY = Person("")

_YEAR = re.compile(r"(?<!\d)\d{4}(?!\d)")


def newcomer(person: Person) -> Entrant:
    """For someone who was typed in, or read from a list."""
    return Entrant(
        0, person.name, rating=person.rating, details=details_of(person), team=person.club, copied=person
    )


def details_of(person: Person) -> FideDetails:
    born = f"{person.birth_year}/00/00" if person.birth_year else ""
    return FideDetails(
        sex=person.sex,
        title=person.title,
        federation=person.federation,
        fide_id=person.fide_id,
        born=born,
        national_id=person.national_id,
    )


def birth_year(details: FideDetails) -> int | None:
    found = _YEAR.search(details.born)
    return int(found[0]) or None if found else None


def person_of(entrant: Entrant) -> Person:
    """As they were entered. An account's rating is this server's, and no outside one."""
    if entrant.user_id:
        return Person(entrant.name)
    details = entrant.details
    said = {
        "fideId": details.fide_id.lstrip("0"),
        "nationalId": details.national_id,
        "federation": details.federation.upper(),
        "title": details.title.upper(),
        "birthYear": birth_year(details),
        "sex": details.sex.lower().replace("f", "w"),
        "nationalRating": entrant.rating,
    }
    valid = {field: value for field, value in said.items() if _is_valid(field, value)}
    person = replace(msgspec.convert({"name": "", **valid}, Person), name=entrant.name)
    return replace(entrant.copied, name=entrant.name) if entrant.copied else person


def _is_valid(field: str, value: object) -> bool:
    """An imported file may have anything in a column."""
    try:
        msgspec.convert({"name": "", field: value}, Person)
    except msgspec.ValidationError:
        return False
    return True


def refreshed(entrant: Entrant, person: Person, *, with_rating: bool, with_team: bool) -> Entrant:
    was, now = entrant.copied or NOBODY, replace(person, name="")
    own, old, new = asdict(entrant.details), asdict(details_of(was)), asdict(details_of(now))
    is_first = entrant.copied is None
    changes = {
        field: new[field] for field in own if new[field] != old[field] and not (is_first and own[field])
    }
    follows_rating = with_rating and entrant.rating == was.rating
    follows_team = with_team and entrant.team == was.club
    return replace(
        entrant,
        details=replace(entrant.details, **changes),
        rating=now.rating if follows_rating else entrant.rating,
        team=now.club if follows_team else entrant.team,
        copied=now if now != NOBODY else None,
    )


def without_details(entrant: Entrant) -> Entrant:
    """The rating and the team stay, as standings are worked out from them."""
    return replace(entrant, details=FideDetails(), copied=None)
