"""Finding a game again, stepping through it and taking it away."""

import pytest
from playwright.sync_api import expect

FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"


def test_stepping_with_keys_and_buttons(visit):
    reader = visit()
    reader.open_game(FOOLS_MATE)
    reader.is_told("Black won")
    current = reader.page.locator(".move[aria-current]")

    for key, move in [("ArrowLeft", "g4"), ("ArrowLeft", "e5"), ("ArrowRight", "g4"), ("End", "Qh4#")]:
        reader.page.keyboard.press(key)
        expect(current).to_have_text(move)
    reader.page.keyboard.press("Home")
    reader.sees_on("f2", "white pawn")
    reader.press("Next move")
    reader.sees_on("f3", "white pawn")
    reader.page.get_by_role("button", name="g4: white").click()
    reader.sees_on("g4", "white pawn")
    reader.sees_on("d8", "black queen")


def test_looking_back_in_a_live_game_is_marked_and_moves_nothing(visit):
    pair = visit()
    pair.open_game("e2e4 e7e5")
    pair.press("Starting position")
    pair.is_told("Looking back")
    pair.tap("d2", "d4")
    pair.press("Back to the game")
    pair.play("g1f3")
    pair.sees_moves("e4 e5 Nf3")


def test_the_pgn_downloads(visit):
    reader = visit()
    reader.open_game(FOOLS_MATE)
    with reader.page.expect_download() as download:
        reader.press("Download PGN")
    assert download.value.suggested_filename.endswith(".pgn")
    assert "1. f3 e5 2. g4 Qh4#" in download.value.path().read_text()


@pytest.mark.long
def test_my_games_are_paged_and_filtered(visit, device):
    owner = visit("/games", device)
    owner.sees("No games yet")
    owner.inspect("my-games-empty")
    for _ in range(16):
        owner.create_game()
    owner.create_game("d2d4", side="w")
    finished = owner.create_game(FOOLS_MATE)
    owner.create_game(black={"type": 2, "opponent": "Robin"}, side="w", variant="chess960")
    cards = owner.page.locator(".game-card")

    owner.go("/games")
    expect(cards).to_have_count(18)
    expect(cards.first).to_contain_text("You vs Robin")
    owner.inspect("my-games")
    owner.press("Show older games")
    expect(cards).to_have_count(19)
    expect(owner.page.get_by_role("button", name="Show older games")).to_have_count(0)

    owner.choose("Finished")
    expect(cards).to_have_count(1)
    expect(cards).to_contain_text("Black won by checkmate")
    cards.click()
    assert owner.game_id == finished
    owner.page.go_back()
    expect(cards).to_have_count(1)

    owner.press("Rookhall home")
    expect(cards).to_have_count(6)
    cards.first.click()
    owner.is_told("Your move")


def test_wrong_addresses_say_so(visit):
    lost = visit("/no/such/page")
    lost.sees("No such page")
    lost.inspect("not-found")
    lost.expects_console_error("status of 40")
    for game_id in ("00000000-0000-4000-8000-000000000000", "cut-short"):
        lost.go(f"/game/{game_id}")
        lost.sees("No such game")
