"""The analysis board: variations, notes, the engine and the explorer."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import seat_friends, take_turns
from tests.browser.people import registered, unused_name
from tests.browser.visitor import PHONE


def tree_of(visitor):
    return visitor.page.locator(".move-tree .move")


def try_moves(visitor, moves):
    for move in moves.split():
        visitor.tap(move[:2], move[2:])
        visitor.sees_on(move[:2], None)
        expect(visitor.page.locator(f"[data-square={move[:2]}]")).to_have_accessible_name(re.compile("empty"))


def from_menu(visitor, item):
    visitor.press("More")
    visitor.press(item)


@pytest.mark.long
def test_variations_and_notes_are_made_kept_and_exported(visit, device):
    analyst = visit("/analysis", device)
    page = analyst.page
    try_moves(analyst, "e2e4 e7e5")
    analyst.press("Previous move")
    try_moves(analyst, "c7c5 g1f3")
    expect(tree_of(analyst)).to_have_text(["1.e4", "e5", "1…c5", "2.Nf3"])
    from_menu(analyst, "Promote this variation")
    expect(tree_of(analyst)).to_have_text(["1.e4", "c5", "1…e5", "2.Nf3"])

    analyst.press("Notes")
    analyst.fill({"Comment": "<b>Open</b> {it} up"})
    analyst.press("Good move")
    analyst.press("Draw in red")
    analyst.tap("d2", "d4")
    expect(page.locator(".engine-line .evaluation")).to_have_count(1 if device is PHONE else 3)
    analyst.inspect("analysis")

    page.get_by_role("button", name="1…e5").click()
    from_menu(analyst, "Delete from e5 on")
    expect(tree_of(analyst)).to_have_count(3)
    from_menu(analyst, "Undo the last change")
    expect(tree_of(analyst)).to_have_count(4)

    page.reload()
    from_menu(analyst, "Copy or download")
    with page.expect_download() as download:
        analyst.press("Download")
    assert (
        download.value.path().read_text()
        == "1. e4 c5 ( 1... e5 ) 2. Nf3 $1 { <b>Open</b> (it) up [%cal Rd2d4] } *\n"
    )


@pytest.mark.long
def test_a_position_is_set_up_and_saved_and_the_engine_s_line_played(visit):
    analyst = registered(visit, unused_name("setter"), "/analysis?fen=nonsense", PHONE)
    analyst.press("Open a fresh board")
    from_menu(analyst, "Set up a position")
    analyst.fill({"FEN": "8/8/8/8/8/8/8/K7 w - - 0 1"})
    analyst.sees("Black needs a king")
    analyst.fill({"FEN": " 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 30 "})
    analyst.inspect("analysis-setup")
    analyst.page.set_viewport_size({"width": PHONE.height, "height": PHONE.width})
    analyst.page.get_by_role("heading", name="Set up a position").scroll_into_view_if_needed()
    for part in (".setup .board", ".setup .palette"):
        expect(analyst.page.locator(part)).to_be_in_viewport(ratio=0.99)
    analyst.page.set_viewport_size({"width": PHONE.width, "height": PHONE.height})
    analyst.press("Analyse this position")
    analyst.press("Save")
    analyst.fill({"Name": "Back rank"})
    analyst.press("Save it")
    expect(analyst.page.locator(".study-head")).to_have_text("Back rank")
    analyst.press("30.Ra8#")
    analyst.sees_on("a8", "white rook")
    analyst.sees("Checkmate.")
    analyst.page.set_viewport_size({"width": 320, "height": 568})
    expect(analyst.page.locator("html")).to_have_js_property("scrollWidth", 320)
    analyst.press("Previous move")
    for pane in ("Notes", "Explorer"):
        analyst.press(pane)
        expect(analyst.page.locator("html")).to_have_js_property("scrollWidth", 320)
    label_starts_at = """(tool) => {
        const label = new Range();
        label.selectNode(tool.lastChild);
        return label.getBoundingClientRect().left;
    }"""
    assert analyst.page.locator(".tool", has_text="Explorer").evaluate(label_starts_at) >= 3

    analyst.page.set_viewport_size({"width": PHONE.width, "height": PHONE.height})
    from_menu(analyst, "Play from here")
    analyst.inspect("play-from-here")
    analyst.press("Start the game")
    analyst.page.wait_for_url("**/game/*")
    analyst.play("a1a8")
    analyst.is_told("You won")


def test_a_player_is_told_why_the_engine_is_off(visit):
    white, black = seat_friends(visit, {"initial": 600, "increment": 0})
    take_turns(white, black, "e2e4 e7e5")
    tab = white.new_tab("/analysis")
    tab.expects_console_error("status of 403")
    tab.sees("The engine is off while you are playing a person")
    tab.type_move("d4")
    expect(tree_of(tab)).to_have_text(["1.d4"])


def test_notes_on_a_played_game_are_saved_and_a_conflict_loses_none(visit):
    writer = registered(visit, unused_name("writer"))
    game_id = writer.create_game("e2e4 e7e5")
    writer.post(f"/games/{game_id}/resign", {"color": "b"})
    writer.go(f"/analysis?game={game_id}&ply=2")
    other_tab = writer.new_tab(writer.page.url)
    other_tab.expects_console_error("status of 409")

    try_moves(writer, "g1f3")
    writer.press("Save")
    writer.sees("Saved.")

    other_tab.page.get_by_role("button", name="1.e4").click()
    other_tab.press("Notes")
    other_tab.fill({"Comment": "Best by test"})
    try_moves(other_tab, "c7c5")
    other_tab.press("More")
    expect(other_tab.page.get_by_role("button", name="Promote this variation")).to_have_count(0)
    other_tab.inspect("analysis-menu")
    other_tab.press("Close")
    other_tab.press("Save")
    other_tab.inspect("analysis-conflict")
    other_tab.press("Keep the notes of both")
    other_tab.sees("Saved.")

    movetext = " ".join(writer.get(f"/library/games/{game_id}")["pgn"].partition("\n\n")[2].split())
    assert movetext.startswith("1. e4 { Best by test } 1... e5")
    writer.page.reload()
    expect(writer.page.locator(".move-tree [aria-current]")).to_have_text("2.Nf3")
    expect(tree_of(writer)).to_have_text(["1.e4", "1…e5", "1…c5", "2.Nf3"])
    expect(writer.page.get_by_role("button", name="Save")).to_be_disabled()

    writer.go(f"/analysis?game={game_id}&lang=de")
    expect(tree_of(writer)).to_have_text(["1.e4", "1…e5", "1…c5", "2.Sf3"])
    writer.go(f"/analysis?game={game_id}&lang=en-XA")
    expect(writer.page.locator(".move-tree .comment")).to_have_text(["Best by test", re.compile("^[^a-z]+$")])


def test_an_analysis_joins_the_library_and_the_explorer_counts_it(visit):
    name = unused_name("Flank")
    reader = registered(visit, unused_name("explorer"), "/analysis", PHONE)
    page = reader.page
    for moves, result in [("b4 e5", "1-0"), ("b4 d5", "0-1"), ("g4 d5", "1/2-1/2")]:
        reader.post("/library/games", {"pgn": f'[White "{name}"]\n[Black "Rival"]\n\n1. {moves} {result}'})
    try_moves(reader, "h2h4")
    reader.press("Save")
    reader.fill({"Name": "Edge pawns"})
    reader.press("Save it")
    expect(page.locator(".study-head")).to_have_text("Edge pawns")

    reader.press("Previous move")
    reader.press("Explorer")
    reader.choose("Mine")
    rows = page.get_by_role("list", name="Moves played").get_by_role("button")
    expect(rows.locator("strong")).to_have_text(["b4", "g4", "h4"])
    reader.inspect("explorer")
    reader.choose("A player")
    reader.fill({"Player": name})
    expect(rows.locator("strong")).to_have_text(["b4", "g4"])
    reader.select({"Colour": "As Black"})
    reader.sees("None of these games reached this position")
    reader.select({"Colour": "As White"})
    reader.press("b4 2 games. White won 1, 0 drawn, Black won 1")
    expect(rows.locator("strong")).to_have_text(["d5", "e5"])
    page.get_by_role("link", name=re.compile("Rival.*0\u20131")).click()
    expect(tree_of(reader)).to_have_text(["1.b4", "d5"])
    expect(page.locator(".move-tree [aria-current]")).to_have_text("1.b4")

    from_menu(reader, "Find games with similar pawns")
    expect(page.get_by_role("link", name=re.compile(name)).first).to_be_visible()
