"""Reference games in the explorer and the repertoire's gaps, and preparing against a player."""

import re

import pytest
from playwright.sync_api import expect

from appliance.features.library.reference.file import FILE_NAME
from tests.browser.people import registered
from tests.browser.visitor import PHONE
from tests.features.library.games import pgn
from tests.features.library.reference.bases import fill

TAL = "Tal, Mikhail"
GAMES = [
    pgn(TAL, "Adams", "e4 c5 Nf3 d6 d4", Date="1961.03.05", WhiteElo="2700", BlackElo="2500"),
    pgn(TAL, "Baker", "e4 c5 Nf3 d6 d4", "1/2-1/2", Date="1979.??.??"),
    pgn(TAL, "Clark", "e4 e5 Nf3"),
    pgn("Davis", TAL, "d4 Nf6", "0-1"),
    pgn("Tal, Mikhail Jr", "Evans", "e4 c5 b3"),
]


@pytest.mark.long
def test_preparing_against_a_player_finds_a_gap_and_fills_it(visit, own_server, tmp_path):
    server = own_server()
    fill(tmp_path / "data", "".join(GAMES))
    ann = registered(visit, "ann", "/library", PHONE, on=server)
    page = ann.page
    page.evaluate("fetch('/api/repertoires/b/pgn', {method: 'POST', body: '1. e4 c5 *'}).then(() => {})")
    ann.press("Prepare against…")
    ann.fill({"Their name": "tal m"})
    ann.press(f"{TAL} 4 games")
    gaps = page.get_by_role("list", name="You have no answer to these")
    expect(gaps.locator("mark")).to_have_text(["2. Nf3"])
    ann.sees("2 games · They score 75% · Last played 1979")
    ann.sees("You leave this line first: you play 1… c5, not 1… e5.")
    ann.inspect("preparing")

    gaps.get_by_role("link", name=re.compile("Nf3")).tap()
    moves = page.get_by_role("list", name="Moves played").get_by_role("button")
    expect(moves).to_have_text([re.compile("^d62.*26001979$")])
    ann.press("Previous move")
    expect(moves.locator("strong")).to_have_text(["Nf3"])
    ann.inspect("explorer-reference")
    ann.fill({"Player": ""})
    expect(moves.locator("strong")).to_have_text(["Nf3", "b3"])
    page.get_by_role("list", name="Top games").get_by_role("link").tap()
    expect(page.locator(".study-head")).to_contain_text("Adams")
    expect(page.locator(".study-head")).to_be_in_viewport(ratio=1)
    expect(page.locator(".move-tree [aria-current]")).to_have_text("c5")
    expect(page.get_by_role("radio", name="Reference games")).to_be_checked()

    page.go_back()
    page.go_back()
    gaps.get_by_role("link", name="Add an answer").tap()
    page.get_by_role("tab", name="Gaps").tap()
    ann.sees("No gaps found in the club's games")
    ann.choose("Reference games")
    ann.press("1. e4 c5 2. Nf3 2 reference games · 67% of replies")
    ann.tap("d7", "d6")
    ann.press("Make this my move")
    ann.sees("That is your move now.")
    ann.press("Done")
    expect(gaps.locator("mark")).to_have_text(["3. d4"])
    page.get_by_role("tab", name="They have Black").tap()
    page.reload()
    ann.sees("You have no repertoire with White yet.")

    # The club's own games do not depend on the reference games.
    ann.post("/library/games", {"pgn": pgn("Tal, Anna", "Ford", "d4")})
    ann.expects_console_error("status of 503")
    damaged = tmp_path / "damaged"
    damaged.write_text("no database" * 1000)
    damaged.replace(tmp_path / "data" / FILE_NAME)
    ann.press("Another player")
    ann.fill({"Their name": "tal"})
    ann.sees("Tal, Anna")
    ann.sees("The reference games are damaged.")
    ann.go("/learn/repertoire/black")
    page.get_by_role("tab", name="Gaps").tap()
    page.get_by_role("radio", name="Club games").click()
    ann.sees("No gaps found in the club's games")
