"""Games on wooden boards give a club rating, which a visitor can follow and a director correct."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.test_tournaments import tab, white_wins_the_rest
from tests.browser.visitor import PHONE


@pytest.mark.long
def test_a_wooden_game_reaches_the_standings_and_the_leaderboard(visit):
    director = new_coach(visit, "/tournaments/new", PHONE)
    director.fill({"Name": "Rated evening"})
    director.press("Make the tournament")
    director.press("Add players")
    director.press("Type or paste names")
    director.fill({"Names": "Rhea Elo 1600\nSol Elo 1400"})
    director.press("Check the list")
    director.press("Add 2 players")
    path = director.page.url.removeprefix(director.origin)
    director.press("Pair round 1")
    director.press("Start the games")
    white_wins_the_rest(director)

    tab(director, "Standings")
    director.press("Show performance and change of club rating")
    expect(director.page.get_by_role("row").filter(has_text="Rhea Elo")).to_contain_text("1800+10")
    director.inspect("club-rating-standings")

    visitor = visit("/leaderboards")
    expect(visitor.page.get_by_role("listitem").filter(has_text="Rhea Elo")).to_contain_text("1610?")
    visitor.inspect("club-rating-leaderboard")

    director.go("/leaderboards")
    director.page.get_by_role("link", name="Rhea Elo").click()
    director.sees("40 \N{MULTIPLICATION SIGN} (1 \N{MINUS SIGN} 0.760) ≈ +10")
    director.inspect("club-rating-history")
    director.press("Correct the starting rating")
    director.fill({"Rating": "1400"})
    director.press("Save")
    director.sees("Club rating: 1420?")

    director.go(f"{path}/settings")
    director.page.locator("summary", has_text="Club rating").tap()
    with director.page.expect_response("**/settings"):
        director.page.get_by_label("Games on wooden boards count for the club rating").uncheck()
    director.inspect("club-rating-settings")
    director.go(path)
    tab(director, "Standings")
    expect(director.page.get_by_role("row").filter(has_text="Rhea Elo")).to_be_visible()
    expect(director.page.get_by_text("Show performance and change of club rating")).to_have_count(0)
