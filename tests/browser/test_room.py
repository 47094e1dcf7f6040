"""A coach's look round the room, and the kinds of game that they can start."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.long

ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"


def class_in_session(visit, device):
    coach = new_coach(visit, device=device)
    path = f"/classes/{coach.post('/classes', {'name': '5b'})['classId']}"
    cards = coach.post(f"{path}/pupils", {"names": ["Zoë O'Neill", "Bo <b>Li</b>"]})["cards"]
    pupils = {card["realName"]: visit(f"/card#{card['code']}", PHONE) for card in cards}
    for pupil in pupils.values():
        pupil.sees("Pull up a chair")
    coach.go(path)
    coach.sees("2 of 2 here")
    return coach, pupils


def call_off(coach):
    coach.press("Call off all")
    coach.press("Call them off")
    expect(coach.page.get_by_role("button", name="Pause all")).to_have_count(0)


def test_a_coach_sees_who_is_stuck_and_then_pairs_from_a_chapter_and_for_a_mini_game(visit):
    coach, pupils = class_in_session(visit, DESKTOP)
    zoe, bo = pupils["Zoë O'Neill"], pupils["Bo <b>Li</b>"]
    coach.sees("Here, but not at a task or a game: Bo <b>Li</b> and Zoë O'Neill.")
    zoe.get("/course/levels/rook-1")
    for _ in range(3):
        turn = bo.post("/puzzles/next", {})
        bo.post(f"/puzzles/turns/{turn['turnId']}/reveal", {})
    coach.sees("May need help: Bo <b>Li</b>.")
    coach.inspect("room")
    coach.page.locator(".preview", has_text="Zoë").click()
    zoe.post("/course/levels/rook-1/answer", {"move": "d2d7"})
    expect(coach.page.get_by_role("dialog")).to_contain_text("The rook · Solved")
    coach.inspect("room-pupil")
    coach.press("Close")

    lesson_id = coach.post("/lessons", {"name": "Endings"})["lessonId"]
    coach.post(f"/lessons/{lesson_id}/chapters", {"name": "King and pawn", "fen": ENDING})
    coach.press("Pair the class")
    coach.choose("From a position")
    coach.press("From a lesson")
    coach.select({"Lesson": "Endings"})
    coach.press("King and pawn")
    coach.inspect("pair-from-a-position")
    coach.press("Start the games")
    zoe.page.wait_for_url(re.compile("/game/"))
    assert zoe.stored_game()["initialFen"] == ENDING
    expect(coach.page.get_by_role("heading", name="Working alone")).to_have_count(0)
    call_off(coach)

    coach.press("Pair the class")
    coach.choose("Mini-game")
    coach.choose("Pawn wars")
    coach.inspect("pair-a-mini-game")
    coach.press("Start the games")
    bo.sees("Be the first to get a pawn to the far side.")
    coach.press("Pause all")
    coach.sees("1 game paused")
    expect(coach.page.locator(".preview[href^='/minigame']")).to_contain_text("Paused")


def test_a_simul_goes_to_the_board_that_has_waited_longest_even_after_a_reload(visit):
    coach, pupils = class_in_session(visit, PHONE)
    coach.press("Pair the class")
    coach.choose("Simul")
    coach.select({"You do without": "The queen"})
    coach.inspect("pair-a-simul")
    coach.press("Start the games")
    for pupil in pupils.values():
        pupil.is_told("Waiting for")
    boards = {pupil.game_id: pupil for pupil in pupils.values()}
    first_id, second_id = coach.get(f"/games/{next(iter(boards))}/simul")["waiting"]

    def is_at(game_id, words):
        coach.page.wait_for_url(re.compile(game_id))
        coach.is_told(words)

    is_at(first_id, "2 boards are waiting")
    coach.play("e2e4")
    is_at(second_id, "1 board is waiting")
    coach.inspect("simul")
    coach.play("d2d4")
    coach.is_told("No board is waiting")
    coach.page.reload()
    is_at(second_id, "No board is waiting")
    boards[first_id].play("e7e5")
    is_at(first_id, "Your move")
    coach.sees_moves("e4 e5")

    boards[second_id].post(f"/games/{second_id}/resign", {})
    coach.is_told("You 1, the class 0")
    coach.press("All boards")
    coach.sees("Your simul is on.")
    expect(coach.page.locator(".preview")).to_have_count(2)
    coach.inspect("simul-boards")
    coach.press("Next board")
    coach.post(f"/games/{first_id}/resign", {})
    is_at(first_id, "The simul is over: you 1, the class 1.")
