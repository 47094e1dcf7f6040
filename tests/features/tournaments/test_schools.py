"""Schools' scores, who is kept apart, and acceleration, in pairings and in files."""

import random
from datetime import date
from itertools import permutations

import pytest
from msgspec.structs import replace

from appliance.features.tournaments.commands import people
from appliance.features.tournaments.formats import arena, fide
from appliance.features.tournaments.formats.acceleration import virtual_points
from appliance.features.tournaments.formats.proposals import propose
from appliance.features.tournaments.formats.standings import standings
from appliance.features.tournaments.state import (
    Board,
    Entrant,
    ForbiddenGroup,
    Round,
    SchoolRules,
    Tournament,
    TournamentSettings,
)
from appliance.features.tournaments.trf.reading import read_trf
from appliance.features.tournaments.trf.writing import for_export, for_gacrux
from appliance.foundation.core.errors import InvalidRequest
from appliance.foundation.core.time_source import SECOND
from tests.features.homework.classroom import on_sqlite
from tests.support.director import Director

APART = SchoolRules(best_scores=2, keeps_apart=True)


def field(schools, kind="swiss", **more):
    entrants = tuple(
        Entrant(number, f"Player {number}", rating=2000 - 10 * number, team=school)
        for number, school in enumerate(schools, start=1)
    )
    settings = TournamentSettings("Schools", kind, date(2026, 5, 1), rounds=5, tie_breaks=(), minutes=30)
    return Tournament("id", settings, (), 0, entrants=entrants, next_id=100, **{"schools": APART, **more})


def after_a_round(state, result=lambda: "1-0"):
    ids = [None, *state.start_numbers]
    boards = [Board(0, ids[white], ids[black or 0], black and result()) for white, black in propose(state)]
    return replace(state, rounds=(*state.rounds, Round(tuple(boards))))


def file_with(records, players=8):
    lines = [
        f"001 {number:4}      {f'Player {number}':33} {2000 - 10 * number}"
        for number in range(1, players + 1)
    ]
    return "\n".join(["042 2026/05/01", "XXR 5", records, *lines]).encode()


def opponents(pairs):
    return {tuple(sorted(pair)) for pair in pairs if pair[1]}


def as_gacrux_pairs_the_export(state):
    """Its own reader takes the records, with no help from this program's."""
    from gacrux.pairingdutch import pairing_dutch

    options = {"experimental": [], "verbose": 0, "top_color": "w"}
    engine = pairing_dutch(fide._read(for_export(state, {})), len(state.rounds) + 1, options)
    brackets = engine.compute_pairing(False)
    return opponents((pair["w"], pair["b"]) for bracket in brackets if bracket for pair in bracket["pairs"])


def test_a_school_is_one_however_it_is_typed():
    state = field(["St. Mary's", "Hill", "st.mary's", "HILL", "St. Mary's", ""])
    assert opponents(propose(replace(state, schools=SchoolRules()))) == {(1, 4), (2, 5), (3, 6)}
    state = field(["St. Mary's", "Hill", "", "st.mary's", "HILL", "St. Mary's"])
    assert not opponents(propose(state)) & {(1, 4), (1, 6), (4, 6), (2, 5)}
    assert [row.name for row in standings(state).teams] == ["Hill", "St. Mary's"]


def test_equal_sums_are_parted_by_the_best_score():
    boards = (Board(0, 1, 2, "1-0"), Board(0, 3, 4, "1/2-1/2"), Board(0, 5, 6, "1/2-1/2"), Board(0, 7))
    state = field("AABBBCD", rounds=(Round(boards),))
    table = [(row.rank, row.name, row.points, row.players) for row in standings(state).teams]
    assert table == [(1, "A", 1, [1, 2]), (1, "D", 1, [7]), (3, "B", 1, [3, 4]), (4, "C", 0.5, [6])]
    assert standings(replace(state, schools=SchoolRules(keeps_apart=True))).teams is None


@pytest.mark.parametrize("seed", range(4))
def test_a_large_school_meets_itself_no_more_than_it_must(seed):
    chance = random.Random(seed)
    schools = chance.sample("AAAAABC", 7)
    state = field(schools)

    def team_mates_in(pairs):
        return sum(schools[one - 1] == schools[other - 1] for one, other in pairs if one and other)

    for number in range(1, 5):
        allowed = set(fide.possible_pairs(for_gacrux(state), number, set()))
        every_round = (
            [(0, order[0]), order[1:3], order[3:5], order[5:]] for order in permutations(range(1, 8))
        )
        fewest = min(team_mates_in(pairs) for pairs in every_round if allowed.issuperset(pairs))
        assert team_mates_in(propose(state)) == fewest > 0
        state = after_a_round(state, lambda: chance.choice(["1-0", "0-1", "1/2-1/2"]))


@pytest.mark.long
def test_a_large_field_has_no_more_team_mates_than_its_largest_school_forces():
    schools = random.Random(1).sample("A" * 90 + "B" * 30 + "C" * 21, 141)
    pairs = opponents(propose(after_a_round(field(schools))))
    assert (len(pairs), sum(schools[one - 1] == schools[other - 1] for one, other in pairs)) == (70, 19)


def test_team_mates_meet_before_a_forbidden_pair_does():
    forbidden = (ForbiddenGroup((1, 3)), ForbiddenGroup((1, 4)))
    assert opponents(propose(field("AABB", forbidden=forbidden))) == {(1, 2), (3, 4)}


