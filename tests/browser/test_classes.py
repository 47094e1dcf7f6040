"""A coach and a class."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import in_colour_order, take_turns
from tests.browser.interception import lose_the_answer
from tests.browser.people import PASSWORD, new_coach, registered, unused_name
from tests.browser.visitor import PHONE, SCREENSHOTS

MARKUP = "<img src=x onerror=alert(1)> <b>Bo</b>"
NAMES = [MARKUP, "=SUM(A1) Smith", "Zoë O'Neill"]


def make_class(coach, name):
    coach.press("New class")
    coach.fill({"Name": name})
    coach.press("Make the class")
    coach.sees("Add pupils")


def card_codes(coach):
    expect(coach.page.get_by_role("button", name="Print")).to_be_visible()
    return coach.page.locator(".card-code").all_inner_texts()


def finish_with_cards(coach):
    coach.press("Done")
    coach.press("Yes, forget the codes")


@pytest.mark.long
def test_a_class_goes_from_a_pasted_list_to_paired_boards(visit):
    coach = new_coach(visit, "/classes")
    make_class(coach, "Year <5>")
    coach.page.get_by_label("Paste the class list").fill("\n".join(NAMES))
    expect(coach.page.locator(".name-list li")).to_have_text(NAMES)
    coach.inspect("class-import")
    coach.press("Make 3 cards")
    codes = card_codes(coach)
    expect(coach.page.locator(".sign-in-card strong")).to_have_text(NAMES)
    expect(coach.page.get_by_role("img", name="QR code")).to_have_count(3)
    coach.inspect("cards")
    coach.page.go_back()
    coach.sees("3 new cards to print")
    coach.press("Rookhall home")
    coach.page.go_back()
    coach.press("Show the cards")
    assert card_codes(coach) == codes
    assert codes[0] not in coach.page.evaluate(
        "JSON.stringify([localStorage, sessionStorage, history.state])"
    )
    finish_with_cards(coach)

    scanner = visit(f"/card#{codes[0]}", PHONE)
    scanner.sees("Pull up a chair")
    typist = visit("/sign-in", PHONE)
    typist.press("I have a card from my coach")
    typist.fill({"Card code": codes[2].lower().replace("-", " ")})
    typist.inspect("card")
    typist.press("Sign in")
    coach.sees("2 of 3 here")

    coach.press("Pair the class")
    coach.select({"Clock": "15 min + 10 s"})
    coach.press("Start the games")
    white, black = in_colour_order(scanner, typist)
    take_turns(white, black, "e2e4 e7e5")
    board = coach.page.locator(".preview")
    for name in (MARKUP, "Zoë O'Neill"):
        expect(board).to_contain_text(name)
    expect(board.locator(".clock.running")).to_have_count(1)
    expect(white.page.locator("main")).not_to_contain_text("Zoë")

    coach.press("Pause all")
    black.is_told("Paused by the coach")
    expect(black.page.locator(".clock.running")).to_have_count(0)
    coach.sees("1 game paused")
    coach.inspect("class")
    black.inspect("paused")
    white.go("/classes")
    white.page.get_by_role("link", name="Year <5>").tap()
    white.sees("=SUM(A1) Smith")
    white.inspect("class-member")

    coach.press("Resume all")
    white.is_told("Your move")
    white.play("g1f3")
    black.sees_moves("e4 e5 Nf3")
    coach.press("Call off all")
    coach.press("Call them off")
    black.is_told("Called off")

    board.click()
    expect(coach.page.locator(".player-name", has_text="Zoë O'Neill")).to_be_visible()
    coach.go("/")
    expect(coach.page.locator(".row-title", has_text="Zoë O'Neill")).to_be_visible()


def test_a_spreadsheet_is_read_with_chosen_columns_and_its_cards_print_ten_to_a_sheet(visit):
    coach = new_coach(visit, "/classes", PHONE)
    make_class(coach, "Tuesday")
    notes = "A school's export is wide. " * 1000
    rows = ["Surname;First name;Form;Notes", *(f"Müller {last};Renée;5B;{notes}" for last in "ABCDEFGHIJK")]
    file = {"name": "form 5.csv", "mimeType": "text/csv", "buffer": "\r\n".join(rows).encode("cp1252")}
    coach.page.get_by_label("choose a spreadsheet").set_input_files(file)
    first = coach.page.locator(".name-list li").first
    coach.select({"Alphabet": "Cyrillic"})
    expect(first).to_have_text("Renée Müller A".encode("cp1252").decode("cp1251"))
    coach.select({"Alphabet": "Western European"})
    expect(first).to_have_text("Renée Müller A")
    coach.sees('These columns were left out: "Form", "Notes".')
    coach.page.get_by_label("Form", exact=True).check()
    expect(first).to_have_text("Renée Müller A 5B")
    coach.inspect("class-import")
    coach.press("Make 11 cards")
    assert len(set(card_codes(coach))) == 11

    for paper in ("Letter", "A4"):
        printed = coach.page.pdf(format=paper, prefer_css_page_size=True, path=SCREENSHOTS / "cards.pdf")
        assert len(re.findall(rb"/Type /Page\b", printed)) == 2


def test_a_coach_looks_after_cards_passwords_and_members(visit):
    coach = new_coach(visit)
    class_id = coach.post("/classes", {"name": "Club"})["classId"]
    [old] = coach.post(f"/classes/{class_id}/pupils", {"names": ["Ada"]})["cards"]
    coach.go(f"/classes/{class_id}")
    for button in ("Manage Ada", "New card", "Make a new card"):
        coach.press(button)
    assert card_codes(coach) != [old["code"]]
    finish_with_cards(coach)
    pupil = visit(f"/card#{old['code']}")
    pupil.expects_console_error("status of 401")
    pupil.sees("That code does not work")
    assert old["code"] not in pupil.page.url

    coach.press("Manage Ada")
    coach.press("Set a password")
    coach.fill({"Password": PASSWORD})
    coach.press("Set the password")
    coach.sees("Ada can now sign in")
    visit().post("/auth/login", {"identifier": old["username"], "password": PASSWORD})

    outsider = registered(visit, unused_name("outsider"), "/account")
    coach.press("Manage this class")
    coach.press("Invite someone with an account")
    coach.fill({"Username": outsider.name, "Real name (optional)": "Grace"})
    coach.press("Invite")
    coach.sees("Invited")
    outsider.press("Rookhall home")
    outsider.press("Join the class")
    expect(coach.page.get_by_text("Invited")).to_have_count(0)

    for button in ("Manage Ada", "Remove from the class", "Remove"):
        coach.press(button)
    coach.sees("1 pupil")
    coach.press("Manage this class")
    with coach.page.expect_download() as download:
        coach.press("Download the list")
    assert download.value.path().read_text().splitlines()[1:] == [f'"Grace","{outsider.name}"']

    coach.expects_console_error("status of 404")
    coach.press("Delete the class")
    coach.press("Delete for good")
    coach.sees("Make a class and paste in its names")


def test_a_class_survives_a_lost_reply_a_move_and_a_new_coach(visit):
    coach, successor = new_coach(visit, "/classes", PHONE), new_coach(visit, "/classes")
    upper_id = coach.post("/classes", {"name": "Year 6"})["classId"]
    make_class(coach, "Year 5")
    coach.page.get_by_label("Paste the class list").fill("Ada\nBen")
    coach.expects_outage()
    coach.expects_console_error("status of 40")
    coach.page.route("**/classes/*/pupils", lose_the_answer, times=1)
    coach.press("Make 2 cards")
    expect(coach.page.get_by_role("alert")).to_be_visible()
    coach.press("Make 2 cards")
    coach.sees("no card was made this time: Ada and Ben")
    coach.press("New cards for them")
    coach.press("Make new cards")
    codes, sheet = card_codes(coach), coach.page.url
    coach.page.go_back()

    coach.press("Manage Ada")
    coach.press("Edit the real name")
    coach.fill({"Real name": "Ada King"})
    coach.press("Save")
    coach.sees("Ada King")
    coach.press("Manage this class")
    coach.press("Move everyone to another class")
    coach.press("Move")
    coach.sees("Everyone is now in Year 6")

    # The codes do not outlast the sign-in, even for the coach who made them.
    name = coach.name
    coach.sees("2 new cards to print")
    coach.press("Not you?")
    coach.press("Sign out")
    coach.fill({"Username or e-mail": name, "Password": PASSWORD})
    coach.page.get_by_label("Password", exact=True).press("Enter")
    expect(coach.identity).to_have_text(name)
    coach.page.evaluate(
        "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')) }", sheet
    )
    coach.sees("Add pupils")

    coach.go(f"/classes/{upper_id}")
    coach.press("Manage this class")
    coach.press("Add a coach, or hand over")
    coach.fill({"Coach": successor.name})
    coach.press("Save")
    coach.sees("Year 6 is now coached by")
    successor.go(f"/classes/{upper_id}")
    successor.sees("Ada King")
    assert coach.post("/auth/card", {"code": codes[0]})["userId"]
