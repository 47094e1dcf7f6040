"""A schools' Swiss from a phone, to its team standings and its report."""

import re
from pathlib import Path

import pytest
from gacrux.trf2json import trf2json
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.test_tournaments import tab
from tests.browser.visitor import PHONE

AS_TYPED = {
    "Ann Lee": "Hill Top",
    "Ben Okafor": "hill top",
    "Chloé Martin": "Vale",
    "Dev Patel": "Hill Top",
    "Ewa Nowak": "HillTop",
    "Fay Wong": "Marsh",
    "Gus Berg": "Vael",
    "Hal Stone": "Hill Top",
}
SCHOOLS = {
    "Hill Top": {"Ann Lee", "Ben Okafor", "Dev Patel", "Ewa Nowak", "Hal Stone"},
    "Vale": {"Chloé Martin", "Gus Berg"},
    "Marsh": {"Fay Wong"},
}


def play_round(director, scores):
    """The first board is drawn, and White wins the others. Gives who met."""
    director.sees("Waiting for 4 results")
    met = []
    for left in range(4, 0, -1):
        draws = director.page.get_by_role("button", name=re.compile(" drew with "))
        expect(draws).to_have_count(left)
        white, black = draws.first.get_attribute("aria-label").split(" drew with ")
        director.press(f"{white} drew with {black}" if left == 4 else f"{white} won")
        scores[white] += 0.5 if left == 4 else 1
        scores[black] += 0.5 if left == 4 else 0
        met.append({white, black})
    return met


@pytest.mark.long
def test_a_schools_swiss_with_team_scores_and_its_report(visit):
    director = new_coach(visit, "/tournaments/new", PHONE)
    director.fill({"Name": "Schools' cup"})
    director.select({"Rounds": "3"})
    director.press("Make the tournament")
    director.press("Add players")
    director.press("Type or paste names")
    director.fill({"Names": "\n".join(["Name\tSchool", *map("\t".join, AS_TYPED.items())])})
    director.press("Check the list")
    director.press("Add 8 players")
    director.sees("8 players")
    director.press("Manage")
    director.press("Settings")
    director.press("Team scores, and keeping team-mates apart")
    director.select({"Team standings": "Each team's best 2 scores"})
    director.page.get_by_label("Keep team-mates apart").check()
    director.press("Save")
    director.sees("Saved.")
    expect(director.page.locator("main section h2")).to_have_text(["Hill Top", "Marsh", "Vael", "Vale"])
    director.inspect("schools")
    director.press("Back to the tournament")
    director.press("More for Gus Berg")
    director.press("Change club or school")
    director.fill({"Club or school (optional)": "vale"})
    director.press("Save")
    expect(director.page.get_by_text("Vale", exact=True)).to_have_count(2)

    director.expects_console_error("409")  # The server asks before team-mates meet.
    scores = dict.fromkeys(AS_TYPED, 0)
    for number in (1, 2, 3):
        director.press(f"Pair round {number}")
        director.sees("Not everyone can be kept apart in this round")
        if number == 1:
            director.inspect("schools-proposal")
        director.press("Start the games")
        director.press("Start anyway")
        met = play_round(director, scores)
        # Five of eight are from one school, so two of them must meet.
        assert sum(pair <= school for pair in met for school in SCHOOLS.values()) == 1
    director.press("Finish the tournament")
    director.press("Finish it")
    director.sees("Final standings")
    best = {name: sorted(map(scores.get, players), reverse=True)[:2] for name, players in SCHOOLS.items()}
    order = sorted(best, key=lambda name: (-sum(best[name]), -best[name][0], name))
    rows = director.page.get_by_label("Team standings").locator("tbody tr")
    expect(rows).to_contain_text(order)
    sums = [f"{sum(best[name]):g}".replace("0.5", "½").replace(".5", "½") for name in order]
    expect(rows.locator("strong")).to_have_text(sums)
    director.inspect("schools-standings")
    tab(director, "History")
    director.sees("These players were to be kept apart")

    director.press("Manage")
    director.press("TRF report")
    missing = director.page.get_by_role("listitem").filter(has_text="The chief arbiter is missing.")
    missing.wait_for()
    director.inspect("report")
    missing.get_by_role("button").tap()
    director.page.keyboard.type("Chief Arbiter 400999")
    director.press("Save")
    expect(missing).to_have_count(0)
    with director.page.expect_download() as download:
        director.press("Download the TRF")
    reader = trf2json()
    reader.parse_file(Path(download.value.path()).read_text(encoding="utf-8"), 0)
    assert reader.get_status() == 0
    assert 400999 in [profile["fideId"] for profile in reader.chessjson["event"]["profiles"]]
    assert len(reader.get_tournament(1)["prohibited"]) == 2

    without_ids = director.page.get_by_role("listitem").filter(has_text="no FIDE id:")
    without_ids.get_by_role("link", name="Fay Wong").tap()
    expect(director.page.get_by_role("button", name=re.compile("^Manage "))).to_have_count(1)
    director.press("Manage Fay Wong")
    director.press("Change the details")
    director.fill({"FIDE id": "400041"})
    director.press("Save")
    expect(director.page.locator("dialog[open]")).to_have_count(0)
    director.page.go_back()
    director.sees("Reopen it to take in changes")
    director.press("Back to the tournament")
    director.press("Manage")
    director.press("Reopen the tournament")
    expect(director.page.locator("dialog[open]")).to_have_count(0)
    director.page.go_back()
    expect(without_ids.get_by_role("link")).to_have_count(7)
