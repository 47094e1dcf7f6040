"""What the register says of a person, and what makes two descriptions one person's."""

import re
import unicodedata
from difflib import get_close_matches
from typing import Annotated, Literal, TypeAlias

import msgspec
from msgspec import Meta
from msgspec.structs import asdict, replace

from appliance.features.classes import MAX_NAME, name_problem, tidy
from appliance.foundation.core.errors import InvalidField

Sex: TypeAlias = Literal["", "m", "w"]
"""As TRF has it."""
Title: TypeAlias = Literal["", "GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"]
Rating = Annotated[int, Meta(ge=1, le=3999)]


_ONE_LINE = r"^[^\x00-\x1f\x7f-\x9f]*$"
_ACCENTS = re.compile("[\u0300-\u036f]")
_BETWEEN_WORDS = re.compile(r"[\s.,\-]+")


class Person(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True, omit_defaults=True):
    """It has one shape in requests, in replies and on disk."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]
    fide_id: Annotated[str, Meta(pattern="^[0-9]{0,11}$")] = ""
    national_id: Annotated[str, Meta(max_length=20, pattern=_ONE_LINE)] = ""
    federation: Annotated[str, Meta(pattern="^([A-Za-z]{3})?$", description="FIDE's three letters.")] = ""
    title: Title = ""
    birth_year: Annotated[int, Meta(ge=1900, le=2200)] | None = None
    sex: Sex = ""
    club: Annotated[str, Meta(max_length=MAX_NAME, pattern=_ONE_LINE, description="Or school.")] = ""
    fide_rating: Rating | None = None
    national_rating: Annotated[Rating, Meta(description="Or any other from outside.")] | None = None

    @property
    def rating(self) -> int | None:
        return self.fide_rating or self.national_rating

    @property
    def is_only_a_name(self) -> bool:
        return self == Person(self.name)

    def filled_from(self, other: "Person") -> "Person":
        """What this one leaves empty is taken from the other."""
        return replace(other, **{field: value for field, value in asdict(self).items() if value})

    def contradicts(self, other: "Person") -> bool:
        """They cannot be one person, whatever their names."""
        pairs = (
            (self.fide_id, other.fide_id),
            (self.national_id.casefold(), other.national_id.casefold()),
            (self.birth_year, other.birth_year),
            (self.sex, other.sex),
        )
        return any(own and others and own != others for own, others in pairs)


class Member(msgspec.Struct, frozen=True):
    id: str
    person: Person
    user_id: str | None = None
    """The account may have been deleted since."""
    is_shared: bool = False
    """Every coach sees them. Otherwise only their keepers and the admins do."""
    keeper_ids: frozenset[str] = frozenset()
    is_automatic: bool = False
    """An entry made them, and nobody has changed them in the register. They go with their last entry."""
    other_names: frozenset[str] = frozenset()
    """The keys of names that were merged into this one."""
    version: int = 0
    seen_through: dict[str, str] = {}
    """By keeper: the tournament that showed them this member. The other keepers brought the member in."""

    @property
    def name_keys(self) -> frozenset[str]:
        return self.other_names | {name_key(self.person.name)}

    @property
    def is_only_an_account(self) -> bool:
        """Their name is a username, which says nothing of who else has that name."""
        return self.is_automatic and self.user_id is not None


def name_key(name: str) -> str:
    """One for "Stone, Ava" and "ava stone". Without a comma the order counts: Li Wei is not Wei Li."""
    surname, _, given = name.partition(",")
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", f"{given} {surname}".casefold()))
    return _BETWEEN_WORDS.sub(" ", plain.replace("\u2019", "'")).strip()


def is_respelling(old: str, new: str) -> bool:
    """Each word of the shorter name is in the other, nearly or as an initial. A sibling's name is not."""
    fewer, more = sorted((name_key(old).split(), name_key(new).split()), key=len)
    for word in sorted(fewer, key=len, reverse=True):
        alike = get_close_matches(word, more) or [one for one in more if one == word[0] or word == one[0]]
        if not alike:
            return False
        more.remove(alike[0])
    return True


def tidied(person: Person, field: str = "name") -> Person:
    """Refuses what is no name, as that field of the request."""
    name = tidy(person.name)
    if problem := name_problem(name):
        raise InvalidField(field, problem)
    return replace(
        person,
        name=name,
        fide_id=person.fide_id.strip().lstrip("0"),
        national_id=tidy(person.national_id),
        federation=person.federation.strip().upper(),
        club=tidy(person.club),
    )
