"""Endgames against the computer."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_a_guest_stalemates_takes_it_back_and_goes_on_to_queen_a_pawn(visit):
    guest = visit("/learn/endgames/queen-finish", PHONE)
    guest.sees("always leave it a square")
    guest.inspect("endgame-method")
    guest.press("Let me try")
    guest.press("Type")
    guest.type_move("Qb6")
    guest.sees("Stalemate!")
    guest.inspect("endgame-failed")
    guest.press("Take back")
    guest.sees_on("c5", "white queen")

    guest.go("/learn/endgames/outrun")
    guest.press("Let me try")
    guest.press("Type")
    for number, move in enumerate(["a4", "a5", "a6", "a7", "a8=Q"], 1):
        guest.sees(f"Move {number} of 10")
        guest.type_move(move)
    guest.sees("Your pawn has got through")
    guest.press("Stop for now")
    expect(guest.page.get_by_role("img", name="Solved")).to_have_count(1)
    guest.inspect("endgames")
