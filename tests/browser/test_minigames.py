"""Two pupils play a mini-game."""

import pytest
from playwright.sync_api import expect

from tests.browser.interception import lose_the_answer
from tests.browser.people import new_coach
from tests.browser.visitor import DESKTOP, PHONE


def play(player, move):
    player.is_told("Your move")
    player.tap(move[:2], move[2:])
    expect(player.status).not_to_contain_text("Your move")


@pytest.mark.long
def test_a_pawn_gets_across_through_a_lost_answer_an_outage_and_a_pause(visit):
    coach = new_coach(visit)
    path = f"/classes/{coach.post('/classes', {'name': '5b'})['classId']}"
    cards = coach.post(f"{path}/pupils", {"names": ["Zoë O'Neill", "Bo <b>Li</b>"]})["cards"]
    pupils = {
        card["userId"]: visit(f"/card#{card['code']}", device)
        for card, device in zip(cards, (PHONE, DESKTOP), strict=True)
    }
    for pupil in pupils.values():
        pupil.sees("Pull up a chair")
    (game_id,) = coach.post(f"{path}/minigames", {"kind": "rook", "userIds": list(pupils)})["miniGameIds"]
    shown = coach.get(f"/minigames/{game_id}")
    white, black = pupils[shown["state"]["whiteId"]], pupils[shown["state"]["blackId"]]

    white.sees("Get one pawn to the far side.")
    black.sees("Capture all the pawns before one gets across.")
    black.is_told(f"Waiting for {shown['white']}")
    white.inspect("mini-game")
    white.expects_outage()
    white.page.route("**/moves", lose_the_answer, times=1)
    play(white, "a2a4")
    play(black, "h8h7")
    white.sees_on("h7", "black rook")

    black.expects_outage()
    black.page.context.set_offline(True)
    play(white, "a4a5")
    black.sees("The board may be out of date")
    black.page.context.set_offline(False)
    black.is_told("Your move")
    black.page.context.set_offline(True)
    play(black, "h7h8")
    black.sees("your move will be sent")
    black.page.context.set_offline(False)
    white.sees_on("h8", "black rook")

    coach.post(f"{path}/pause", {})
    white.is_told("Paused by the coach")
    white.go("/")
    white.sees("Pull up a chair")
    coach.post(f"{path}/resume", {})
    coach.go(f"/minigame/{game_id}")
    coach.sees("You are watching.")
    for turn, move in enumerate(["a5a6", "h8h7", "a6a7", "h7h8", "a7a8"]):
        play(black if turn % 2 else white, move)

    white.is_told("Your pawn got to the far side.")
    black.is_told(f"{shown['white']} got a pawn to the far side.")
    coach.is_told("White won")
    for player in (white, black):
        expect(player.page.get_by_role("alert")).to_have_count(0)
        player.inspect("mini-game-over")

    coach.post(f"{path}/minigames", {"kind": "pawnWars", "userIds": list(pupils)})
    black.is_told("Your move")
    black.inspect("pawn-wars")
    black.press("Resign")
    black.press("Resign")
    white.is_told(f"{shown['black']} resigned.")
