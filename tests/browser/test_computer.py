"""Games against real Stockfish."""

import re

import chess
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

CHICK = {"type": 2, "opponent": "Chick"}


def rashest_move(board):
    """Open a door for the king, then march it up the board."""

    def rashness(move):
        is_king = move.from_square == board.king(chess.WHITE)
        return not move.promotion, is_king, move.uci() == "f2f3", chess.square_rank(move.to_square)

    return max(board.legal_moves, key=rashness)


def test_a_game_against_stockfish_to_its_end(visit):
    player = visit("/new", PHONE)
    player.choose("Stockfish, at a level I choose")
    player.page.get_by_role("slider").fill("20")
    player.press("Start the game")

    while True:
        player.is_told(re.compile("Your move|You lost"))
        game = player.stored_game()
        if game["state"] != "ongoing":
            break
        player.sees_moves(" ".join(game["san"]))
        player.play(rashest_move(chess.Board(game["fen"])).uci())

    assert game["players"]["black"]["level"] == 20
    assert chess.Board(game["fen"]).is_checkmate()
    player.is_told(re.compile("You lost Stockfish.* gave checkmate"))

    lost_game = player.page.url
    expect(player.page.get_by_role("button", name="Undo")).to_have_count(0)
    player.press("Play on")
    player.sees(f"after {len(game['san']) // 2 - 1}…{game['san'][-3]}")
    player.press("Start a new game")
    player.is_told("Your move")
    board = chess.Board()
    for move in game["moves"][:-2]:
        board.push_uci(move)
    assert player.stored_game()["initialFen"] == board.fen()
    player.go(lost_game)
    player.is_told("You lost")

    player.press("Rematch")
    player.is_told("Your move")
    expect(player.page.locator(".move")).to_have_count(1)


def test_a_first_visitor_is_playing_within_two_taps(visit, device):
    player = visit("/", device)
    player.inspect("home")
    player.page.get_by_role("link", name="Play the computer").click()
    expect(player.page.get_by_role("button", name="Start the game")).to_be_in_viewport(ratio=1)
    player.inspect("new-game")
    player.press("Start the game")
    player.is_told("Your move")
    expect(player.page.get_by_role("region", name="Black")).to_contain_text("Chick")


def test_undo_returns_to_my_turn_and_an_early_draw_is_declined(visit):
    player = visit(device=PHONE)
    player.open_game(black=CHICK, side="w")
    player.play("e2e4")
    expect(player.page.locator(".move")).to_have_count(2)
    player.press("Draw")
    player.press("Offer a draw")
    player.sees("declined the draw")

    player.press("Undo")
    player.sees("No moves yet")
    player.sees_on("e2", "white pawn")
    assert player.stored_game()["moves"] == []


def test_a_side_passes_to_the_computer_and_back(visit):
    player = visit()
    player.open_game("e2e4")
    player.press("More")
    player.inspect("more")
    player.press("Change players")
    player.page.get_by_role("combobox", name="Black").select_option("Wren")
    player.inspect("change-players")
    player.press("Play on")
    expect(player.page.locator(".move")).to_have_count(2)

    player.press("More")
    player.press("Change players")
    player.page.get_by_role("combobox", name="Black").select_option("Me")
    player.press("Play on")
    player.is_told("White to move")
    player.play("a2a3")
    player.is_told("Black to move")


def test_two_computers_play_until_stopped(visit):
    watcher = visit("/new", PHONE)
    watcher.choose("Watch")
    watcher.inspect("new-game-watch")
    watcher.press("Start the game")
    expect(watcher.page.locator(".move").nth(1)).to_be_attached()
    watcher.press("Stop")
    watcher.press("Black resigns")
    watcher.is_told("White won")


def test_a_stuck_computer_is_asked_again(visit, own_server, tmp_path):
    fault = tmp_path / "fault"
    engine = tmp_path / "engine"
    engine.write_text(f'#!/bin/sh\nPATH="$PATH:/usr/games"\n[ -e "{fault}" ] || exec stockfish\n')
    engine.chmod(0o755)
    fault.touch()
    player = visit(device=PHONE, on=own_server("--engine", engine))
    player.open_game(white=CHICK, side="b")
    player.is_told("The computer got stuck")
    player.inspect("stuck")

    fault.unlink()
    player.press("Try again")
    player.is_told("Your move")


def test_without_an_engine_people_can_still_play(visit):
    person = visit()
    info = person.get("/server")
    person.page.route("**/api/server", lambda route: route.fulfill(json=info | {"engine": False}))
    person.go("/new?mode=computer")
    person.sees("Computer games need Stockfish")
    expect(person.page.get_by_role("radio", name="Computer")).to_be_disabled()
    expect(person.page.get_by_role("radio", name="Friend")).to_be_checked()
