"""What a player sees when the server or the network goes away."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.friends import seat_friends
from tests.browser.people import new_coach
from tests.browser.reading import read, start_reading
from tests.browser.visitor import PHONE
from tests.browser.walking import tournament_in_round_two


def test_a_move_made_while_the_server_is_dead_arrives_after_its_restart(visit, own_server):
    server = own_server()
    white, black = seat_friends(visit, on=server)
    white.expects_outage()
    black.expects_outage()
    white.play("e2e4")
    black.sees_moves("e4")

    server.kill()
    white.sees("The board may be out of date")
    black.play("c7c5")
    black.sees("your move will be sent")
    black.inspect("reconnecting")

    server.start()
    white.sees_moves("e4 c5")
    white.play("g1f3")
    black.sees_moves("e4 c5 Nf3")
    for player in (white, black):
        expect(player.page.get_by_role("alert")).to_have_count(0)


def drop_first_move(visitor, *, direction):
    """Put a relay in the visitor's socket that loses one move message."""
    dropped = []

    def lossy(send):
        def relay(frame):
            if json.loads(frame)["t"] == "move" and not dropped:
                dropped.append(frame)
            else:
                send(frame)

        return relay

    def connect(page_side):
        server_side = page_side.connect_to_server()
        source, sink = (page_side, server_side) if direction == "up" else (server_side, page_side)
        source.on_message(lossy(sink.send))

    visitor.page.route_web_socket("**/api/socket", connect)
    return dropped


def test_a_lost_move_is_sent_again(visit):
    pair = visit()
    dropped = drop_first_move(pair, direction="up")
    pair.open_game()
    pair.play("e2e4")
    pair.play("e7e5")
    expect(pair.page.get_by_role("button", name="Undo")).to_be_enabled()
    assert len(dropped) == 1
    assert pair.stored_game()["moves"] == ["e2e4", "e7e5"]


def test_a_refused_move_is_taken_back_with_the_reason(visit):
    def connect(page_side):
        server_side = page_side.connect_to_server()
        page_side.on_message(lambda frame: server_side.send(frame.replace("e2e4", "e2e5")))

    pair = visit()
    pair.page.route_web_socket("**/api/socket", connect)
    pair.open_game()
    pair.tap("e2", "e4")
    pair.sees("Your move was not played. Invalid move")
    pair.sees_on("e2", "white pawn")
    pair.play("d2d4")
    pair.sees_moves("d4")


def test_leaving_with_an_unsent_move_is_pointed_out(visit):
    pair = visit()
    pair.page.route_web_socket("**/api/socket", lambda page_side: None)
    pair.open_game()
    pair.play("e2e4")
    pair.press("Menu")
    pair.press("My games")
    pair.sees("Your last move may not be saved")


def test_a_gap_in_the_moves_is_filled(visit):
    pair = visit()
    dropped = drop_first_move(pair, direction="down")
    with pair.page.expect_websocket() as opening:
        pair.open_game()
    opening.value.wait_for_event("framereceived", lambda frame: "pong" in frame)
    for move in ("e2e4", "e7e5"):
        pair.post(f"/games/{pair.game_id}/moves", {"move": move})
    pair.sees_moves("e4 e5")
    assert len(dropped) == 1


def test_a_list_that_failed_to_load_returns_with_the_network(visit):
    person = visit("/games", PHONE)
    person.expects_outage()
    person.sees("No games yet")
    person.page.context.set_offline(True)
    person.choose("Finished")
    person.sees("Rookhall is not answering")
    person.inspect("offline")
    # The first request after the network returns may still fail.
    person.page.evaluate(
        """() => {
            const real = fetch;
            window.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
            addEventListener("online", () => setTimeout(() => { window.fetch = real; }, 500));
        }"""
    )
    person.page.context.set_offline(False)
    person.sees("None of your games match")


def test_a_late_reply_never_replaces_a_newer_board(visit):
    pair = visit()
    game_id = pair.create_game("e2e4")
    held = []
    pair.page.route(f"**/api/games/{game_id}", lambda route: held.append(route))
    pair.go(f"/game/{game_id}")
    outdated = pair.post(f"/games/{game_id}/moves", {"move": "e7e5"})
    pair.post(f"/games/{game_id}/moves", {"move": "g1f3"})
    pair.sees_moves("e4 e5 Nf3")

    with pair.page.expect_event("requestfinished"):
        held[0].fulfill(json=outdated)
    pair.press("Flip")
    pair.sees_moves("e4 e5 Nf3")


