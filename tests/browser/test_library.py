"""The library's screens, as a club player and a coach use them."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.interception import lose_the_answer
from tests.browser.people import new_coach, registered, unused_name
from tests.browser.visitor import DESKTOP, PHONE

MESSY = """[Event "Club championship"]
[Date "2025.11.04"]
[White "Müller, Jörg"]
[Black "Okafor, Ada"]
[WhiteElo "1712"]
[BlackElo "1650"]
[Result "1-0"]
1. e4 e5 2. Sf3 Sc6 {Schön.} 3. Lc4 (3. Lb5 a6) 3... Sf6 4. 0-0 Lc5 1-0
[Event "Club championship"]
[Date "2025.11.11"]
[White "Novak, Petr"]
[Black "Müller, Jörg"]
[Result "½-½"]

1. Nf3 Nc6 2. e4 e5 3. d4 exd4 ½-½
-----------------------------
[White "Novak, Petr"]
[Black "Okafor, Ada"]

1. d4 d5 2. bxc3 *

[Event "Blitz night"]
[Date "1998.??.??"]
[White "Mueller, Joerg"]
[Black "Novak, Petr"]
[Result "0-1"]

1. f3 e5 2. g4 Qh4# 0-1
"""


def rows(person):
    return person.page.locator(".game-row")


def search(person, query):
    box = person.page.get_by_label("Search games")
    box.fill(query)
    box.press("Enter")


def drop(person, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    person.page.get_by_label("Choose files, or drop them here").set_input_files(file)
    return person.page.get_by_role("region", name=name)


def paste(person, text):
    person.press("Paste text")
    person.fill({"Games as PGN": text})
    person.press("Import")


@pytest.mark.long
def test_a_club_player_imports_a_messy_file_finds_a_position_and_enters_a_scoresheet(visit):
    player = registered(visit, unused_name("jorg"), "/library", PHONE)
    player.inspect("library-empty")
    player.press("Import games")
    card = drop(player, "club.pgn", MESSY.encode("cp1252"))
    expect(card.locator(".figure")).to_have_text(["3", "0", "1"])
    expect(card.get_by_role("list", name="Refused")).to_contain_text(
        re.compile("bxc3.*Line 20 · game 3 · Novak")
    )
    with player.page.expect_response(lambda reply: reply.request.method == "PUT"):
        card.get_by_label("Müller, Jörg").check()
    player.sees("3 of 200,000 games")
    player.inspect("library-imported")
    player.page.reload()
    player.press("Report")
    expect(card.get_by_role("list", name="Refused")).to_contain_text("bxc3")
    player.press("Show the new games")
    expect(rows(player)).to_have_count(3)
    player.inspect("library-games")

    # Two games reach it, by different orders of moves.
    player.press("Position")
    for move in ("e2e4", "e7e5", "g1f3", "b8c6"):
        player.tap(move[:2], move[2:])
    player.inspect("library-position")
    player.press("Find games")
    expect(rows(player)).to_have_count(2)
    player.inspect("library-position-found")
    player.choose("Material")
    expect(rows(player)).to_have_count(3)
    player.choose("Exact")
    expect(rows(player)).to_have_count(2)
    rows(player).get_by_role("link", name="Okafor").tap()
    player.sees_on("c6", "black knight")
    player.sees_on("f1", "white bishop")

    player.go("/library/scoresheets")
    player.press("Enter a game")
    player.tap("e2", "e4")
    player.type_move("1... e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0")
    player.inspect("scoresheet")
    player.press("Finish")
    player.choose("Black")
    player.fill({"White's name": "Okafor, Ada", "White's rating": "strong"})
    player.expects_console_error("400")
    player.press("Save to my library")
    player.sees("Rating must be a number")
    player.fill({"White's rating": "1650"})
    player.inspect("scoresheet-finish")
    player.press("Save to my library")
    player.sees("The game is in your library")
    player.inspect("scoresheet-finished")
    player.press("My library")
    search(player, "loser:me")
    expect(rows(player)).to_have_text([re.compile(f"Okafor, Ada 1650.*{player.name}.*1.0")])

    search(player, "comment:schon")
    player.page.get_by_role("button", name="More for Müller").tap()
    player.press("Correct this game")
    player.sees("This game has 1 comment and 1 variation.")
    player.press("Open as a scoresheet")
    player.press("3. Bc4")
    player.type_move("Be2")
    player.press("2. Nf3")
    player.type_move("Nc3")
    player.sees("no longer fits")
    expect(player.page.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=0.95)
    player.inspect("scoresheet-misfit")
    player.press("Undo")
    player.press("Finish")
    player.expects_console_error("409")
    player.press("Save to my library")
    player.sees("have 1 variation. Finishing removes them.")
    player.press("Finish and lose them")
    player.sees("The game is in your library")


@pytest.mark.long
def test_a_coach_searches_reviews_collects_and_shares(visit):
    coach = new_coach(visit, device=DESKTOP)
    class_id = coach.post("/classes", {"name": "Juniors"})["classId"]
    (card,) = coach.post(f"/classes/{class_id}/pupils", {"names": [unused_name("Pupil")]})["cards"]
    pupil = visit(device=PHONE)
    pupil.post("/auth/card", {"code": card["code"]})
    pupil.go("/library/import")
    pupil.page.route("**/api/imports*", lambda route: None)
    paste(pupil, '[White "A pupil"]\n1. c4 c5 *')
    pupil.press("Cancel")
    pupil.sees("The import was cancelled.")
    pupil.page.unroute("**/api/imports*")
    pupil.press("Try again")
    pupil.sees("Show the new games")

    # A wrong encoding is undone, and the right one chosen.
    coach.go("/library/import")
    coach.select({"Encoding": "Cyrillic"})
    expect(drop(coach, "club.pgn", MESSY.replace("½", "1/2").encode("cp1252"))).to_contain_text("Mьller")
    coach.press("Undo the import")
    coach.press("Delete 3 games")
    paste(coach, MESSY)
    coach.sees("Müller, Jörg")
    coach.inspect("library-imported")

    coach.press("Games")
    coach.expects_console_error("400")
    search(coach, "whte:muller")
    coach.sees('"whte:muller" is not known. Did you mean white?')
    search(coach, "-result:draw")
    coach.press("Filters")
    coach.fill({"Either player": "muller jorg", "From year or date": "1990"})
    expect(coach.page.get_by_label("Search games")).to_have_value(
        '-result:draw player:"muller jorg" date:1990..'
    )
    coach.inspect("library-form")
    coach.press("Find games")
    coach.sees("It is dated 1990 or later")
    expect(rows(coach)).to_have_count(1)

    coach.choose("Players")
    coach.press("Join spellings of a name")
    coach.page.get_by_label("Spellings of another player").fill("Müller, Jörg\nMueller, Joerg")
    coach.press("Save")
    coach.sees("2 games")
    coach.press("Review all")
    muller = coach.page.get_by_role("row", name="Müller").get_by_role("cell")
    expect(muller.nth(6)).to_have_text("2", timeout=60_000)
    expect(muller).to_have_text(
        [re.compile("Müller"), "2", "1", "0", "1", "50%", "2", re.compile(r"\d%"), "1"]
    )
    coach.inspect("library-players")

    coach.press("Save, collect, download or delete")
    coach.press("Save this search")
    coach.fill({"Name": "Decisive"})
    coach.press("Save")
    coach.sees("2 games · Private")
    coach.press("Share")
    coach.page.get_by_label("Juniors").check()
    coach.press("Save")
    coach.sees("Shared with Juniors")
    collection = coach.page.url.rpartition("/")[2]
    position = {"fen": "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1", "note": "Who has the opposition?"}
    coach.post(f"/collections/{collection}/positions", position)

    pupil.press("Collections")
    pupil.inspect("library-collections")
    pupil.page.get_by_role("link", name="Decisive").tap()
    expect(rows(pupil)).to_have_count(2)
    pupil.inspect("library-collection")
    with pupil.page.expect_download() as download:
        pupil.press("Download")
    text = Path(download.value.path()).read_text()
    assert [words in text for words in ("Schön.", "Who has the opposition?", "exd4")] == [True, True, False]

    coach.go("/library")
    coach.select({"Whose games": card["realName"]})
    expect(rows(coach)).to_have_text([re.compile("A pupil")])
    coach.page.get_by_role("button", name="More for A pupil").click()
    expect(coach.page.get_by_role("button", name="Delete", exact=True)).to_have_count(0)
    coach.press("Add to a collection")
    coach.fill({"Name of the new collection": "To discuss"})
    coach.press("Add")
    coach.sees("1 game added to To discuss.")
    coach.press("Collections")
    coach.page.get_by_role("link", name="To discuss").click()
    coach.press("Manage this collection")
    coach.press("Delete the collection")
    coach.press("Delete")
    expect(coach.page.locator(".item-card strong")).to_have_text(["Decisive"])


def test_a_collection_is_made_once_though_the_answer_is_lost(visit):
    coach = new_coach(visit, "/library/collections")
    coach.expects_outage()
    coach.press("New collection")
    coach.page.get_by_label("Name").fill("Endings")
    coach.page.route("**/api/collections", lose_the_answer, times=1)
    with coach.page.expect_event("requestfailed", lambda request: request.method == "POST"):
        coach.page.keyboard.press("Enter")
    expect(coach.page).to_have_url(re.compile("/library/collections/."))
    coach.go("/library/collections")
    expect(coach.page.get_by_text("Endings")).to_have_count(1)


def test_no_tab_or_picker_is_cut_short_on_a_phone(visit):
    person = registered(visit, unused_name("reader"), "/learn", device=PHONE)
    tabs = person.page.locator("nav.tabs")
    assert tabs.evaluate("(tabs) => tabs.scrollWidth - tabs.clientWidth") == 0
    person.go("/library")
    assert tabs.evaluate("(tabs) => tabs.scrollWidth - tabs.clientWidth") == 0
    spare_room = """(select) => {
        const given = select.offsetWidth;
        Object.assign(select.style, {flex: "none", width: "auto"});
        return given - select.offsetWidth;
    }"""
    assert person.page.get_by_label("Whose games").evaluate(spare_room) >= 0
