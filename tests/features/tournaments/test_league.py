"""Team matches and leagues, and their TRF files."""

import random
import re
from collections import Counter
from datetime import date
from itertools import combinations, permutations

import pytest
from gacrux.tiebreak import tiebreak
from gacrux.trf2json import trf2json
from msgspec.structs import replace

from appliance.features.tournaments.commands import rounds
from appliance.features.tournaments.events.room import Room
from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.formats.standings import standings
from appliance.features.tournaments.state import Entrant, League, Tournament, TournamentSettings
from appliance.features.tournaments.teams import fixtures, line_ups, matches
from appliance.features.tournaments.trf.reading import read_trf
from appliance.features.tournaments.trf.writing import for_export
from tests.support.director import Director

SQUAD = 6
DRAW = "1/2-1/2"
WORTH = {"1-0": (1, 0), "0-1": (0, 1), DRAW: (0.5, 0.5), "+/-": (1, 0), "-/-": (0, 0)}


def league_of(size, kind="team_league", colors="wbwb"):
    names = tuple(f"Team {letter}" for letter in "ABCDEFGH"[:size])
    entrants = tuple(Entrant(n, f"Player {n}") for n in range(1, size * SQUAD + 1))
    settings = TournamentSettings("League", kind, date(2026, 10, 1))
    league = League(names, tuple(colors))
    return Tournament("id", settings, (), 0, entrants=entrants, next_id=100, league=league)


def lined_up(state, choose):
    asked = [
        replace(match, home_players=choose(match.home), away_players=choose(match.away))
        for match in fixtures.to_come(state)[0]
    ]
    return line_ups.line_up(state, len(state.rounds) + 1, asked, Room(), 1, lambda board: None).state


def played(state, chance, count=99):
    """With reserves, empty boards and forfeits. Now and then the first team does not come at all."""
    size = len(state.league.home_colors)

    def choose(team):
        if team == 0 and chance.random() < 0.25:
            return (None,) * size
        players = chance.sample(range(team * SQUAD + 1, (team + 1) * SQUAD + 1), size)
        if chance.random() < 0.3:
            players[chance.randrange(size)] = None
        return tuple(players)

    while fixtures.to_come(state) and len(state.rounds) < count:
        state = lined_up(state, choose)
        for board in state.pending_boards:
            result = chance.choices(list(WORTH), [5, 5, 4, 1, 1])[0]
            state = rounds.set_result(state, board.id, result, 1).state
    return state


