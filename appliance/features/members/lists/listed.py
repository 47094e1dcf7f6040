"""A list's row, as the register keeps it."""

from appliance.features.classes import ListedPerson
from appliance.features.members.people import Person


def person_from_list(listed: ListedPerson) -> Person:
    """A rating that is not said to be FIDE's counts as a national one."""
    plain_rating = None if listed.rating == listed.fide_rating else listed.rating
    return Person(
        listed.name,
        fide_id=listed.fide_id or "",
        national_id=listed.national_id or "",
        federation=listed.federation or "",
        title=listed.title or "",
        birth_year=listed.birth_year,
        sex="w" if listed.sex == "f" else listed.sex or "",
        club=listed.club or "",
        fide_rating=listed.fide_rating,
        national_rating=listed.national_rating or plain_rating,
    )
