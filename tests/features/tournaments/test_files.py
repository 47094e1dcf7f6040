"""TRF as other programs write it, and what becomes of it here."""

import re
from datetime import date

import pytest
import trf
from msgspec.structs import replace

from appliance.features.tournaments.formats import fide, knockout
from appliance.features.tournaments.formats.points import totals
from appliance.features.tournaments.formats.proposals import propose
from appliance.features.tournaments.formats.standings import standings
from appliance.features.tournaments.seasons.operations import add_up
from appliance.features.tournaments.state import (
    Board,
    Entrant,
    Round,
    Scoring,
    Tournament,
    TournamentSettings,
)
from appliance.features.tournaments.trf import writing as trf_writing
from appliance.features.tournaments.trf.reading import read_trf
from appliance.foundation.core.errors import InvalidRequest
from appliance.foundation.core.time_source import DAY
from tests.support.director import Director

SAMPLE = """\
012 Vårturneringen
022 Bergen
042 2026/04/11
XXR 5
202 BH
001    1 m FM Müller, Jürgen                    2210 GER    24600001 1971/02/03  2.0    1     3 w 1     2 b 1
001    2 w    Søndergård, Åse                   1980 NOR     1500002 1999/00/00  1.0    3     4 b 1     1 w 0
001    3 m    Brown, Tom                        1750 ENG                         1.0    4     1 b 0  0000 - U
001    4 w    Lefèvre, Zoé                      1600 FRA                         0.5    5     2 w 0  0000 - H
001    5 m    Okafor, Ben                                                        1.0    2  0000 - U  0000 - Z
"""
DRAW = "1/2-1/2"
POINTS = {"Müller, Jürgen": 2, "Søndergård, Åse": 1, "Brown, Tom": 1, "Lefèvre, Zoé": 0.5, "Okafor, Ben": 1}


def padded_by_bytes(text):
    def pad(line):
        return line[:14].encode() + line[14:47].rstrip().encode().ljust(33) + line[47:].encode()

    return b"\n".join(pad(line) if line.startswith("001") else line.encode() for line in text.splitlines())


def points_in(state):
    return {entrant.name: totals(state)[entrant.id] for entrant in state.entrants}


SAVED_AS = {
    "carriage returns": SAMPLE.replace("\n", "\r").encode(),
    "Windows": SAMPLE.replace("\n", "\r\n").encode("cp1252"),
    "UTF-8 with a mark": SAMPLE.encode("utf-8-sig"),
    "UTF-16": SAMPLE.encode("utf-16"),
    "padded by bytes": padded_by_bytes(SAMPLE),
    "a name column too wide": SAMPLE.replace("Tom   ", "Tom         ").encode(),
    "a three-letter title": SAMPLE.replace("w    Sø", "wWGM Sø").encode(),
    "byes as in 2006": SAMPLE.replace("0000 - U", "0000 - +").replace("- H", "- =").encode(),
    "blank for absent": SAMPLE.replace("  0000 - Z", "").replace("0000 - U", "     - U").encode(),
    "as by Lichess": SAMPLE.replace("2026/04/11", "Apr 11, 2026\n062 005")
    .replace("0000 - U", "       U")
    .replace("0000 - Z", "       -")
    .replace("Brown, Tom ", " Brown, Tom")
    .encode(),
    "the day first": SAMPLE.replace("2026/04/11", "21/04/2026").encode(),
    "decimal commas": SAMPLE.replace("0.5", "0,5").encode(),
    "newer records": SAMPLE.replace("XXR 5", "142 5\n152 W\n### a comment\n192 FIDE_DUTCH_2026").encode(),
}