def test_a_socket_that_falls_silent_is_replaced(visit):
    pair = visit()
    sockets = []

    def connect(page_side):
        sockets.append(page_side)
        if len(sockets) > 1:
            page_side.connect_to_server()

    pair.page.route_web_socket("**/api/socket", connect)
    pair.page.clock.install()
    pair.open_game()
    pair.sees("The board may be out of date")
    pair.post(f"/games/{pair.game_id}/moves", {"move": "e2e4"})
    pair.page.clock.run_for(9000)
    pair.sees_moves("e4")
    expect(pair.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.long
def test_a_first_screen_is_at_most_150_kb_on_the_wire(visit):
    """In German, whose catalogues are larger than the English ones."""
    coach = new_coach(visit)
    class_id = coach.post("/classes", {"name": "5b", "language": "de"})["classId"]
    (card,) = coach.post(f"/classes/{class_id}/pupils", {"names": ["Ann"]})["cards"]

    def size_of(path):
        pupil = visit(cached=False)
        pupil.post("/auth/card", {"code": card["code"]})
        start_reading(pupil)
        pupil.go(path)
        pupil.page.locator("main").wait_for()
        read(pupil, path)
        expect(pupil.page.locator("html")).to_have_attribute("lang", "de")
        entries = pupil.page.evaluate("performance.getEntries().map((entry) => entry.toJSON())")
        return sum(entry.get("encodedBodySize", 0) for entry in entries)

    game, tournament = f"/game/{coach.create_game()}", tournament_in_round_two(coach)
    sizes = {path: size_of(path) for path in ("/", game, "/analysis", "/library", "/tournaments", tournament)}
    coach.post(f"/classes/{class_id}/teaching", {})
    coach.post(f"/classes/{class_id}/teaching/question", {"wording": "ready.rookTakes.ask"})
    sizes["a lesson"] = size_of(f"/classes/{class_id}/lesson")
    print(sizes)
    assert all(0 < size <= 150_000 for size in sizes.values()), sizes


def test_an_open_page_follows_a_restored_backup_to_an_older_board(visit, own_server, tmp_path):
    server = own_server()
    pair = visit(on=server)
    pair.expects_outage()
    pair.open_game("e2e4")
    server.command("backup", tmp_path / "backup")
    pair.post(f"/games/{pair.game_id}/moves", {"move": "e7e5"})
    pair.sees_moves("e4 e5")
    server.stop()
    restored = server.command("restore", tmp_path / "backup", "--yes")
    assert restored.returncode == 0, restored.stderr
    server.start()
    pair.sees_moves("e4")


def test_one_tab_too_many_says_so(visit, own_server):
    visitor = visit("/", on=own_server())
    visitor.sees("Pull up a chair.")
    open_sockets = """count => Promise.all(Array.from({ length: count }, () => new Promise(opened => {
        new WebSocket(`ws://${location.host}/api/socket`).onopen = opened;
    }))).then(() => {})"""
    visitor.page.evaluate(open_sockets, 20)
    another_tab = visitor.page.context.new_page()
    another_tab.goto(visitor.page.url)
    expect(another_tab.get_by_text("open in too many tabs")).to_be_visible()


def test_the_browser_waits_as_long_as_this_server_may_take(visit, own_server):
    visitor = visit(on=own_server("--request-timeout", "120"))
    visitor.page.add_init_script(
        """const start = setTimeout;
        window.waits = [];
        window.setTimeout = (ring, ms, ...rest) => waits.push(ms) && start(ring, ms, ...rest);"""
    )
    visitor.go("/games")
    expect(visitor.page.get_by_role("heading").first).to_be_visible()
    visitor.page.evaluate("dispatchEvent(new Event('online'))")  # It asks the server who we are.
    assert 125_000 in visitor.page.evaluate("new Promise((done) => setTimeout(() => done(waits)))")
