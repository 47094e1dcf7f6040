import pytest
from playwright.sync_api import expect

from tests.browser.people import PASSWORD, new_coach, registered, unused_name
from tests.browser.visitor import PHONE
from tests.support.fake_time import zone_where_it_is_noon
from tests.support.features.training import BACK_RANK, SCHOLARS_MATE, TWO_ROOKS
from tests.support.server_process import forked_after

DAY_NS = 24 * 3600 * 10**9
LINES = (
    b"1. e4 e5 (1... c5 2. Nf3 d6 (2... Nc6 3. Bb5) 3. d4) (1... e6 2. d4) 2. Nf3 Nc6 3. Bb5 (3. Bc4) a6 *"
)
# A refutation is soon taken back, so a slow test could miss it.
NOTE_WHAT_THE_BOARD_SAYS = """() => {
    const region = document.querySelector(".board > [aria-live]");
    window.boardSaid = [];
    const watch = new MutationObserver(() => boardSaid.push(region.textContent));
    watch.observe(region, { subtree: true, childList: true, characterData: true });
}"""


def a_server_whose_days_pass(own_server, days):
    """Its wall clock is ahead by as many days as that file says."""
    days.write_text("0")
    preparation = f"""
import os, time
time.tzset()
calendar, real_time_ns = open({str(days)!r}), time.time_ns
time.time_ns = lambda: real_time_ns() + {DAY_NS} * int(os.pread(calendar.fileno(), 1, 0) or 0)"""
    zone = {"TZ": zone_where_it_is_noon()}
    return own_server("--review-nodes", "20000", program=forked_after(preparation), env=zone)


def is_told(player, words):
    expect(player.page.locator(".task-words")).to_contain_text(words)


@pytest.mark.long
def test_from_a_blunder_through_the_review_to_solving_its_card_on_a_later_day(visit, own_server, tmp_path):
    server = a_server_whose_days_pass(own_server, tmp_path / "days")
    child = visit("/learn/drills", PHONE, on=server)
    child.sees("Press Review after a game")
    rival = visit(on=server)
    game_id = rival.create_game(side="w")
    child.go(f"/game/{game_id}")
    child.press("Play as Black")
    for ply, move in enumerate(SCHOLARS_MATE):
        if ply % 2:
            child.is_told("Your move")
            child.play(move)
            while len(rival.get(f"/games/{game_id}")["moves"]) <= ply:
                rival.page.wait_for_timeout(20)
        else:
            rival.post(f"/games/{game_id}/moves", {"move": move, "ply": ply + 1})

    child.press("Review")
    child.press("Drill this game's cards")
    is_told(child, "You played Nf6 here. Find a better move.")
    child.inspect("drill")
    child.tap("a7", "a6")
    is_told(child, "a6 allows mate in 1 with Qxf7#.")
    child.sees_on("a7", "black pawn")
    child.page.reload()
    child.press("Hint")
    is_told(child, "Move your")
    child.press("Show me")
    child.press("See the game")
    child.page.go_back()
    is_told(child, "Remember this one")
    child.press("Next")
    child.tap("g7", "g6")
    child.press("Finish")
    child.page.reload()
    child.sees("You got 0 of 1 right first time.")
    child.sees("Keep practising")
    child.press("Back to the review")
    (card,) = child.get("/training/cards")["cards"]
    assert card["state"] == "new"

    (tmp_path / "days").write_text("1")
    child.go("/learn")
    child.press("I know the moves already")
    expect(child.page.get_by_role("region", name="Your next step")).to_contain_text("1 card for today")
    child.inspect("learn")
    child.press("Start")
    is_told(child, "Black to move")
    child.tap("g7", "g6")
    is_told(child, "It comes back in 2 days.")
    expect(child.page.get_by_role("button", name="Finish")).to_be_in_viewport(ratio=1)
    child.inspect("drill-solved")
    child.press("Finish")
    child.sees("You are done for today. That makes 2 days in a row.")
    child.inspect("drill-end")

    (tmp_path / "days").write_text("3")
    child.go("/learn/drill")
    child.tap("g7", "g6")
    child.press("Finish")
    child.press("Back to Learn")
    child.page.get_by_role("link", name="Drills").click()
    child.sees("100%, 1 of 1")
    child.inspect("learn-done")
    child.go("/learn/log")
    child.inspect("drill-log")
    child.go("/learn/cards")
    child.press("This card")
    child.press("Pause it until I say")
    expect(child.page.locator(".learn-grid li")).to_contain_text("Paused")
    child.inspect("drill-cards")
    child.post("/auth/register", {"username": "mia", "password": PASSWORD, "keepGames": True})
    child.go("/learn/insights")
    child.sees("1 of 1 game reviewed.")
    child.inspect("insights")
    child.page.get_by_role("link", name="Allowed checkmate").click()
    child.sees("3... Nf6??")
    child.inspect("insight-games")


