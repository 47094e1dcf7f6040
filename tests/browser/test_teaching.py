"""A lesson, given by a coach to a projector and to pupils' tablets."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import ADMIN, add_admin, new_coach, signed_in
from tests.browser.reading import translated
from tests.browser.visitor import DESKTOP, PHONE, PROJECTOR, TABLET

pytestmark = pytest.mark.long

NAMES = ["Ada Quill", "Bo <b>Reed</b>", "Cy Thorn"]
NOTE = "Ask what the pawn on e5 is afraid of."
STUDY = f"""
[Event "First moves: Attack a pawn"]
[ChapterName "Attack a pawn"]

1. e4 e5 {{ {NOTE} }} 2. Nf3 {{ The knight attacks it. }} Nc6 *

[Event "First moves: A lone rook"]
[ChapterName "A lone rook"]
[FEN "8/8/8/8/8/8/8/R7 w - - 0 1"]

{{ Rooks go straight. [%cal Ga1a8] }} 1. Ra8 *
"""

_UPLOAD = (
    """(pgn) => fetch("/api/lessons/from-pgn", {method: "POST", body: pgn}).then((reply) => reply.status)"""
)
_SEND = """([path, method, body]) => fetch(path, {
    method, body: JSON.stringify(body), headers: body && {"Content-Type": "application/json"},
}).then((reply) => reply.ok)"""


def class_with_a_lesson(coach, names):
    assert coach.page.evaluate(_UPLOAD, STUDY) == 201
    class_id = coach.post("/classes", {"name": "5b"})["classId"]
    return class_id, coach.post(f"/classes/{class_id}/pupils", {"names": names})["cards"]


def arrive(visit, card, device, **where):
    pupil = visit(device=device, **where)
    pupil.post("/auth/card", {"code": card["code"]})
    pupil.go("/")
    return pupil


def start_lesson(coach):
    coach.page.get_by_role("button", name="First moves 2 chapters").click()
    coach.press("Start the lesson")


def counts_of(visitor):
    return visitor.page.locator(".cg-custom-svgs text")


def arrows_of(visitor):
    return visitor.page.locator(".cg-shapes line")


def test_a_class_goes_through_a_lesson_with_a_question_a_reconnect_and_a_restart(visit, own_server):
    server = own_server()
    add_admin(server)
    coach = signed_in(visit, ADMIN, device=PHONE, on=server)
    class_id, cards = class_with_a_lesson(coach, NAMES)
    wall = signed_in(visit, ADMIN, f"/classes/{class_id}/projector", PROJECTOR, on=server)
    wall.sees("No lesson is on")
    ada, bo = arrive(visit, cards[0], TABLET, on=server), arrive(visit, cards[1], PHONE, on=server)

    coach.go(f"/classes/{class_id}")
    coach.press("Teach a lesson")
    coach.sees("Just a board")
    coach.inspect("teach-choice")
    start_lesson(coach)
    ada.sees("Watch the board")
    coach.sees("Nc6")
    coach.press("Next move")
    coach.press("Next move")
    coach.sees(NOTE)
    coach.inspect("teach")
    cy = arrive(visit, cards[2], DESKTOP, on=server)  # Late.
    everyone = [coach, wall, ada, bo, cy]
    for person in everyone:
        person.expects_outage()
        person.sees_on("e5", "black pawn")

    # One tablet sleeps through the asking.
    bo.page.context.set_offline(True)
    bo.sees("The board may be out of date")
    coach.press("Ask the class")
    ada.sees("Find a move!")
    ada.inspect("lesson-asked")
    ada.tap("d2", "d4")
    ada.press("Change my answer")
    ada.tap("g1", "f3")
    bo.page.context.set_offline(False)
    bo.sees("Find a move!")
    bo.tap("f2", "f3")
    bo.sees("Answer sent!")
    bo.inspect("lesson-answered")
    coach.sees("2 of 3 answered. No answer from Cy Thorn.")
    expect(counts_of(coach)).to_have_text(["1", "1"])
    coach.inspect("teach-question")
    wall.sees("2 of 3")
    wall.inspect("projector-question")
    for person in (wall, ada, bo, cy):
        expect(arrows_of(person)).to_have_count(0)

    # The last answer is given while the server is dead.
    server.kill()
    cy.sees("The board may be out of date")
    cy.tap("g1", "f3")
    cy.sees("Sending your answer")
    server.start()
    coach.sees("3 of 3 answered.")
    coach.press("Reveal")
    wall.sees("2 of you found it!")
    assert sorted(counts_of(wall).all_text_contents()) == ["1", "2"]
    wall.inspect("projector-revealed")
    ada.sees("You found it!")
    cy.sees("You found it!")
    cy.inspect("lesson-right")
    bo.sees("The answer is Nf3.")
    bo.inspect("lesson-wrong")
    for person, own_name in ((wall, None), *zip((ada, bo, cy), NAMES, strict=True)):
        shown = person.page.locator("body").inner_text()
        assert [text for text in (*NAMES, NOTE) if text in shown and text != own_name] == []

    coach.press("Play Nf3")
    coach.press("Hand over")
    coach.press(NAMES[1])
    bo.sees("You have the board!")
    bo.tap("d7", "d6")
    for person in everyone:
        person.sees_on("d6", "black pawn")
    coach.press("Take the board back")
    bo.sees("Watch the board")

    coach.press("More")
    coach.press("End the lesson")
    coach.press("End the lesson")
    ada.sees("That is all for now!")
    wall.sees("No lesson is on")

    coach.page.wait_for_url(f"**/classes/{class_id}")
    expect(coach.page.get_by_role("dialog")).to_have_count(0)
    coach.press("The term")
    coach.press("Past questions")
    coach.sees("The answer is Nf3.")
    coach.sees("Right answers: 2 of 3")
    expect(coach.page.get_by_text(NAMES[1])).to_be_hidden()
    coach.page.get_by_text("Who chose what").click()
    coach.sees("Nf3: Ada Quill and Cy Thorn")
    coach.sees(f"f3: {NAMES[1]}")
    coach.inspect("past-questions")


def test_a_coach_draws_asks_unprepared_and_lets_the_class_explore_a_diagram(visit):
    coach = new_coach(visit)
    class_id, (card,) = class_with_a_lesson(coach, NAMES[:1])
    pupil = arrive(visit, card, PHONE)
    coach.go(f"/classes/{class_id}/teach")
    start_lesson(coach)
    coach.sees("1 of 1 here")

    # A move that the chapter does not have, and so a question with no answer prepared.
    coach.tap("d2", "d4")
    coach.press("More")
    coach.press("Ask in your own words")
    coach.page.get_by_role("textbox", name="Question").fill("Which pawn would you move?")
    coach.press("Ask the class")
    pupil.sees("Which pawn would you move?")
    pupil.tap("e7", "e6")
    coach.sees("1 of 1 answered.")
    coach.tap("d7", "d5")
    expect(coach.page.get_by_role("checkbox", name="d5")).to_be_checked()
    coach.page.keyboard.press("ArrowLeft")
    coach.page.reload()
    expect(coach.page.get_by_role("checkbox", name="d5")).to_be_checked()
    coach.inspect("teach-question")
    coach.press("Reveal")
    pupil.sees("The answer is d5.")
    coach.page.get_by_role("checkbox", name="e6").click()
    pupil.sees("You found it!")

    coach.press("Attack a pawn")
    coach.inspect("teach-chapters")
    coach.press("A lone rook")
    coach.sees("Rooks go straight.")
    expect(coach.page.get_by_role("region", name="Engine")).to_have_count(0)
    pupil.sees("Watch the board")
    expect(arrows_of(pupil)).to_have_count(1)
    coach.press("Arrows")
    coach.tap("a1", "h1")
    expect(arrows_of(pupil)).to_have_count(2)

    coach.press("Explore")
    pupil.sees("Try your own moves!")
    pupil.tap("a1", "a5")
    pupil.sees_on("a5", "white rook")
    pupil.tap("a5", "e5")
    pupil.sees_on("e5", "white rook")
    pupil.inspect("lesson-exploring")
    coach.sees_on("a1", "white rook")
    pupil.press("Rookhall home")
    pupil.sees("Back to the lesson")
    coach.press("Call everyone back")
    pupil.sees("Watch the board")
    pupil.sees_on("a1", "white rook")

    coach.press("More")
    coach.press("Set up a position")
    coach.fill({"FEN": "8/8/8/8/8/8/8/7N w - - 0 1"})
    coach.press("Show it to the class")
    pupil.sees_on("h1", "white knight")

    expect(coach.page.get_by_role("dialog")).to_have_count(0)
    coach.press("Ask the class")
    coach.sees("0 of 1 answered.")
    coach.press("More")
    coach.press("Past questions")
    coach.sees("0 answers")
    coach.sees("The answer is d5 or e6.")
    coach.inspect("past-questions")
    coach.press("Back to the lesson")
    coach.sees("0 of 1 answered.")

    # The class is handed over in the middle of the lesson.
    successor = new_coach(visit).get("/auth/me")["username"]
    coach.expects_console_error("404")
    assert coach.page.evaluate(_SEND, [f"/api/classes/{class_id}/coaches", "PUT", {"usernames": [successor]}])
    coach.sees("You cannot open this lesson")


def test_a_ready_lesson_is_taught_with_one_button(visit):
    coach = new_coach(visit, device=PHONE)
    class_id, (card,) = class_with_a_lesson(coach, NAMES[:1])
    pupil = arrive(visit, card, PHONE)
    coach.go(f"/classes/{class_id}/teach")
    coach.page.get_by_role("button", name="Rook, bishop and queen").click()
    coach.press("Start the lesson")
    coach.press("Next chapter")
    pupil.sees_on("d4", "white rook")
    coach.press("Next chapter")
    coach.press("Ask the class")
    pupil.sees("Take a pawn with the rook.")
    pupil.tap("d4", "g4")
    coach.sees("1 of 1 answered.")
    coach.press("Reveal")
    pupil.sees("You found it!")
    coach.press("Play Rxg4")
    coach.sees("The usual mistake")
    pupil.sees_on("g4", "white rook")

    coach.go(f"/classes/{class_id}")
    coach.press("Back to the lesson")
    coach.press("Next chapter")
    pupil.sees_on("d4", "white bishop")

    # The class is deleted between lessons.
    coach.post(f"/classes/{class_id}/teaching/end", {})
    coach.sees("Teach a lesson")
    coach.inspect("teach-choice")
    pupil.page.goto("about:blank")
    coach.expects_console_error("404")
    assert coach.page.evaluate(_SEND, [f"/api/classes/{class_id}", "DELETE"])
    coach.sees("There is no such class.")
    expect(coach.page.get_by_text("Teach a lesson")).to_have_count(0)


def test_a_ready_question_is_in_each_readers_language(visit):
    coach = new_coach(visit)
    class_id, (card,) = class_with_a_lesson(coach, NAMES[:1])
    path = f"/classes/{class_id}"
    coach.go(f"{path}/teach")
    coach.page.get_by_role("button", name="Rook, bishop and queen").click()
    coach.press("Start the lesson")
    pupil, wall = arrive(visit, card, PHONE), coach.new_tab(f"{path}/projector?lang=fr")
    pupil.page.wait_for_url("**/lesson")
    pupil.go(f"{path}/lesson?lang=de")
    coach.press("Next chapter")
    pupil.sees_on("d4", "white rook")
    coach.press("Next chapter")
    coach.press("Ask the class")
    for reader, language in (pupil, "de"), (wall, "fr"):
        reader.sees(translated(language, "Take a pawn with the rook."))


def test_neither_a_lesson_nor_a_pairing_takes_a_pupil_from_a_clock_against_the_computer(visit):
    coach = new_coach(visit)
    class_id, cards = class_with_a_lesson(coach, NAMES)
    path = f"/classes/{class_id}"
    ada, bo, cy = (arrive(visit, card, PHONE) for card in cards)
    ada.open_game(side="w", black={"type": 2, "level": 0}, clock={"initial": 600, "increment": 0})
    ada.is_told("Your move")
    ada.tap("e2", "e4")
    expect(ada.page.locator(".move")).to_have_count(2)
    cy.open_game(side="w", black={"type": 2, "level": 0})
    cy.is_told("Your move")

    coach.post(f"{path}/teaching", {})
    for pupil in (bo, cy):
        pupil.sees("Watch the board")
    everyone = [card["userId"] for card in cards]
    assert coach.post(f"{path}/pairings", {"userIds": everyone})["unpaired"] == everyone[:1]
    ada.tap("g1", "f3")
    expect(ada.page.locator(".move")).to_have_count(4)
    ada.post(f"/games/{ada.game_id}/resign", {})
    ada.sees("Back to the lesson")


def test_only_a_new_game_takes_a_pupil_from_a_game_in_the_middle_of_a_lesson(visit):
    coach = new_coach(visit)
    class_id, cards = class_with_a_lesson(coach, NAMES[:2])
    path = f"/classes/{class_id}"
    ada, bo = (arrive(visit, card, PHONE) for card in cards)

    # A friend from outside the class, whom she invited herself.
    friend = visit()
    ada.open_game(side="w")
    friend.go(f"/game/{ada.game_id}")
    friend.press("Play as Black")
    ada.is_told("Your move")
    coach.go(f"{path}/teach")
    start_lesson(coach)
    bo.sees("Watch the board")
    ada.play("e2e4")
    friend.sees_moves("e4")
    friend.page.goto("about:blank")

    coach.press("Next move")
    bo.sees_on("e4", "white pawn")
    coach.press("More")
    coach.press("Pair the class")
    coach.choose("From a position")
    expect(coach.page.locator(".chosen-position")).to_contain_text("Black to move")
    coach.choose("Mini-game")
    coach.press("Start the games")
    for pupil in (ada, bo):
        pupil.sees("Be the first to get a pawn to the far side.")
    coach.post(f"{path}/teaching/call", {})
    bo.press("Resign")
    bo.press("Resign")
    ada.sees("Back to the lesson")
    ada.is_told("resigned.")
    coach.post(f"{path}/teaching/call", {})
    for pupil in (ada, bo):
        pupil.sees("Watch the board")