@pytest.mark.parametrize("data", SAVED_AS.values(), ids=SAVED_AS)
def test_the_same_tournament_however_it_was_saved(data):
    state, notes = read_trf(data)
    assert (points_in(state), notes) == (POINTS, [])
    assert [entrant.rating for entrant in state.entrants] == [2210, 1980, 1750, 1600, None]
    assert (state.settings.name, state.settings.rounds, len(state.rounds)) == ("Vårturneringen", 5, 2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("1 b 0  0000", "1 b 1  0000", "Line 6 .* Müller, Jürgen and Brown, Tom .* round 1 on the result"),
        ("1 b 0  0000", "1 w 0  0000", "Line 6 .* who had White"),
        ("   3 w 1", "   9 w 1", "Line 6 .* no opponent number 9"),
        ("001    5", "001    4", "Line 10 .* used twice"),
        ("1750 ENG", "17x0 ENG", "Line 8 .* columns"),
        ("\n001", "\n100", "no players"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(InvalidRequest, match=cause):
        read_trf(SAMPLE.replace(old, new).encode())


def test_what_cannot_be_followed_is_said():
    state, notes = read_trf(f"{SAMPLE}XXS WW=3 WD=1 PAB=3\n299     1.0\n".encode())
    assert state.settings.scoring == Scoring(3, 1, 0, 3)
    assert [note.english.split()[1:3] for note in notes] == [["file", "adjusts"], ["file's", "points"]]


def file_of(heading, *players):
    """Each player is their rounds' cells, with a comma between them."""
    lines = [
        f"001 {number:4}      {f'Player {number}':75}" + "".join(f"{cell:>10}" for cell in cells.split(","))
        for number, cells in enumerate(players, start=1)
    ]
    return "\n".join(["042 2026/04/11", "202 SB", heading, *lines]).encode()


def test_a_game_that_lichess_marks_as_under_way_awaits_its_result():
    state, _ = read_trf(file_of("XXR 3", "3 w 1", "4 b Z", "1 b 0", "2 w Z"))
    assert [(board.white, board.black) for board in state.pending_boards] == [(4, 2)]


def test_a_bye_given_before_the_pairing_is_kept():
    state, _ = read_trf(file_of("XXR 3", "3 w 1,0000 - U", "4 b 1", "1 b 0", "2 w 0", "0000 - U"))
    assert {number for pair in propose(state) for number in pair} == {2, 3, 4, 5}


def test_a_round_robin_with_its_whole_schedule_goes_on_from_the_first_unplayed_round():
    players = ["4 w 1,2 w  ,3 b  ", "3 w =,1 b  ,4 w  ", "2 b =,4 b  ,1 w  ", "1 b 0,3 w  ,2 b  "]
    state, notes = read_trf(file_of("092 Individual: Round Robin\nXXR 3", *players))
    assert (state.format, len(state.rounds), len(notes)) == ("round_robin", 1, 1)
    assert propose(state) == [(1, 2), (4, 3)]
    assert read_trf(file_of("092 Round Robin\nXXR 6", *players)).state.format == "double_round_robin"


async def test_an_imported_tournament_is_continued_and_exported(club):
    announced = SAMPLE.replace("2 b 1\n", "2 b 1  0000 - H\n")
    director, notes = await Director.importing(await club.admin(), announced.encode("cp1252"))
    assert (await director.points(), notes) == (POINTS, [])
    assert (await club.anyone.get(director.path)).status == 404
    proposal = await director.read("proposal")
    assert proposal["round"] == 3
    assert sorted(number for board in proposal["boards"] for number in board.values()) == [2, 3, 4, 5]
    await director.play_round("1/2-1/2")

    exported = trf.loads((await director.client.get(f"{director.path}/trf")).text)
    assert {player.name: player.points for player in exported.players} == {
        name: points + 0.5 for name, points in POINTS.items()
    }
    top = exported.players[0]
    assert (exported.city, top.title, top.id, top.birthdate, top.rank) == (
        "Bergen",
        "FM",
        24600001,
        "1971/02/03",
        1,
    )


def exported(state):
    return trf_writing.for_export(state, {row.start_number: row.rank for row in standings(state).rows})


def knockout_after(results, **settings):
    """Five players. Each round has one result for all its games."""
    entrants = tuple(Entrant(number, f"Player {number}") for number in range(1, 6))
    chosen = TournamentSettings("Cup", "knockout", date(2026, 4, 11), **settings)
    state = Tournament("id", chosen, (), 0, entrants=entrants)
    for result in results:
        due = knockout.next_round(state)
        boards = tuple(replace(board, result=result if board.black else None) for board in due.boards)
        state = replace(state, rounds=(*state.rounds, replace(due, boards=boards)))
    return state


@pytest.mark.parametrize(
    ("play_off_games", "results"),
    [
        (2, ["1-0", DRAW, DRAW, DRAW, "1-0", "0-1"]),
        (0, ["0-1", "+/-", DRAW, DRAW]),
        (1, ["1-0", "1-0", DRAW, DRAW, DRAW]),
        (2, ["1-0", DRAW, None]),
    ],
)
def test_a_knockout_comes_back_with_its_bracket(play_off_games, results):
    state = knockout_after(results, play_off_games=play_off_games)
    copy, notes = read_trf(exported(state).encode())
    assert (standings(copy).rows, notes) == (standings(state).rows, [])
    assert copy.settings.play_off_games == play_off_games
    without_comments, (note,) = read_trf(re.sub("###.*", "", exported(state)).encode())
    assert (standings(without_comments).rows, "Armageddon" in str(note)) == (standings(state).rows, True)


def test_another_bracket_is_not_passed_off_as_ours():
    state, notes = read_trf(file_of("XXR 2\n192 CUSTOM_KNOCKOUT", "2 w 1", "1 b 0", "4 w 1", "3 b 0"))
    assert (state.format, "may not show who won" in notes[0].english) == ("swiss", True)


@pytest.mark.parametrize(
    ("code", "third"),
    [("BERGER_DOUBLEROUNDROBIN", [(2, 4), (3, 1)]), ("FIDE_DOUBLEROUNDROBIN", [(4, 3), (1, 2)])],
)
def test_only_fides_double_round_robin_swaps_two_rounds(code, third):
    state, _ = read_trf(file_of(f"142 6\n192 {code}", "4 w 1", "3 w 1", "2 b 0", "1 b 0"))
    second = Round(tuple(Board(0, *pair, "1-0") for pair in propose(state)))
    assert propose(replace(state, rounds=(*state.rounds, second))) == third
    assert f"192 {code}\r\n" in exported(state)


def test_a_round_robin_follows_its_files_own_schedule_even_after_an_export():
    players = [
        "6 w 1,2 w 1,3 b 0,5 w  ,4 b  ",
        "4 w 1,1 b 0,6 w 1,3 w  ,5 b  ",
        "5 w 1,4 b 0,1 w 1,2 b  ,6 w  ",
        "2 b 0,3 w 1,5 b 0,6 b  ,1 w  ",
        "3 b 0,6 b 0,4 w 1,1 b  ,2 w  ",
        "1 b 0,5 w 1,2 b 0,4 w  ,3 b  ",
    ]
    state, _ = read_trf(file_of("142 5\n092 Individual: Round-Robin", *players))
    for one in (state, read_trf(exported(state).encode()).state):
        assert propose(one) == [(1, 5), (2, 3), (6, 4)]


def test_whoever_has_left_is_exported_as_absent_too():
    state, _ = read_trf(file_of("142 2\nXXZ 1 2\n240 Z 002    3", *[""] * 6))
    text = exported(state)
    assert text.endswith("\r\n240 Z 001    1    2\r\n240 Z 002    1    2    3\r\nXXZ 1 2\r\n")
    assert read_trf(text.encode()).state.entrants[0] == Entrant(1, "Player 1", is_withdrawn=True)


@pytest.mark.parametrize("teams", ["192 FIDE_TEAM_MP_GP", "310   1 Rooks"])
def test_a_teams_bye_is_not_given_to_the_player_with_its_number(teams):
    state, notes = read_trf(file_of(f"142 3\n{teams}\n240 H 001    2", "", "", ""))
    assert (state.entrants[1].absences, "whole teams" in notes[-1].english) == ({}, True)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("202 BH\n", "", "The file names no tie-breaks"),
        ("XXR 5", "XXR 5\n162  W 1.0    A 1.0", "In the file, an absence scores 1. Here it scores 0."),
        ("XXR 5", "XXR 5\nXXS WW=1 FL=0.5", "In the file, a loss by forfeit scores 0.5."),
    ],
)
def test_what_may_change_the_standings_is_said(old, new, said):
    (note,) = read_trf(SAMPLE.replace(old, new).encode()).notes
    assert note.english.startswith(said)