def test_team_mates_in_an_arena_wait_a_minute_for_someone_else():
    state = field("AABA", "arena", rounds=(Round((), started_at=SECOND),))

    def paired_at(seconds):
        return opponents(board.players for board in arena.next_boards(state, seconds * SECOND, bool))

    assert (paired_at(60), paired_at(61)) == ({(1, 3)}, {(1, 3), (2, 4)})


@pytest.mark.parametrize(
    "records", ["XXP 1 5\nXXP 2 6 3", "260 001 005    1    5\n260   1   9    2    3    6"]
)
def test_forbidden_pairs_come_in_outlast_a_late_entry_and_go_out(records):
    state, notes = read_trf(file_with(records))
    assert not notes
    assert not opponents(propose(state)) & {(1, 5), (2, 6)}
    state = people.enter(after_a_round(state), [Entrant(0, "Late", rating=2500)]).state
    assert "\r\n260   1   5    2    6\r\nXXP 2 6\r\n260   1   5    3    4    7\r\n" in for_export(state, {})
    for _ in range(3):
        assert opponents(propose(state)) == as_gacrux_pairs_the_export(state)
        assert not opponents(propose(state)) & {(2, 6), (3, 4), (3, 7), (4, 7)}
        state = after_a_round(state)
    again, _ = read_trf(for_export(state, {}).encode())
    assert again.forbidden == (ForbiddenGroup((2, 6)), ForbiddenGroup((3, 4, 7)))


def test_a_pair_is_forbidden_only_in_its_rounds():
    later, _ = read_trf(file_with("260   2        1    5"))
    assert (later.forbidden, (1, 5) in propose(later)) == ((ForbiddenGroup((1, 5), 2, 2),), True)


@pytest.mark.parametrize(
    "records",
    [
        "192 FIDE_DUTCH_2026_BAKU",
        "250 00.0 01.0 001 002 0001 0004\n250       0.5   3        1    4",
        "\n".join(f"XXA {number:4}  1.0  1.0  0.5" for number in range(1, 5)),
        "\n".join(f"XXA {number} 1 1 0.5 0" for number in range(1, 5)),
    ],
)
def test_acceleration_comes_in_outlasts_late_entries_and_goes_out(records):
    state, notes = read_trf(file_with(records))
    assert (notes, opponents(propose(state))) == ([], {(1, 3), (2, 4), (5, 7), (6, 8)})
    late = [Entrant(0, "In the upper group", rating=1985), Entrant(0, "Just below it", rating=1955)]
    state = people.enter(after_a_round(state), late).state
    assert virtual_points(state) == dict.fromkeys(range(1, 6), (1, 1, 0.5))
    exported = for_export(state, {})
    assert "\r\n250       1.0   1   2    1    5\r\n250       0.5   3   3    1    5\r\n" in exported
    assert opponents(propose(state)) == as_gacrux_pairs_the_export(state)
    again, _ = read_trf(exported.encode())
    assert (virtual_points(again), again.is_baku) == (virtual_points(state), "BAKU" in records)


def test_records_overrule_the_code_for_baku():
    state, _ = read_trf(file_with("192 FIDE_DUTCH_BAKU\nXXA    2       2.0"))
    assert virtual_points(state) == {2: (0, 2)}


@pytest.mark.parametrize(
    "record",
    ["XXP 1 9", "XXP 1 x", "260   3   2    1    2", "260", "XXA 9 1.0", "XXA", "250  0.0  one   1   1    1"],
)
def test_a_record_that_cannot_be_read_is_named(record):
    with pytest.raises(InvalidRequest, match="Line 3 "):
        read_trf(file_with(record))


def test_schools_go_out_and_come_back():
    state = after_a_round(field(["Hill Top", "Vale", "hilltop", "Vale", "", "Hill Top"]))
    assert opponents(propose(state)) == as_gacrux_pairs_the_export(state)
    again, _ = read_trf(for_export(state, {}).encode())
    assert (again.schools, again.forbidden, standings(again).teams) == (APART, (), standings(state).teams)


def test_an_individual_tournaments_teams_are_its_schools():
    state, notes = read_trf(file_with(f"192 FIDE_DUTCH\n013 {'Hill Top':32}   1 0003", players=3))
    assert (notes, [entrant.team for entrant in state.entrants]) == ([], ["Hill Top", "", "Hill Top"])


@on_sqlite
@pytest.mark.long
async def test_a_director_is_told_who_could_not_be_kept_apart(club):
    director = await Director.create(await club.admin(), ["Ann", "Ben", "Cy", "Di"], onServer=False)
    for name, school in {"Ann": "Hill", "Ben": " hill ", "Cy": "Hill", "Di": "Vale"}.items():
        (await director.for_entrant(name, "PUT", "school", school=school)).ok()
    assert "Hill" not in (await club.anyone.get(director.path)).text
    (await director.change("PUT", "schools", rules={"bestScores": 2, "keepsApart": True})).ok()
    assert (await director.entrant("Ben"))["school"] == "Hill"

    proposal = await director.read("proposal")
    assert len(proposal["notKeptApart"]) == 1
    assert (await director.change("POST", "rounds", boards=proposal["boards"])).status == 409
    (await director.change("POST", "rounds", boards=proposal["boards"], despiteRules=True)).ok()
    assert "were to be kept apart" in (await director.read("history"))["lines"][0]["text"]
    assert (await director.change("PUT", "schools", rules={}, isAccelerated=True)).status == 409
