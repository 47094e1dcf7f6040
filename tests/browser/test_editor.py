from playwright.sync_api import expect


def open_editor(visit, **where):
    person = visit("/new?mode=together", **where)
    person.choose("Set up")
    expect(person.page.get_by_role("button", name="Clear")).to_be_visible()
    return person


def put(person, piece, square):
    person.press(f"Place a {piece}")
    person.tap(square)


def test_an_impossible_position_is_explained_until_it_is_mended(visit, device):
    person = open_editor(visit, device=device)
    start = person.page.get_by_role("button", name="Start the game")
    problem = person.page.get_by_role("alert")

    person.press("Clear")
    expect(problem).to_have_text("White needs a king.")
    expect(start).to_be_disabled()
    put(person, "white king", "e1")
    put(person, "black king", "e8")
    expect(problem).to_contain_text("Neither side has enough pieces")
    put(person, "white pawn", "a8")
    expect(problem).to_have_text("Pawns cannot stand on the first or last rank.")
    person.press("Remove pieces")
    person.tap("a8")
    put(person, "white rook", "e4")
    expect(problem).to_have_text("Black is in check, so it cannot be White's turn.")
    person.inspect("editor")
    person.choose("Black")

    start.click()
    person.is_told("Black to move Check!")
    assert person.stored_game()["initialFen"] == "4k3/8/8/8/4R3/8/8/4K3 b - - 0 1"


def test_pieces_are_dragged_and_castling_follows_them(visit):
    person = open_editor(visit)
    person.drag("h1", "h4")
    expect(person.page.get_by_label("White kingside")).to_be_disabled()
    person.page.get_by_label("Black queenside").uncheck()

    person.page.get_by_role("button", name="Place a black knight").hover()
    person.page.mouse.down()
    person.page.mouse.move(*person.centre_of("a7"), steps=3)
    person.page.mouse.up()
    expect(person.page.get_by_role("button", name="a7, black knight")).to_be_attached()

    person.press("Start the game")
    assert person.stored_game()["initialFen"] == "rnbqkbnr/nppppppp/8/8/7R/8/PPPPPPPP/RNBQKBN1 w Qk - 0 1"