def summed(state):
    """From the boards alone: a player's number says which team they are in."""
    match_points, board_points = Counter(), Counter()
    for one in state.rounds:
        scored = Counter()
        for board in one.boards:
            for player, worth in zip(board.players, WORTH.get(board.result, (1,)), strict=True):
                scored[(player - 1) // SQUAD] += worth
        board_points.update(scored)
        for match in one.matches:
            for own, other in permutations((match.home, match.away)):
                match_points[own] += 2 if scored[own] > scored[other] else scored[own] == scored[other] > 0
    return {name: (match_points[team], board_points[team]) for team, name in enumerate(state.league.teams)}


def table_of(state):
    return {row.name: (row.matches.points, row.points) for row in standings(state).teams}


def cards(state):
    return [set(one.matches) for one in state.rounds]


def by_gacrux(text):
    reader = trf2json()
    reader.parse_file(text, 0)
    assert reader.get_status() == 0, reader.chessjson["status"]
    assert "disagrees" not in str(reader.chessjson["status"])
    event = reader.get_tournament(1)
    options = {"tiebreak": ["MPTS", "GPTS", "DE"], "pre_determined": True, "swiss": False, "check": False}
    return event, tiebreak(event, -1, options).compute_tiebreaks(event, options)["competitors"]


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_each_team_is_at_home_to_each_other_once(size):
    coming = fixtures.to_come(league_of(size, "double_team_league"))
    assert sorted((m.home, m.away) for one in coming for m in one) == list(permutations(range(size), 2))
    coming = fixtures.to_come(league_of(size))
    assert sorted(tuple(sorted((m.home, m.away))) for one in coming for m in one) == list(
        combinations(range(size), 2)
    )
    assert {len(one) for one in coming} == {size // 2}


@pytest.mark.parametrize("seed", range(12))
def test_a_league_adds_up_here_in_gacrux_and_when_it_comes_back(seed):
    chance, size = random.Random(seed), 2 + seed % 4
    kind = "double_team_league" if seed % 3 == 0 else "team_match" if size == 2 else "team_league"
    state = played(league_of(size, kind, chance.choice(["wbwb", "bwb", "wb"])), chance)
    assert schedule.phase(state) == "complete"
    assert table_of(state) == summed(state)

    text = for_export(state, {})
    event, theirs = by_gacrux(text)
    names = state.league.teams
    assert {names[row["cid"] - 1]: tuple(row["tiebreakScore"][:2]) for row in theirs} == summed(state)
    assert {names[row["cid"] - 1]: row["rank"] for row in theirs} == {
        row.name: row.rank for row in matches.table(state)
    }
    at_home = {(one["round"], one["white"]["cid"] - 1) for one in event["matchList"] if one["black"]}
    assert at_home == {(n, match.home) for n, one in enumerate(state.rounds, 1) for match in one.matches}

    again, notes = read_trf(text.encode())
    assert (notes, again.format, again.league) == ([], kind, state.league)
    assert (cards(again), standings(again).teams) == (cards(state), standings(state).teams)


def top_boards(team):
    return tuple(range(team * SQUAD + 1, team * SQUAD + 5))


def test_a_half_played_league_comes_back_and_goes_on():
    state = lined_up(played(league_of(5, "double_team_league"), random.Random(1), count=4), top_boards)
    before = table_of(replace(state, rounds=state.rounds[:-1]))
    state = rounds.set_result(state, state.pending_boards[0].id, "1-0", 1).state
    assert [points for points, _ in map(table_of(state).get, before)] == [one[0] for one in before.values()]
    again, notes = read_trf(for_export(state, {}).encode())
    assert (notes, table_of(again), len(again.pending_boards)) == ([], table_of(state), 7)
    assert fixtures.to_come(again) == fixtures.to_come(state)


def test_teams_level_on_both_counts_are_parted_by_their_match():
    state = league_of(4, colors="w")
    winners = {(0, 1): 1, (0, 2): 0, (0, 3): 0, (1, 2): 1, (1, 3): 3, (2, 3): 2}
    while fixtures.to_come(state):
        state = lined_up(state, lambda team: (team + 1,))
        for board in state.pending_boards:
            winner = winners[tuple(sorted(player - 1 for player in board.players))]
            state = rounds.set_result(state, board.id, "1-0" if board.white == winner + 1 else "0-1", 1).state
    assert [(row.rank, row.name[-1]) for row in matches.table(state)] == list(enumerate("BACD", 1))


def test_an_older_file_names_only_its_teams_players():
    state = league_of(4)
    while fixtures.to_come(state):
        state = lined_up(state, top_boards)
        for board in state.pending_boards:
            state = rounds.set_result(state, board.id, "1-0" if board.id % 3 else DRAW, 1).state
    text = re.sub(r"(?m)^(3\d\d|192|212) .*\n", "", for_export(state, {}))
    again, notes = read_trf(text.encode())
    assert (cards(again), table_of(again)) == (cards(state), summed(state))
    assert ["rank them otherwise" in note.english for note in notes] == [True]


@pytest.mark.parametrize(
    ("change", "words", "kind"),
    [
        ((r"(?m)^092 .*\n((?:.*\n)*)192 .*", r"\g<1>192 FIDE_TEAM_MP_GP"), "not an all-play-all", "swiss"),
        ((r"310   2 Team B", "310   2 Team A"), "do not make a league's matches", "swiss"),
        ((r"(?m)^300   1   1", "300   1  99"), "do not make a league's matches", "swiss"),
        ((r"TW 2.0", "TW 3.0"), "differ from what their matches give", "team_league"),
    ],
)
def test_a_team_file_that_cannot_be_followed_says_so(change, words, kind):
    text = for_export(played(league_of(4), random.Random(2)), {})
    again, notes = read_trf(re.sub(*change, text).encode())
    assert (again.format, words in notes[0].english) == (kind, True)


async def line_up(director, number, home, away, teams=(0, 1)):
    seats = [[{"name": name} if name else {} for name in names] for names in (home, away)]
    match = {"home": teams[0], "away": teams[1], "homePlayers": seats[0], "awayPlayers": seats[1]}
    return await director.change("PUT", "line-ups", round=number, matches=[match])


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_line_ups_change_until_a_board_has_a_result(club):
    admin = await club.admin()
    director = await Director.create(admin, format="double_team_league")

    async def refusal(*asked):
        reply = await line_up(director, *asked)
        assert reply.status in (400, 409, 422)
        return reply.text

    assert "Name the teams" in await refusal(1, ["Ann"], ["Xi"])
    (await director.change("PUT", "league", teams=["Rooks", "Knights"], homeColors=["w", "b", "w"])).ok()
    assert "two boards" in await refusal(1, ["Ann", "ann", ""], ["Xi", "Yan", "Zed"])
    assert (await director.read())["entrants"] == []
    (await line_up(director, 1, ["Ann", "Ben", "Cy"], ["Xi", "Yan", ""])).ok()
    first, second = await director.boards()
    assert second["black"] == (await director.entrant("Ben"))["startNumber"]
    (await director.enter_result(first, "1-0")).ok()

    assert "has a result" in await refusal(1, ["Dev", "Ben", "Cy"], ["Xi", "Yan", ""])
    (await line_up(director, 1, ["Ann", "Dev", "Cy"], ["Xi", "Yan", "Zed"])).ok()
    boards = await director.boards()
    assert (boards[0]["boardId"], boards[0]["result"], len(boards)) == (first["boardId"], "1-0", 3)
    assert "still being played" in await refusal(2, ["Xi", "", ""], ["Ann", "", ""], (1, 0))
    for board in boards[1:]:
        (await director.enter_result(board, DRAW)).ok()

    assert "has played for Rooks" in await refusal(2, ["Cy", "", ""], ["Ann", "", ""], (1, 0))
    assert "do not meet" in await refusal(2, ["Ann", "", ""], ["Xi", "", ""])
    assert (await admin.get(f"{director.path}/proposal")).status == 409
    (await director.change("PUT", "league", teams=["Rooks A", "Knights"], homeColors=["w", "b", "w"])).ok()
    (await line_up(director, 2, ["Xi", "", ""], ["", "Ann", "Ben"], (1, 0))).ok()
    rows = (await director.read("standings"))["teams"]
    assert [(row["name"], row["matches"]["points"], row["points"]) for row in rows] == [
        ("Rooks A", 4, 4),
        ("Knights", 0, 2),
    ]
    assert (await director.read())["phase"] == "complete"
    assert '1,"Rooks A",2,0,0,4' in (await admin.get(f"{director.path}/csv")).text
    again, notes = await Director.importing(admin, (await admin.get(f"{director.path}/trf")).text.encode())
    assert (notes, (await again.read("standings"))["teams"]) == ([], rows)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_name_that_only_a_line_up_gave_goes_when_it_is_replaced(club):
    admin = await club.admin()
    director = await Director.create(admin, ["Reserve"], format="double_team_league")
    (await director.change("PUT", "league", teams=["Rooks", "Knights"], homeColors=["w", "b"])).ok()
    (await line_up(director, 1, ["Anm", "Reserve"], ["Xi", "Yan"])).ok()
    (await line_up(director, 1, ["Ann", "Ben"], ["Xi", "Yan"])).ok()
    assert "Anm" not in (await admin.get(f"{director.path}/trf")).text
    for board in await director.boards():
        (await director.enter_result(board, DRAW)).ok()
    (await line_up(director, 2, ["Xi", ""], ["Ann", ""], (1, 0))).ok()
    assert sorted(await director.points()) == ["Ann", "Ben", "Reserve", "Xi", "Yan"]
    await club.settled()
    assert "Anm" not in (await admin.get("members")).text


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_accounts_play_their_boards_on_screens(club, anyone):
    admin = await club.admin()
    await anyone.register("ann")
    director = await Director.create(admin, usernames=["ann", "root"], format="team_match")
    (await director.change("PUT", "league", teams=["Rooks", "Knights"], homeColors=["w", "b"])).ok()
    (await line_up(director, 1, ["ann", "Ben"], ["root", "Xi"])).ok()
    first, second = await director.boards()
    assert ("gameId" in first, second["table"]) == (True, 1)
    (await line_up(director, 1, ["Ben", "ann"], ["Xi", "root"])).ok()
    _, moved = await director.boards()
    assert moved["gameId"] != first["gameId"]
    assert (await admin.game(first["gameId"]))["state"] == "aborted"


def test_a_postponed_board_holds_back_its_matchs_points_in_a_file_too():
    state = lined_up(league_of(4), top_boards)
    put_off, *others = state.pending_boards
    state = state.with_board(replace(put_off, is_postponed=True, table=None))
    for board in others:
        state = rounds.set_result(state, board.id, DRAW, 1).state
    state = lined_up(state, top_boards)
    assert list(table_of(state).values()) == [(1, 2), (1, 2), (0, 1.5), (0, 1.5)]
    again, notes = read_trf(for_export(state, {}).encode())
    assert (notes, table_of(again), len(again.outstanding_boards)) == ([], table_of(state), 1)
