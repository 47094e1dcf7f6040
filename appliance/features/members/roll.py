"""The register in memory, and finding a person in it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from appliance.features.members.people import Member, Person, name_key

MAX_MEMBERS = 20_000
MOST_NAMESAKES = 20
"""So many of one name are compared with each other."""

_Mark = tuple[str, str]


class Roll:
    """With `beneath`, it is a draft: it holds only changes, and looks there for the rest."""

    def __init__(self, beneath: "Roll | None" = None) -> None:
        self.members: dict[str, Member] = {}
        self.size: int = beneath.size if beneath else 0
        self._beneath = beneath
        self._ids_by_mark: defaultdict[_Mark, set[str]] = defaultdict(set)

    def get(self, member_id: str) -> Member | None:
        return self.members.get(member_id) or (self._beneath.get(member_id) if self._beneath else None)

    def put(self, member: Member) -> None:
        self.remove(member.id)
        self.size += self.get(member.id) is None
        self.members[member.id] = member
        for mark in _marks(member):
            self._ids_by_mark[mark].add(member.id)

    def remove(self, member_id: str) -> None:
        if member := self.members.pop(member_id, None):
            self.size -= self.get(member_id) is None
            for mark in _marks(member):
                self._ids_by_mark[mark].discard(member_id)

    def of_account(self, user_id: str) -> Member | None:
        return next(iter(self._with(("account", user_id))), None)

    def matches(self, person: Person, may_be: Callable[[Member], bool]) -> list[Member]:
        """Those with the person's id. Failing that, those of that name whom nothing contradicts."""
        key = name_key(person.name)
        if found := list(filter(may_be, self._with(("fide", person.fide_id)))):
            return found
        # Two federations, or two schools' lists, may give out the same number.
        same_number = filter(may_be, self._with(("national", person.national_id.casefold())))
        words = set(key.split())
        if found := [one for one in same_number if _could_be(one, person) and _shares_a_word(one, words)]:
            return found
        named = [one for one in self._with(("name", key)) if may_be(one) and _could_be(one, person)]
        if len(named) > 1 and person.club:
            named = [one for one in named if one.person.club.casefold() == person.club.casefold()] or named
        return named

    def _with(self, mark: _Mark) -> list[Member]:
        below = self._beneath._with(mark) if self._beneath else []
        own = [self.members[member_id] for member_id in sorted(self._ids_by_mark.get(mark, ()))]
        return [*(member for member in below if member.id not in self.members), *own]


def likely_duplicates(people: Mapping[str, Person]) -> set[str]:
    """Of people by id: those who share a FIDE id, or a name's words with another whom nothing contradicts."""
    by_fide_id: defaultdict[str, list[str]] = defaultdict(list)
    by_words: defaultdict[str, list[str]] = defaultdict(list)
    for member_id, person in people.items():
        by_fide_id[person.fide_id].append(member_id)
        by_words[" ".join(sorted(name_key(person.name).split()))].append(member_id)
    found = {one for fide_id, ids in by_fide_id.items() if fide_id and len(ids) > 1 for one in ids}
    for ids in by_words.values():
        for one, other in combinations(ids[:MOST_NAMESAKES], 2):
            if not people[one].contradicts(people[other]):
                found.update((one, other))
    return found


def _could_be(member: Member, person: Person) -> bool:
    return not member.person.contradicts(person)


def _shares_a_word(member: Member, words: set[str]) -> bool:
    return any(words.intersection(key.split()) for key in member.name_keys)


def _marks(member: Member) -> Iterator[_Mark]:
    if member.user_id:
        yield "account", member.user_id
    if member.person.fide_id:
        yield "fide", member.person.fide_id
    if member.person.national_id:
        yield "national", member.person.national_id.casefold()
    if not member.is_only_an_account:
        yield from (("name", key) for key in member.name_keys)
