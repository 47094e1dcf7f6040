"""A club's Keizer ladder, from its first evening to its prizes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.test_tournaments import tab
from tests.browser.visitor import PHONE
from tests.support.keizer import keizer_points

RATINGS = {"Ann": 1900, "Ben": 1800, "Cy": 1700, "Di": 1500, "Ed": 1400, "Flo": 1300}


def add_names(director, names, count):
    director.press("Type or paste names")
    director.fill({"Names": names})
    director.press("Check the list")
    director.press(f"Add {count}")
    expect(director.page.locator("dialog[open]")).to_have_count(0)


def box(director, name):
    return director.page.get_by_role("group", name="Here for round").get_by_role("checkbox", name=name)


def play(director, results):
    """Taps in a result on each board. Gives the round as it was on the screen."""
    director.sees(re.compile(f"Waiting for {len(results)} result"))
    rows, games = director.page.locator(".board-row:has(.board-result):not(.headings)"), []
    for index, result in enumerate(results):
        row = rows.nth(index)
        games.append((*row.locator(".board-name").all_inner_texts(), result))
        row.locator("button.board-name, button.board-result").nth(
            ["1-0", "1/2-1/2", "0-1"].index(result)
        ).tap()
        expect(row.locator("button.board-result")).to_have_count(0)
    return [*games, *((name,) for name in director.page.locator(".bye .board-name").all_inner_texts())]


def add_prize_list(director, fields):
    director.press("Add a prize list")
    director.fill(fields)
    director.press("Save")
    expect(director.page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.long
def test_a_ladder_of_three_evenings_and_its_prizes(visit):
    director = new_coach(visit, "/tournaments/new", PHONE)
    director.fill({"Name": "Tuesday ladder"})
    expect(director.page.get_by_label("Which one")).to_have_count(0)
    director.select({"Format": "Other formats", "Which one": "Keizer ladder", "Rounds": "3"})
    director.page.get_by_text("More settings").click()
    director.inspect("keizer-new")
    director.press("Make the tournament")
    director.press("Add players")
    add_names(director, "\n".join(f"{name} {rating}" for name, rating in RATINGS.items()), "6 players")

    # Flo plays for the club elsewhere, and Di turns up late.
    director.press("Pair round 1")
    for name in ("Ann", "Ben", "Cy"):
        box(director, name).check()
    director.page.reload()
    director.page.locator("summary", has_text="Club duty").click()
    director.page.get_by_role("group", name="Playing for the club").get_by_label("Flo").check()
    director.inspect("keizer-attendance")
    director.press("Pair 3 players")
    director.press("Start the games")
    director.press("Seat a latecomer")
    director.select({"Latecomer": "Di"})
    director.inspect("keizer-latecomer")
    director.press("Start their game")
    rounds = [play(director, ["1-0", "1/2-1/2"])]
    assert rounds[0] == [("Ben", "Ann", "1-0"), ("Di", "Cy", "1/2-1/2")]

    # Somebody new walks in, and is ticked without more ado.
    director.press("Pair round 2")
    director.press("Tick everyone")
    director.press("New player")
    add_names(director, "Gus", "1 player")
    director.press("Pair 7 players")
    director.press("Back")
    director.press("Pair round 2")
    expect(box(director, "Gus")).to_be_checked()
    director.press("Pair 7 players")
    director.press("Start the games")
    director.inspect("keizer-round")
    rounds.append(play(director, ["0-1", "1-0", "1/2-1/2"]))

    director.press("Pair round 3")
    director.press("Tick everyone")
    box(director, "Ben").uncheck()
    director.press("Pair 6 players")
    director.press("Start the games")
    rounds.append(play(director, ["1-0", "1/2-1/2", "0-1"]))
    pairs = [frozenset(game[:2]) for games in rounds for game in games]
    assert len(set(pairs)) == len(pairs) == 9
    director.press("Finish the tournament")
    director.press("Finish it")

    expected = keizer_points([*RATINGS, "Gus"], rounds, duties=[("Flo", 1)])
    director.sees("Final standings")
    table = director.page.get_by_role("region", name="Standings").locator("tbody tr")
    expect(table.locator("td:nth-child(2)")).to_contain_text(list(expected))
    expect(table.locator("td:nth-child(3)")).to_have_text([f"{score:.1f}" for score in expected.values()])

    director.press("Manage")
    director.press("Prizes")
    add_prize_list(director, {"Number of prizes": "2"})
    add_prize_list(director, {"Number of prizes": "1", "Rated below (optional)": "2000"})
    director.sees("Left out, with no rating: Gus.")
    director.page.get_by_label("One prize each").click()
    third = list(expected)[2]
    expect(director.page.get_by_role("region", name="Rated below 2000")).to_contain_text(third)
    director.inspect("prizes")
    director.press("Print")
    expect(director.page.get_by_role("region", name="Overall")).to_contain_text(next(iter(expected)))
    director.inspect("prizes-print")
    director.press("Back")
    tab(director, "Standings")
    expect(director.page.get_by_role("region", name="Rated below 2000")).to_contain_text(third)
    director.inspect("keizer-standings")
