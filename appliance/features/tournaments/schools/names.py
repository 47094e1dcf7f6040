"""Which players are of one school, however its name was typed."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from appliance.features.tournaments.state import WITH_SCHOOLS, Entrant, SchoolRules, Tournament


def school_key(name: str) -> str:
    return "".join(name.casefold().split())


def by_school(entrants: Iterable[Entrant]) -> dict[str, list[Entrant]]:
    """Under each school's commonest spelling. Whoever has no school is left out."""
    groups: defaultdict[str, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        if key := school_key(entrant.team):
            groups[key].append(entrant)
    return {Counter(one.team for one in group).most_common(1)[0][0]: group for group in groups.values()}


def shown_schools(state: Tournament) -> dict[int, str]:
    """By entrant id. Nobody's is shown until a director makes use of them."""
    if state.format not in WITH_SCHOOLS or state.schools == SchoolRules():
        return {}
    return {one.id: name for name, entrants in by_school(state.entrants).items() for one in entrants}
