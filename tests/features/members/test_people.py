"""What makes two descriptions one person's."""

import pytest

from appliance.features.members import Audience, Entry, Member, Person, name_key
from appliance.features.members.entering import identify
from appliance.features.members.roll import Roll, likely_duplicates

EVERYONE = Audience(frozenset({"coach"}), is_everyone=True)


def roll_of(**people):
    roll = Roll()
    for member_id, person in people.items():
        roll.put(Member(member_id, person, is_shared=True))
    return roll


def ids(roll, *people):
    return [member.id for member in identify(roll, [Entry(person) for person in people], EVERYONE)]


@pytest.mark.parametrize(
    ("one", "other", "are_alike"),
    [
        ("Stone, Ava", "ava  STONE", True),
        ("Chloé Martin-Roy", "Martin Roy,Chloe", True),
        ("Ben O\u2019Hara", "O'Hara, Ben", True),
        ("Li Wei", "Wei Li", False),
        ("Ava Stone", "Ava Stone B", False),
    ],
)
def test_spellings(one, other, are_alike):
    assert (name_key(one) == name_key(other)) == are_alike


def test_namesakes_are_told_apart_and_never_guessed_between():
    roll = roll_of(
        mother=Person("Ava Stone", fide_id="1", birth_year=1980),
        daughter=Person("Ava Stone", birth_year=2014, club="Oak School"),
    )
    assert ids(roll, Person("A. Married", fide_id="1")) == ["mother"]
    assert ids(roll, Person("Stone, Ava", birth_year=2014)) == ["daughter"]
    assert ids(roll, Person("Ava Stone", club="oak school")) == ["daughter"]
    assert ids(roll, Person("Ava Stone"), Person("Ava Stone", fide_id="1")) == ["daughter", "mother"]
    [unknown] = ids(roll, Person("Ava Stone"))
    assert unknown not in ("mother", "daughter")
    assert ids(roll, Person("Ava Stone")) == ids(roll, Person("Stone, Ava")) == [unknown]


def test_a_national_id_alone_does_not_make_two_people_one():
    roll = roll_of(ava=Person("Ava Stone", national_id="12"))
    assert ids(roll, Person("Ava Marsh", national_id="12")) == ["ava"]
    assert ids(roll, Person("Ben Okafor", national_id="12")) != ["ava"]


def test_likely_duplicates():
    people = {
        "a": Person("Li Wei"),
        "b": Person("Wei Li"),
        "c": Person("Ava Stone", birth_year=1980),
        "d": Person("Ava Stone", birth_year=2014),
        "e": Person("Ben Okafor", fide_id="7"),
        "f": Person("B Okafor", fide_id="7"),
    }
    assert likely_duplicates(people) == set("abef")
