"""The review page, with real Stockfish."""

import random
import re

import chess
import pytest
from playwright.sync_api import expect

from tests.browser.people import PASSWORD
from tests.browser.visitor import PHONE
from tests.support.server_process import ServerProcess

# Black takes the queen and is mated, where 5...dxe5 would have lost only a pawn.
LEGALS_MATE = "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5"
BLUNDER = 10


@pytest.fixture(scope="module")
def quick_server(tmp_path_factory):
    with ServerProcess(
        tmp_path_factory.mktemp("data"), "--rate-limit", "0", "--review-nodes", "12000"
    ) as process:
        yield process


@pytest.mark.long
def test_a_finished_game_is_reviewed_and_its_mistakes_retried(visit, quick_server, device):
    reader = visit(device=device, on=quick_server)
    page, verdict = reader.page, reader.page.get_by_role("region", name="This move")
    reader.open_game(LEGALS_MATE, clock={"initial": 600, "increment": 5})
    reader.press("Review")
    reader.press("Whole game")
    expect(page.locator(".scoreboard .figure")).to_have_text([re.compile(r"\d+%")] * 2)
    reader.sees("Philidor")

    graph = page.get_by_role("slider", name="Win chance")
    across = graph.bounding_box()["width"] * (BLUNDER + 0.5) / (len(LEGALS_MATE.split()) + 1)
    graph.click(position={"x": across, "y": 20})
    reader.sees_on("d1", "black bishop")
    expect(verdict).to_contain_text("5…Bxd1 is a blunder")
    expect(verdict).to_contain_text("mate in 2")
    expect(verdict).to_contain_text("Took")
    expect(page.locator(".move.blunder[aria-current]")).to_have_text("Bxd1??")
    expect(page.locator(".cg-shapes line")).to_have_count(2)
    reader.inspect("review")
    page.reload()
    expect(verdict).to_contain_text("5…Bxd1 is a blunder")

    reader.press("5…dxe5")
    reader.sees_on("e5", "black pawn")
    reader.sees_on("d1", "white queen")
    reader.press("Back to the game")
    reader.sees_on("d1", "black bishop")

    reader.press("Flip")
    reader.press("Retry Black's mistakes")
    reader.is_told("Find a better move for Black")
    while "Bxd1" not in reader.status.inner_text():
        reader.press("Show me")
        reader.press("Next")
    reader.tap("a7", "a6")
    reader.is_told("Not a6")
    reader.inspect("retry")
    reader.press("Try again")
    reader.sees_on("a7", "black pawn")
    reader.drag("d6", "e5")
    reader.is_told("Yes! dxe5")
    reader.press("Finish")
    page.reload()
    reader.is_told("You found 1 of")
    reader.press("Back to the review")
    expect(verdict).to_contain_text("5…Bxd1")

    reader.press("Analyse")
    expect(page.locator(".move-tree [aria-current]")).to_have_text("Bxd1")
    expect(page.locator(".evaluation").first).to_have_text("+M2")
    reader.press("Next move")
    page.go_back()
    expect(verdict).to_contain_text("5…Bxd1")
    page.go_forward()
    expect(page.locator(".move-tree [aria-current]")).to_contain_text("Bxf7+")


def test_a_beginners_review_opens_on_its_moments_until_they_choose_the_whole_game(visit, quick_server):
    child = visit(device=PHONE, on=quick_server)
    page, moment = child.page, child.page.get_by_role("region", name="This move")
    child.open_game("f2f3 e7e5 g2g4 d8h4")
    child.press("Review")
    expect(moment).to_contain_text("Well played: 2…Qh4#")
    expect(page.locator(".win-graph")).to_have_count(0)
    child.inspect("moment-praise")

    page.get_by_role("navigation", name="Key moments").get_by_role("button").last.click()
    expect(moment).to_contain_text("Allows mate in 1 with Qh4#.")
    page.reload()
    child.sees_on("g4", "white pawn")
    expect(page.locator(".cg-shapes line")).to_have_count(1)
    child.inspect("moment-blunder")
    child.press("Show a better move")
    child.sees_on("g2", "white pawn")
    child.sees("The green arrow shows a better move.")
    expect(page.locator(".cg-shapes line")).to_have_count(2)
    child.inspect("moment-better")

    child.press("Whole game")
    page.go_back()
    child.press("Review")
    expect(page.locator(".win-graph")).to_be_visible()
    child.press("More")
    child.press("Key moments")
    expect(moment).to_contain_text("Well played")


def long_game(plies):
    dice, board = random.Random(1), chess.Board()
    while board.ply() < plies:
        board.push(dice.choice([move for move in board.legal_moves if not board.gives_check(move)]))
    return f"{chess.Board().variation_san(board.move_stack)} 1/2-1/2"


def test_a_long_review_fills_in_as_it_goes_and_can_be_cancelled(visit, own_server):
    reader = visit(device=PHONE, on=own_server("--review-nodes", "60000"))
    reader.post("/auth/register", {"username": "importer", "password": PASSWORD})
    game_id = reader.post("/library/games", {"pgn": long_game(400)})["gameId"]
    reader.go(f"/review/{game_id}")
    reader.press("Whole game")
    reader.sees("Reviewing…")
    expect(reader.page.locator(".win-graph polygon")).to_be_visible()
    reader.inspect("review-running")
    reader.expects_console_error("status of 404")
    reader.press("Cancel")
    reader.sees("This game is not reviewed")
    reader.press("Review it")
    expect(reader.page.get_by_role("progressbar")).to_be_visible()


def test_a_running_game_and_a_missing_one_have_no_review(visit, quick_server):
    reader = visit(on=quick_server)
    reader.expects_console_error("status of 404")
    reader.expects_console_error("status of 409")
    reader.go(f"/review/{reader.create_game('e2e4')}")
    reader.sees("A game can be reviewed once it is over")
    reader.go("/review/00000000-0000-4000-8000-000000000000")
    reader.sees("No such game")


def test_a_hint_names_the_piece_and_then_the_move(visit, quick_server):
    player = visit(device=PHONE, on=quick_server)
    player.open_game(
        black={"type": 2, "opponent": "Chick"}, side="w", fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
    )
    player.press("Hint")
    player.sees("does not count for your practice rating")
    player.press("Show the hint")
    player.is_told("move the rook on a1")
    player.press("Hint")
    player.is_told("play Ra8#")
    player.inspect("hint")
    player.play("a1a8")
    player.is_told("You won")
    player.go("/games")
    player.press("Review: You vs Chick")
    player.sees("Checkmate! The king has no way out.")
    player.press("Whole game")
    player.sees("White won")
    player.press("More")
    player.press("Play from here")
    player.press("Start the game")
    player.page.wait_for_url("**/game/*")
    player.play("a1a8")
    player.is_told("You won")
