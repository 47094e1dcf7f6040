"""Entering a game from paper: mistakes, a lost connection and a second device."""

import re

from playwright.sync_api import expect

from tests.browser.interception import lose_the_answer
from tests.browser.people import registered, signed_in, unused_name
from tests.browser.visitor import PHONE


def type_on(person, text):
    """Key by key, into whatever has the focus."""
    person.page.keyboard.type(text)


def sees_sheet(person, moves):
    expect(person.page.locator(".sheet-move:not(.blank)")).to_have_text(moves.split())


def is_saved(person):
    expect(person.page.locator(".save-state")).to_have_text("Saved")


def start_sheet(visit, name):
    person = registered(visit, name, "/library/scoresheets")
    person.press("Enter a game")
    expect(person.page.get_by_label("Type a move")).to_be_focused()
    return person


def test_typing_completing_and_correcting(visit):
    player = start_sheet(visit, unused_name("clerk"))
    type_on(player, "1. e4 e5 2.nf3 N")
    expect(player.page.get_by_role("option")).to_have_text(["Na6", "Nc6", "Ne7", "Nf6", "Nh6"])
    player.inspect("scoresheet-completing")
    type_on(player, "c Bb a6 Ke3 ")
    player.sees("Ke3: Your king on e1 cannot go to e3.")
    type_on(player, "Bxc6 d")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        player.page.keyboard.press(key)
    player.tap("e1", "g1")
    sees_sheet(player, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O")

    player.press("2… Nc6")
    player.type_move("Nf6")
    sees_sheet(player, "e4 e5 Nf3 Nf6 Bb5 a6 Bxc6 dxc6 O-O")
    player.sees("4. Bxc6 no longer fits. There is nothing there to take.")
    expect(player.page.locator(".sheet-move.misfit")).to_have_text("Bxc6")
    expect(player.page.get_by_role("button", name="Finish")).to_be_disabled()
    player.inspect("scoresheet-misfit")
    player.page.keyboard.press("Control+z")
    sees_sheet(player, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O")
    player.press("Redo")
    player.sees("no longer fits")
    player.press("Undo")
    expect(player.page.get_by_label("Type a move")).to_be_focused()
    player.press("Latest move")
    player.page.get_by_role("button", name="Undo").focus()
    type_on(player, "Bd6 ")
    sees_sheet(player, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 O-O Bd6")
    player.press("Undo")

    # In French, R is the king.
    player.type_move("Fb5")
    player.sees("For piece letters in another language, press the pencil.")
    player.page.get_by_title("Game details").click()
    player.select({"Piece letters that you type": "French: R D T F C"})
    player.press("Done")
    player.press("3. Bb5")
    player.type_move("Re2 Df6 c3")
    sees_sheet(player, "e4 e5 Nf3 Nc6 Ke2 Qf6 c3 dxc6 O-O")
    player.press("Undo")

    # Moves were skipped in copying, and the rest happens to fit after the first two.
    player.press("4. Bxc6")
    player.press("Insert")
    player.type_move("4. Ba4 Nf6")
    sees_sheet(player, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 Bxc6 dxc6 O-O")
    player.type_move("d3 h6")
    sees_sheet(player, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 d3 h6 Bxc6 dxc6 O-O")
    player.press("Undo")
    player.press("Stop inserting")
    player.press("6. O-O")
    player.press("Delete")
    is_saved(player)
    player.page.reload()
    sees_sheet(player, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 Bxc6 dxc6")

    player.page.get_by_title("Game details").click()
    player.press("Discard this scoresheet")
    player.press("Discard")
    player.sees("Played on a wooden board?")


def test_a_lost_connection_and_a_second_device_lose_nothing(visit):
    name = unused_name("clerk")
    laptop = start_sheet(visit, name)
    phone = signed_in(visit, name, "/library/scoresheets", PHONE)
    phone.inspect("scoresheets")
    phone.page.get_by_role("link", name="New scoresheet").tap()
    sheet = laptop.page.url
    for person in (laptop, phone):
        person.expects_outage()
        person.expects_console_error("409")

    # The save arrives and its answer does not, which is no conflict with oneself.
    laptop.page.route("**/api/scoresheets/*", lose_the_answer)
    type_on(laptop, "d4 ")
    laptop.sees("There is no connection.")
    laptop.page.unroute("**/api/scoresheets/*")
    type_on(laptop, "d5 ")
    is_saved(laptop)
    sees_sheet(phone, "d4 d5")

    # Moves made offline outlast the tab, and join the name that was typed elsewhere.
    phone.page.context.set_offline(True)
    phone.tap("c2", "c4")
    phone.sees("your moves are kept on this device")
    phone.inspect("scoresheet-offline")
    phone.page.goto("about:blank")
    laptop.page.get_by_title("Game details").click()
    laptop.fill({"Black's name": "Rival"})
    laptop.press("Done")
    is_saved(laptop)
    phone.go_online_to(sheet)
    sees_sheet(phone, "d4 d5 c4")
    expect(phone.page.locator(".sheet-title")).to_have_text("? \N{EN DASH} Rival")
    sees_sheet(laptop, "d4 d5 c4")

    phone.page.context.set_offline(True)
    phone.tap("e7", "e6")
    laptop.type_move("c6 Nf3")
    is_saved(laptop)
    phone.page.context.set_offline(False)
    phone.sees("3 moves, with 2… c6 Nf3")
    phone.inspect("scoresheet-rival")
    phone.page.get_by_role("button", name="The other device's").tap()
    sees_sheet(phone, "d4 d5 c4 c6 Nf3")
    phone.press("Undo")
    sees_sheet(laptop, "d4 d5 c4 e6")

    phone.page.context.set_offline(True)
    phone.tap("b1", "c3")
    laptop.press("Finish")
    laptop.press("Save to my library")
    laptop.sees("The game is in your library")
    phone.page.context.set_offline(False)
    phone.press("Keep them as a new sheet")
    sees_sheet(phone, "d4 d5 c4 e6 Nc3")


def test_notes_leave_the_game_as_its_sheet_has_it(visit):
    player = start_sheet(visit, unused_name("clerk"))
    game_id = player.page.url.rpartition("/")[2]
    type_on(player, "e4 e5 ")
    player.press("Finish")
    player.press("Save to my library")
    player.sees("The game is in your library")
    player.go(f"/analysis?game={game_id}&ply=2")
    player.tap("g1", "f3")
    player.sees("Nf3")

    # The move is not saved yet when the names are corrected.
    player.post(f"/games/{game_id}/reopen", {})
    player.page.once("dialog", lambda question: question.accept())
    player.go(f"/scoresheets/{game_id}")
    player.press("Finish")
    player.fill({"Black's name": "Rival"})
    player.press("Save to my library")
    player.sees("The game is in your library")
    player.go(f"/analysis?game={game_id}")
    player.press("Save")
    player.sees("Saved.")
    pgn = player.get(f"/library/games/{game_id}")["pgn"]
    assert '[Black "Rival"]' in pgn
    assert re.search(r"1\. e4 e5 \( ?1\.\.\. e5 2\. Nf3 ?\) \*", pgn)


def test_a_french_sheet_has_french_letters_and_is_saved_in_standard_ones(visit):
    player = registered(visit, unused_name("clerk"))
    sheet_id = player.post("/scoresheets", {})["sheetId"]
    player.go(f"/scoresheets/{sheet_id}?lang=fr")
    expect(player.page.locator(".move-box input")).to_be_focused()
    type_on(player, "e4 e5 Cf3 Nc6 Re2 T")
    expect(player.page.locator(".completions button")).to_have_text(["Tb8"])
    with player.page.expect_response(lambda reply: '"Rb8"' in (reply.request.post_data or "")):
        player.page.locator(".completions button").click()
    sees_sheet(player, "e4 e5 Cf3 Cc6 Re2 Tb8")
    saved = player.get(f"/scoresheets/{sheet_id}")["writing"]["moves"]
    assert " ".join(saved) == "e4 e5 Nf3 Nc6 Ke2 Rb8"