def test_a_season_ranks_a_knockout_by_how_far_each_player_got():
    state = knockout_after(["1-0", DRAW, DRAW, DRAW, "1-0", "0-1"])
    rows = add_up([state], 0, {})
    assert [(row.rank, row.name) for row in rows] == [(row.rank, row.name) for row in standings(state).rows]
    assert [row.points for row in rows] == [3, 2, 1, 1, 0]


async def test_a_season_counts_a_tournament_once_and_alike_for_everyone(club):
    admin = await club.admin()
    await club.anyone.register("ann")
    april = {"name": "April", "firstDay": "2026-04-01", "lastDay": "2026-04-30"}

    async def season(**settings):
        made = (await admin.post("seasons", settings=april | settings)).ok()
        seen = (await club.anyone.get(f"seasons/{made['seasonId']}")).ok()
        assert (seen["rows"], seen["private"]) == (made["rows"], [])
        return (
            sum(row["points"] for row in made["rows"]),
            len(made["private"]),
            len(made["copies"]),
            made["rows"],
        )

    original, twin = [
        await Director.create(admin, ["Ben"], ["ann"], day="2026-04-02", format="double_round_robin")
        for _ in range(2)
    ]
    for director in (original, twin):
        await director.play_round()
    file = (await admin.get(f"{original.path}/trf")).text.replace("Club night", "Renamed")
    copy, _ = await Director.importing(admin, file)
    await copy.play_round()
    for _ in range(2):
        await Director.importing(admin, SAMPLE)

    assert (await season())[:3] == (2, 3, 0)
    *figures, rows = await season(countsPrivate=True)
    assert figures == [3 + sum(POINTS.values()), 0, 2]
    assert [len(row["scores"]) for row in rows if row["name"] == "ann"] == [2]


@pytest.mark.parametrize(
    ("today", "rules"), [(date(2019, 5, 4), "2026-03-01"), (date(2026, 5, 4), "2024-08-01")]
)
def test_only_a_day_that_was_chosen_brings_the_older_tie_break_rules(today, rules):
    settings = TournamentSettings("Old", day=date(2019, 5, 4))
    made_at = (today - date(1970, 1, 1)).days * DAY
    state = Tournament("id", settings, (), made_at, entrants=(Entrant(1, "Ann"), Entrant(2, "Ben")))
    state = replace(state, rounds=(Round((Board(3, 1, 2, "1-0"),)),))
    assert fide.rank(trf_writing.for_gacrux(state), 1, ["BH"], is_swiss=True).rules == rules


async def test_an_empty_file_is_refused(club):
    admin = await club.admin()
    assert (await admin.request("POST", "tournaments/trf", data=b"")).refusal == (400, "INVALID_REQUEST")
