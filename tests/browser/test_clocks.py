"""Games on the clock. What a clock shows is compared with the server's, never with a stopwatch."""

import re

from playwright.sync_api import expect

from tests.browser.friends import Relay, seat_friends, take_turns
from tests.browser.visitor import PHONE

TEN_MINUTES = {"initial": 600, "increment": 0}
RUNNING = re.compile("running")


def shown_ms(person, color):
    minutes, seconds = person.clock(color).inner_text().split(":")
    return 1000 * (60 * int(minutes) + float(seconds))


def assert_clocks_are_right(person, running):
    """A standing clock shows the server's time exactly, and a running one keeps up with it."""
    for color, field in (("White", "whiteMs"), ("Black", "blackMs")):
        check = expect(person.clock(color))
        (check.to_have_class if color == running else check.not_to_have_class)(RUNNING)
        before = person.stored_game()["clock"][field]
        if color != running:
            assert shown_ms(person, color) == before // 1000 * 1000
            continue
        # A busy machine is slow to ask and to tell. Even so, the page may never show less than the server.
        check.to_have_text(
            re.compile("|".join(map(as_shown, range(before // 1000 - 20, before // 1000 + 3))))
        )
        assert shown_ms(person, color) > person.stored_game()["clock"][field] - 1000


def as_shown(seconds):
    return f"^{seconds // 60}:{seconds % 60:02}$"


def test_clocks_are_right_after_a_reload_and_a_sigkill(visit, own_server):
    server = own_server()
    white, black = seat_friends(visit, {"initial": 600, "increment": 30}, on=server)
    white.expects_outage()
    black.expects_outage()
    white.is_told("The clocks start once both have moved")
    white.post(f"/round/{white.game_id}/add-time/60", {})
    for person in (white, black):
        expect(person.clock("Black")).to_have_text("11:00")
    take_turns(white, black, "e2e4 e7e5 g1f3 b8c6")
    black.go(black.page.url)
    assert_clocks_are_right(black, running="White")
    black.inspect("clocks")
    assert black.page.evaluate("document.documentElement.scrollHeight") <= PHONE.height
    for part in (black.clock("White"), black.clock("Black"), black.page.get_by_role("button", name="Resign")):
        expect(part).to_be_in_viewport(ratio=1)

    address = black.page.url
    moves = white.get(f"/games/{white.game_id}/history")["moves"]
    server.kill()
    white.sees("The board may be out of date")
    black.page.goto("about:blank")
    server.start()
    white.is_told("The clocks are waiting")
    assert shown_ms(white, "White") == moves[2]["clockMs"] // 1000 * 1000
    assert_clocks_are_right(white, running=None)

    black.go(address)
    for player in (white, black):
        assert_clocks_are_right(player, running="White")
    white.play("f1b5")
    black.sees_moves("e4 e5 Nf3 Nc6 Bb5")
    assert_clocks_are_right(black, running="Black")


def test_a_loss_on_time_and_its_replay(visit):
    white, black = seat_friends(
        visit, {"initial": 180, "increment": 5, "blackInitial": 2, "blackIncrement": 0}
    )
    expect(black.clock("Black")).to_have_text("0:02.0")
    take_turns(white, black, "e2e4 e7e5")
    white.play("g1f3")
    black.is_told("You lost You ran out of time.")
    white.is_told(f"You won {black.name} ran out of time.")
    expect(black.clock("Black")).to_have_text("0:00.0")
    black.inspect("flag")

    black.go("/games")
    black.page.get_by_role("link", name="You lost on time").click()
    after_knight = black.get(f"/games/{black.game_id}/history")["moves"][2]["clockMs"]
    expect(black.clock("White")).to_have_text(re.compile(as_shown(after_knight // 1000)))
    expect(black.clock("Black")).to_have_text("0:00.0")
    black.press("Previous move")
    black.sees_on("g1", "white knight")
    expect(black.clock("Black")).to_have_text("0:02.0")
    expect(black.clock("White")).to_have_text("3:00")


def test_a_flag_against_a_bare_king_is_a_draw_and_says_why(visit):
    clock = {"initial": 1, "increment": 0, "blackInitial": 60, "blackIncrement": 0}
    white, black = seat_friends(visit, clock, fen="4k3/8/8/8/8/8/8/3QK3 w - - 0 1")
    white.play("d1d2")
    black.is_told("Your move")
    black.play("e8e7")
    black.is_told(f"Draw {white.name} ran out of time, but you had no way to checkmate.")
    black.inspect("flag-draw")


def test_a_clock_is_right_after_its_tab_was_frozen(visit):
    pair = visit()
    pair.page.clock.install()
    # With no socket, nothing but the page's own reckoning can put the clock right.
    pair.page.route_web_socket("**/api/socket", lambda page_side: None)
    pair.open_game("e2e4 e7e5", clock={"initial": 3600, "increment": 0})
    expect(pair.clock("White")).to_have_text(re.compile("^59:"))
    pair.page.clock.fast_forward("30:00")  # Each timer that is due fires once.
    expect(pair.clock("White")).to_have_text(re.compile("^29:"))


def test_white_drops_off_and_returns_to_the_move_and_a_right_clock(visit):
    white, black = seat_friends(visit, TEN_MINUTES)
    link = Relay(white)
    white.go(white.page.url)
    take_turns(white, black, "e2e4 e7e5 g1f3")
    link.cut()
    white.sees("The board may be out of date")
    black.play("b8c6")
    expect(black.clock("White")).to_have_class(RUNNING)
    expect(black.page.get_by_role("region", name="White")).to_contain_text("away")
    black.is_told("You can end the game in")
    black.inspect("opponent-away")
    white.sees_moves("e4 e5 Nf3")

    link.mend()
    white.sees_moves("e4 e5 Nf3 Nc6")
    assert_clocks_are_right(white, running="White")
    expect(black.page.get_by_role("region", name="White")).not_to_contain_text("away")


def test_a_move_sent_twice_reports_the_same_thinking_time(visit):
    white, black = seat_friends(visit, TEN_MINUTES)
    link = Relay(white)
    white.go(white.page.url)
    take_turns(white, black, "e2e4 e7e5")
    link.holds = lambda message: message["t"] == "move"
    white.play("g1f3")
    expect(white.clock("Black")).to_have_class(RUNNING)
    first, second, *_ = [message for message in link.sent if message.get("move") == "g1f3"]
    assert first == second
    assert first["thinkMs"] > 0
    assert white.stored_game()["san"] == ["e4", "e5", "Nf3"]


def test_a_premove_cancelled_as_the_opponents_move_arrives(visit):
    white, black = seat_friends(visit, TEN_MINUTES)
    link = Relay(black)
    black.go(black.page.url)
    take_turns(white, black, "e2e4 e7e5")
    black.tap("b8", "c6")
    premove = black.page.locator("square.current-premove:visible")
    expect(premove).to_have_count(2)

    # The server has White's move, and the cancelling tap gets in just ahead of it.
    link.holds = lambda message: message["t"] == "move"
    white.play("g1f3")
    expect(white.clock("Black")).to_have_class(RUNNING)
    black.tap("a4")
    link.release()
    black.is_told("Your move")
    black.sees_on("b8", "black knight")
    black.play("d7d6")

    # This time it comes just too late.
    black.tap("b8", "c6")
    expect(premove).to_have_count(2)
    white.is_told("Your move")
    white.play("d2d4")
    black.sees_moves("e4 e5 Nf3 d6 d4 Nc6")
    black.tap("a4")
    for player in (white, black):
        player.sees_moves("e4 e5 Nf3 d6 d4 Nc6")
        player.sees_on("c6", "black knight")
        player.sees_on("b8", None)
    assert white.stored_game()["san"] == ["e4", "e5", "Nf3", "d6", "d4", "Nc6"]


def test_giving_time_and_taking_back(visit):
    white, black = seat_friends(visit, TEN_MINUTES)
    take_turns(white, black, "e2e4 e7e5")
    white.press("More")
    white.press(f"Give {black.name} 15 seconds")
    expect(black.clock("Black")).to_have_text("10:15")

    white.play("d1h5")
    white.press("Take back")
    black.is_told("asks to undo a move")
    black.inspect("takeback")
    black.press("Decline")
    white.sees("No takeback this time")
    black.play("b8c6")
    black.press("Take back")
    white.press("Allow")
    for player in (white, black):
        player.sees_moves("e4 e5 Qh5")
    black.sees_on("b8", "black knight")


def test_a_claim_is_offered_when_the_wait_ends_and_the_server_has_the_last_word(visit):
    def shorten_the_wait(message):
        absentee = message.get("game", {}).get("players", {}).get("white", {})
        if "claimInMs" in absentee:
            absentee["claimInMs"] = 300
        return message

    white, black = seat_friends(visit, TEN_MINUTES)
    Relay(black).rewrite = shorten_the_wait
    black.go(black.page.url)
    take_turns(white, black, "e2e4 e7e5")
    white.press("Menu")
    white.press("My games")
    black.is_told("Your opponent left")
    black.inspect("claim")

    # The server keeps its own time, and is not fooled.
    black.expects_console_error("status of 409")
    black.press("Win")
    black.sees("once they have been away for a while")


def test_a_new_game_takes_time_odds_or_days(visit):
    person = visit("/new?mode=together", PHONE)
    person.select({"Clock": "Another clock…"})
    person.choose("Time odds")
    person.select({"Black starts with": "2 min"})
    person.inspect("new-game-odds")
    person.press("Start the game")
    expect(person.page.get_by_role("timer")).to_have_text(["2:00", "10:00"])

    person.go("/new?mode=friend")
    person.select({"Clock": "Another clock…"})
    person.choose("Days")
    person.press("Get an invitation")
    person.press("Close")
    expect(person.clock("White")).to_have_text("3 days")
    person.press("Call off")
    person.press("Call it off")
    person.is_told("Called off")
