"""Moving the pieces, in games for two on one device."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def test_hot_seat_by_tap_and_drag(visit, device):
    pair = visit("/new", device)
    pair.choose("Together")
    pair.press("Start the game")
    pair.is_told("White to move")
    pair.tap("g1")
    expect(pair.page.locator("square.move-dest:visible")).to_have_count(2)
    pair.tap("f3")
    pair.is_told("Black to move")
    pair.drag("d7", "d4")
    pair.drag("d7", "d5")
    pair.sees_moves("Nf3 d5")
    expect(pair.page.locator("square.last-move:visible")).to_have_count(2)
    expect(pair.page.locator("main [aria-live]")).to_have_text("Black pawn to d5.")

    pair.press("Undo")
    pair.sees_moves("Nf3")
    pair.play("c7c5")
    pair.sees_moves("Nf3 c5")
    pair.press("Draw")
    pair.press("We agree")
    pair.is_told("Both sides agreed")


def test_the_game_page_fits_without_scrolling(visit, device):
    pair = visit(device=device)
    pair.open_game("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 f3g5 d7d5 e4d5 f6d5 g5f7 e8f7 d1f3")
    pair.is_told("Check!")
    pair.inspect("game")
    assert pair.page.evaluate("document.documentElement.scrollHeight") <= device.height
    assert pair.page.locator("cg-board").bounding_box()["width"] >= 360
    expect(pair.page.get_by_role("button", name="Resign")).to_be_in_viewport(ratio=1)
    for move in ("Kxf7", "Qf3+"):
        expect(pair.page.get_by_role("button", name=move)).to_be_in_viewport(ratio=0.9)

    assert pair.centre_of("a1") < pair.centre_of("h8")
    pair.press("Flip")
    assert pair.centre_of("a1") > pair.centre_of("h8")
    pair.play("f7e6")


def test_a_double_tap_on_resign_ends_no_game(visit):
    player = visit(device=PHONE)
    player.open_game(black={"type": 2, "opponent": "Chick"}, side="w")
    box = player.page.get_by_role("button", name="Resign").bounding_box()
    for dialogs in (1, 0):
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 10)
        expect(player.page.get_by_role("dialog")).to_have_count(dialogs)
    player.play("e2e4")


def test_promotion_asks_which_piece_and_can_be_taken_back(visit, device):
    pair = visit(device=device)
    pair.open_game(fen="7k/1P6/8/8/8/8/6p1/K7 w - - 0 1")
    pair.tap("b7", "b8")
    expect(pair.page.get_by_role("dialog", name="Promote")).to_be_visible()
    pair.inspect("promotion")
    pair.tap("f4")
    pair.sees_on("b7", "white pawn")

    pair.tap("b7", "b8")
    pair.press("knight")
    pair.sees_on("b8", "white knight")
    pair.drag("g2", "g1")
    pair.press("queen")
    pair.sees_moves("b8=N g1=Q+")


def test_castling_and_en_passant(visit):
    pair = visit()
    pair.open_game(fen="r3k3/3p4/8/4P3/8/8/8/4K2R w Kq - 0 1")
    for move in ("e1g1", "d7d5", "e5d6", "e8a8"):
        pair.play(move)
    pair.sees_moves("O-O d5 exd6 O-O-O")
    for square, piece in {"f1": "white rook", "d5": None, "c8": "black king", "d8": "black rook"}.items():
        pair.sees_on(square, piece)


def test_chess960_starts_shuffled_and_castles_king_onto_rook(visit):
    pair = visit("/new?mode=together", PHONE)
    pair.choose("Chess960")
    pair.press("Start the game")
    assert pair.stored_game()["variant"] == "chess960"

    pair.open_game(variant="chess960", fen="1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w KQkq - 0 1")
    pair.play("f1g1")
    pair.play("f8b8")
    pair.sees_moves("O-O O-O-O")
    pair.sees_on("g1", "white king")
    pair.sees_on("f1", "white rook")
    expect(pair.page.get_by_role("button", name="Undo")).to_be_enabled()
    assert pair.stored_game()["moves"] == ["f1g1", "f8b8"]


def test_typed_moves(visit, device):
    pair = visit(device=device)
    pair.open_game()
    pair.press("More")
    pair.press("Type my moves")
    expect(pair.page.get_by_label("Type a move")).to_be_focused()
    for text in ("e4", "E7-E5", "nf3", "b8c6", "bc4", "Bc5", "0-0"):
        pair.type_move(text)
    pair.sees_moves("e4 e5 Nf3 Nc6 Bc4 Bc5 O-O")

    pair.type_move("O-O")
    expect(pair.page.get_by_role("alert")).to_have_text("You cannot castle yet: a piece is in the way.")
    expect(pair.page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    pair.inspect("typed-move")


def test_the_board_works_by_keyboard_alone(visit):
    pair = visit()
    pair.open_game()
    pair.page.get_by_role("button", name="Not you?").focus()
    pair.page.keyboard.press("Tab")
    expect(pair.page.get_by_role("button", name="e2, white pawn")).to_be_focused()
    pair.page.keyboard.press("Enter")
    expect(pair.page.get_by_role("button", pressed=True)).to_be_focused()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        pair.page.keyboard.press(key)
    pair.sees_moves("e4")
    expect(pair.page.get_by_role("button", name="e4, white pawn")).to_be_focused()


def test_moves_make_a_sound_until_muted(visit):
    pair = visit()
    pair.open_game()
    pair.page.evaluate("""() => {
        window.tones = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) { window.tones += 1; start.call(this, when); };
    }""")
    pair.play("e2e4")
    tones = pair.page.evaluate("tones")
    assert tones > 0
    pair.press("Mute")
    pair.play("e7e5")
    assert pair.page.evaluate("tones") == tones

    pair.page.reload()
    expect(pair.page.get_by_role("button", name="Unmute")).to_be_visible()


@pytest.mark.parametrize(
    ("fen", "move", "words"),
    [
        ("7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "g5g6", "Stalemate"),
        ("7k/8/8/8/8/8/1p6/K7 w - - 0 1", "a1b2", "Too few pieces"),
    ],
)
def test_a_draw_is_explained(visit, fen, move, words):
    pair = visit(device=PHONE)
    pair.open_game(fen=fen)
    pair.play(move)
    pair.is_told(f"Draw {words}")
    assert pair.page.evaluate("document.documentElement.scrollHeight") <= PHONE.height
