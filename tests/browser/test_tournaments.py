"""A teacher runs a tournament from a phone, with the wall and the players following."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach, registered, unused_name
from tests.browser.visitor import PHONE, PROJECTOR, SCREENSHOTS

WHITE_WON, BLACK_WON = "1\N{EN DASH}0", "0\N{EN DASH}1"
LONG_NAME = "Venkataraman-Subramanian, Priyanka Lakshmi"
ON_WOOD = "Ann Lee 1400\nBen Okafor 1300\nChloé Martin 1200\nDev Patel 1100\nEwa Kowalska-Nowak 1000"


def tab(person, name):
    person.page.get_by_role("tab", name=name).click()


def tap_swap(director, one, other):
    for name in (one, other):
        director.page.locator("button.board-name", has_text=name).tap()


def lines_of(wall, part):
    return wall.page.locator(f".wall-list.{part} tbody tr")


def cut_short(person, selector):
    cut = "(all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)"
    expect(person.page.locator(selector).first).to_be_visible()
    return person.page.locator(selector).evaluate_all(cut)


def language_menu(person):
    return person.page.locator("main select:has(option[value=de])")


def choose_language(person, code):
    with person.page.expect_event("load"):
        language_menu(person).select_option(code)
    expect(person.page.locator("html")).to_have_attribute("lang", code)
    expect(language_menu(person)).to_be_visible()


def white_wins_the_rest(director):
    director.sees(re.compile("Waiting for"))
    open_boards = director.page.locator(".board-row:has(button.board-result)")
    for left in range(open_boards.count(), 0, -1):
        open_boards.first.locator("button.board-name").first.tap()
        expect(open_boards).to_have_count(left - 1)


@pytest.mark.long
def test_a_swiss_of_seven_on_screens_and_wood(visit):
    director = new_coach(visit, "/tournaments", PHONE)
    director.press("New tournament")
    director.fill({"Name": "Autumn Swiss"})
    director.select({"Rounds": "3"})
    director.inspect("tournament-new")
    director.press("Make the tournament")
    director.press("Add players")
    director.press("Type or paste names")
    director.fill({"Names": ON_WOOD})
    director.press("Check the list")
    director.press("Add 5 players")
    path = director.page.url.removeprefix(director.origin)
    wall = visit(f"{path}/wall", PROJECTOR)
    fay, gus = names = unused_name("fay"), unused_name("gus")
    white, black = (registered(visit, name, path, PHONE) for name in names)
    for player in (white, black):
        player.press("Join the tournament")
    expect(lines_of(wall, "entrants")).to_have_count(7)
    director.sees("7 players")

    # The rules give Ann v Dev, Ewa v Ben, Chloé v Fay, and Gus the bye.
    director.press("Pair round 1")
    tap_swap(director, "Chloé Martin", gus)
    tap_swap(director, fay, gus)
    director.inspect("tournament-proposal")
    director.page.go_back()
    director.press("Pair round 1")
    director.sees("Undo my changes")
    director.page.reload()
    director.press("Start the games")
    assert white.game_id == black.game_id
    expect(white.page.get_by_role("button", name=re.compile("Call off|Take back"))).to_have_count(0)
    white.post(f"/games/{white.game_id}/moves", {"move": "e2e4"})
    black.post(f"/games/{black.game_id}/moves", {"move": "e7e5"})
    expect(wall.page.locator(".preview")).to_have_count(1)
    director.inspect("tournament-round")

    # A double tap on the wrong name enters one result, and it is put right.
    director.page.get_by_role("button", name="Dev Patel won").dblclick()
    expect(lines_of(wall, "pairings").first).to_contain_text(BLACK_WON)
    director.press("More for Ann Lee v Dev Patel")
    director.inspect("tournament-board")
    director.press("Ann Lee won")
    expect(lines_of(wall, "pairings").first).to_contain_text(WHITE_WON)
    director.press("Manage")
    director.press("Post a note")
    director.fill({"Note": "Put the pieces back when you finish"})
    director.press("Post it")
    wall.sees("Put the pieces back")
    wall.inspect("tournament-wall")

    black.post(f"/games/{black.game_id}/resign", {})
    director.press("Ewa Kowalska-Nowak drew with Ben Okafor")
    black.is_told("You lost")
    white.press("Tournament")
    white.sees(f"{fay} {WHITE_WON} {gus}")
    tab(director, "Players")
    director.press(f"More for {gus}")
    director.press("Miss one round")
    director.select({"Round": "Round 3", "In that round": "Half-point bye"})
    director.press("Save")
    director.press(f"More for {gus}")
    director.press("Miss one round")
    director.select({"Round": "Round 2"})
    director.select({"In that round": "Away", "Round": "Round 3 (half-point bye)"})
    expect(director.page.get_by_label("In that round").locator(":checked")).to_have_text("Half-point bye")
    director.select({"In that round": "Plays after all"})
    director.press("Save")
    director.press(f"More for {gus}")
    director.press("Withdraw")
    director.sees("Withdrawn")
    white.page.go_back()
    white.is_told("You won")

    for number in (2, 3):
        director.press(f"Pair round {number}")
        director.press("Start the games")
        expect(wall.page.get_by_role("heading", name=f"Round {number}", exact=True)).to_be_visible()
        expect(lines_of(wall, "pairings")).to_have_count(3)
        expect(lines_of(wall, "pairings").filter(has_text=gus)).to_have_count(0)
        if number == 2:
            white.is_told(re.compile(r"Go to table \d Round 2: you are"))
            expect(white.page).to_have_title(re.compile("^Go to table"))
            white.press("Tournament")
        expect(white.page.get_by_label("Your game")).to_contain_text(re.compile(rf"Round {number}.*Table \d"))
        if number == 2:
            white.inspect("tournament-phone")
        white_wins_the_rest(director)
    director.press("Finish the tournament")
    director.press("Finish it")

    rows = director.get(f"{path}/standings")["rows"]
    assert sum(row["points"] for row in rows) == 10
    wall.sees("Final standings")
    expect(lines_of(wall, "standings")).to_contain_text([row["name"] for row in rows])
    director.sees("Final standings")
    director.inspect("tournament-standings")
    tab(director, "History")
    director.sees("Ann Lee v Dev Patel: 1-0, in place of 0-1.")
    expect(director.page.get_by_text("Ann Lee v Dev Patel: 0-1.")).to_have_count(1)

    wall.page.set_viewport_size({"width": PHONE.width, "height": PHONE.height})
    assert cut_short(wall, ".wall-list :is(th, td)") == []

    choose_language(wall, "de")
    expect(lines_of(wall, "standings")).to_have_count(7)
    wall.page.evaluate("document.documentElement.requestFullscreen()")
    expect(language_menu(wall)).to_be_hidden()

    # A sheet and its language outlast each other's change.
    wall.go(f"{path}/print?sheet=crosstable")
    choose_language(wall, "de")
    sheets = wall.page.locator(".print-choices select").first
    expect(sheets).to_have_value("crosstable")
    sheets.select_option("standings")
    expect(wall.page).to_have_url(re.compile("sheet=standings&lang=de$"))
    expect(wall.page.get_by_role("cell", name=re.compile(r"^\d,5$")).first).to_be_visible()
    wall.page.emulate_media(media="print")
    expect(language_menu(wall)).to_be_hidden()
    wall.page.emulate_media(media="null")

    wall.go(f"{path}/print")
    for sheet, text in {"Pairings, by board": "Round 3", "Crosstable": "bye"}.items():
        wall.select({"What to print": sheet})
        wall.sees(text)
        printed = wall.page.pdf(
            path=SCREENSHOTS / f"tournament-{sheet.split(',')[0].lower()}.pdf", format="A4"
        )
        assert printed.count(b"/Type /Page\n") == 1
    wall.go("/about")
    expect(wall.page.get_by_role("link", name="www.gacrux.no")).to_be_visible()


def new_section(director, event, name, kind, names):
    director.go(event)
    director.press("New section")
    director.fill({"Name": name})
    director.select({"Format": kind})
    for button in ("Make the tournament", "Add players", "Type or paste names"):
        director.press(button)
    director.fill({"Names": "\n".join(names)})
    director.press("Check the list")
    director.press(f"Add {len(names)} players")


@pytest.mark.long
def test_sections_of_the_other_formats_share_a_room_and_a_season(visit):
    director = new_coach(visit, "/tournaments")
    director.press("New event")
    director.fill({"Name": "Congress", "Tables in the room": "4"})
    director.press("Make it")
    director.sees("New section")
    event = director.page.url

    new_section(director, event, "Cup", "Knockout", ["Ann", LONG_NAME])
    director.press("Pair final")
    director.press("Start the games")
    director.press(f"Ann drew with {LONG_NAME}")
    director.press("Pair tie-break 1")
    director.press("Start the games")
    director.sees("Waiting for 1 result")
    tab(director, "Standings")
    director.inspect("tournament-bracket")
    assert cut_short(director, ".bracket-match p > span") == []

    new_section(director, event, "League", "Round robin", ["Cy", "Di", "Ed"])
    director.press("Pair round 1")
    director.press("Start the games")
    director.sees("Waiting for 1 result")
    director.sees("Rests")
    expect(director.page.locator(".board-row:has(button) .board-place")).to_have_text("Table 2")
    director.press("Di won")
    director.sees("Pair round 2")
    director.go(event)
    expect(director.page.locator(".link-row .tag")).to_have_count(2)
    assert sorted(director.page.locator(".link-row .tag").all_inner_texts()) == ["After round 1", "Final"]

    new_section(director, event, "Blitz", "Arena", ["Di", "Flo"])
    director.press("Start the arena")
    director.press("Start it")
    director.sees("Waiting for 1 result")
    latecomer = visit(director.page.url)
    for button in ("Join the tournament", "Take a rest", "Come back"):
        latecomer.press(button)
    latecomer.sees("Take a rest")
    director.press("Manage")
    director.press("Start no more games")
    latecomer.sees("No more games will start.")
    expect(latecomer.page.get_by_role("button", name="Take a rest")).to_have_count(0)
    director.press("Di won")
    director.sees(re.compile(f"{WHITE_WON}|{BLACK_WON}"))

    director.go("/tournaments")
    director.press("New season")
    director.fill({"Name": "Winter"})
    director.press("Save")
    expect(director.page.locator("tbody tr").first).to_contain_text("1Di2")


def test_a_round_waits_for_those_in_a_game_and_can_do_without_those_away(visit):
    director = new_coach(visit)
    made = director.post("/tournaments", {"settings": {"name": "Lunch Swiss"}})
    path = f"/tournaments/{made['tournamentId']}"
    for away in (visit(), visit()):
        away.post(f"{path}/join", {})
    white, black = visit(path), visit(path)
    for player in (white, black):
        player.press("Join the tournament")
    game_id = white.create_game(side="w", clock={"initial": 600, "increment": 0})
    white.post(f"/games/{game_id}/moves", {"move": "e2e4"})
    black.post(f"/games/{game_id}/moves", {"move": "e7e5"})

    director.go(path)
    director.press("Pair round 1")
    names = director.page.locator("button.board-name")
    picture = director.page.locator("button.board-place").first
    pair = picture.get_attribute("aria-label")
    picture.click()

    # The latecomer, who is not here either, is due the bye, and keeps it.
    registered(visit, late := unused_name("zed")).post(f"{path}/join", {})
    director.sees("The boards that you chose are kept.")
    expect(director.page.get_by_label(pair)).to_have_attribute("aria-pressed", "false")
    director.press("Undo my changes")
    director.press("Pair without them")
    expect(names).to_have_count(3)
    expect(names.last).to_have_text(late)
    director.expects_console_error("status of 409")
    director.press("Start the games")
    director.sees("Some players are still in a game")
    director.press("Start anyway")
    assert white.game_id == black.game_id != game_id