def test_a_repertoire_is_imported_edited_and_coached(visit):
    player = registered(visit, unused_name("opener"), "/learn/repertoire")
    player.page.get_by_role("button", name="Import").first.click()
    file = {"name": "white.pgn", "mimeType": "text/plain", "buffer": LINES}
    player.page.get_by_label("Choose a PGN file").set_input_files(file)
    player.sees("Added 15 moves from 1 game.")
    player.press("Done")
    player.sees("Your move in 7 positions")
    player.inspect("repertoires")
    player.press("Open White's moves")
    player.sees("1… c5")
    player.inspect("repertoire")
    player.page.get_by_role("button", name="1… e6").click()
    player.sees("French Defense")
    player.tap("d2", "d3")
    player.press("Make this my move")
    player.sees("That is your move now.")
    player.page.get_by_role("tab", name="Changes").click()
    player.sees("Chose 2. d3 after 1. e4 e6.")
    player.page.get_by_role("button", name="Undo").first.click()
    expect(player.page.get_by_role("button", name="Redo")).to_be_visible()

    player.open_game(side="w", black={"type": 2, "level": 0}, clock={"initial": 300})
    player.is_told("Your move")
    player.play("a2a3")
    player.is_told("Your move here is e4, not a3.")
    player.inspect("coach")
    player.page.reload()
    player.is_told("Your move here is e4, not a3.")
    assert player.stored_game()["moves"] == []
    player.press("Switch")
    expect(player.page.locator(".move")).to_have_count(2)
    assert player.stored_game()["moves"][0] == "e2e4"


@pytest.mark.long
def test_homework_is_set_solved_and_seen(visit):
    coach = new_coach(visit)
    class_id = coach.post("/classes", {"name": "Year 5"})["classId"]
    cards = coach.post(f"/classes/{class_id}/pupils", {"names": ["Ada Lane", "Ben Okoro"]})["cards"]
    coach.go(f"/analysis?fen={BACK_RANK}")
    coach.press("More")
    coach.press("Make a card")
    coach.press("Make the card")
    coach.sees("The card is in your drills")
    coach.press("More")
    coach.press("Set as homework")
    coach.fill({"Title": "Back rank"})
    coach.inspect("set-homework")
    coach.press("Add the position")
    coach.sees("Added to Back rank.")

    pupil = visit(device=PHONE)
    pupil.post("/auth/card", {"code": cards[0]["code"]})
    pupil.go("/")
    expect(pupil.page.get_by_role("link", name="Do it now")).to_be_in_viewport(ratio=1)
    pupil.inspect("home-pupil")
    pupil.press("Do it now")
    is_told(pupil, "Checkmate in 1 move.")
    pupil.press("Skip")
    pupil.sees("You have 1 position left to do")
    pupil.press("Try again now")
    pupil.tap("a1", "a7")
    is_told(pupil, "Not quite")
    pupil.page.reload()
    is_told(pupil, "White to move")
    pupil.tap("a1", "a8")
    pupil.press("Finish")
    pupil.sees("You got 0 of 1 right first time.")

    coach.go("/learn/homework")
    coach.page.get_by_role("link", name="Back rank").click()
    ada = coach.page.get_by_role("row", name="Ada Lane")
    expect(ada.get_by_role("img", name="Solved with a hint or after a miss")).to_be_visible()
    coach.page.get_by_text("1 wrong move").click()
    coach.sees("Ada Lane: Ra7")
    coach.press("Add")
    coach.press("Set up a position")
    coach.press("Use this position")
    coach.select({"White's answer": "e4"})
    coach.page.get_by_label("Accept any good move").check()
    coach.press("Add the position")
    coach.sees("Answer: e4, or any good move")
    coach.press("Add")
    coach.press("Add from a PGN file")
    pgn = f'[FEN "{TWO_ROOKS}"]\n\n1. Re8+ Rxe8 2. Rxe8# *'
    file = {"name": "mates.pgn", "mimeType": "text/plain", "buffer": pgn.encode()}
    coach.page.get_by_label("Choose a PGN file").set_input_files(file)
    coach.sees("Answer: Re8+ Rxe8 Rxe8#")
    coach.inspect("homework-results")

    pupil.go("/")
    pupil.press("Do it now")
    pupil.press("Skip")
    is_told(pupil, "Checkmate in 2 moves.")
    pupil.tap("e2", "e8")
    is_told(pupil, "Keep going")
    pupil.sees_on("e8", "black rook")
    pupil.page.reload()
    pupil.sees_on("e8", "black rook")
    is_told(pupil, "Checkmate in 1 move.")
    pupil.page.evaluate(NOTE_WHAT_THE_BOARD_SAYS)
    pupil.tap("h2", "h3")
    pupil.page.wait_for_function("() => boardSaid.some((words) => /Black.*takes.*e ?1/.test(words))")
    pupil.sees_on("e1", "white rook")
    pupil.tap("e1", "e8")
    is_told(pupil, "Rxe8# is checkmate.")

    coach.press("Ada Lane")
    coach.sees("Wrong move: h3")
    coach.press("See the mistakes in their games")
    coach.sees("No finished games yet")


@pytest.mark.long
def test_a_drill_shows_the_repertoires_note_on_a_missed_move(visit):
    player = registered(visit, unused_name("noter"), "/learn/repertoire")
    player.page.get_by_role("button", name="Import").first.click()
    pgn = b"1. e4 {Takes the <b>centre</b>, and frees the queen and a bishop. [%cal Gd1h5,Gf1a6]} *"
    file = {"name": "white.pgn", "mimeType": "text/plain", "buffer": pgn}
    player.page.get_by_label("Choose a PGN file").set_input_files(file)
    player.sees("Added 1 move from 1 game.")
    player.go("/learn/repertoire/white?line=e2e4")
    player.sees("Takes the <b>centre</b>")
    player.inspect("repertoire-note")

    player.go("/learn/drill")
    player.sees("White to move")
    expect(player.page.locator(".move-note")).to_have_count(0)
    player.press("Show me")
    player.sees("Takes the <b>centre</b>")
    player.inspect("drill-note")
