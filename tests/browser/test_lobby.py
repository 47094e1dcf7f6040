"""Finding an opponent, and watching."""

import re

from playwright.sync_api import expect

from tests.browser.friends import in_colour_order, take_turns
from tests.browser.people import registered, unused_name
from tests.browser.visitor import PHONE, PROJECTOR

HOLD_NEXT_ANSWER = """() => {
    const send = fetch;
    window.fetch = (url, options) => {
        if (!url.startsWith("/api/challenges/")) return send(url, options);
        window.fetch = send;
        return new Promise((resolve) => {
            window.releaseAnswer = () => send(url, options).then(resolve);
        });
    };
}"""


def pool(person, name):
    return person.page.get_by_role("button", name=re.compile(f"^{name}"))


def challenge(sender, name):
    sender.press(f"Challenge {name}")
    sender.press("Send the challenge")
    sender.sees(f"Waiting for {name}")


def test_pairing_through_the_lobby_with_a_spectator_following(visit, own_server):
    server = own_server("--public-url", "http://192.168.1.20:8080")
    wall = visit("/wall", PROJECTOR, on=server)
    wall.sees("Nobody is playing yet")
    wall.sees("http://192.168.1.20:8080")
    one, other, spectator = visit("/", on=server), visit("/", PHONE, on=server), visit("/", on=server)

    pool(one, "15 min").click()
    expect(pool(one, "15 min")).to_contain_text("Looking…")
    expect(pool(other, "15 min")).to_contain_text("1 waiting")
    other.inspect("lobby")
    one.press("Menu")
    one.press("My games")
    one.sees("Looking for an opponent")
    pool(other, "15 min").tap()
    white, black = in_colour_order(one, other)
    white.is_told("Move, or the game is called off in")
    take_turns(white, black, "f2f3 e7e5")

    expect(wall.page.locator(".preview")).to_contain_text(white.name)
    expect(wall.page.locator(".preview .clock.running")).to_have_count(1)
    spectator.page.get_by_role("region", name="Playing now").locator(".preview").click()
    spectator.is_told("You are watching")
    spectator.sees_moves("f3 e5")
    white.play("g2g4")
    black.is_told("Your move")
    black.play("d8h4")
    spectator.is_told("Black won")
    expect(wall.page.locator(".preview")).to_contain_text("Black won")
    wall.inspect("wall")
    wall.go("/wall?lang=en-XA")
    expect(wall.page.locator(".preview")).to_have_attribute("href", f"/game/{white.game_id}?lang=en-XA")
    expect(wall.page.locator(".join-words strong")).to_have_text("http://192.168.1.20:8080")

    spectator.press("Rookhall home")
    expect(spectator.page.get_by_role("region", name="Just finished")).to_contain_text(black.name)
    spectator.inspect("lobby")
    spectator.press("Show it big")
    expect(spectator.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    spectator.inspect("join")


def test_an_open_seek_is_withdrawn_and_another_taken(visit):
    seeker, taker = visit("/", PHONE), visit("/")
    take = taker.page.get_by_role("button", name=f"Play {seeker.name}")
    seeker.double_tap("1 min Bullet", between="Looking…")
    expect(take).to_be_visible()
    expect(pool(seeker, "1 min")).to_contain_text("Looking…")
    pool(seeker, "1 min").tap()
    expect(take).to_have_count(0)

    seeker.press("Another kind of game…")
    seeker.select({"Clock": "No clock"})
    seeker.choose("Black")
    seeker.inspect("offer")
    seeker.press("Look for an opponent")
    taker.sees("No clock · Casual · You are White")
    take.click()
    taker.is_told("Your move")
    assert seeker.game_id == taker.game_id

    # Someone who walks away from a new game is not sent back to it.
    seeker.go("/")
    expect(seeker.page.get_by_role("region", name="Who is here")).to_contain_text(taker.name)
    seeker.press("Back to it")
    assert seeker.game_id == taker.game_id


def test_a_challenge_reaches_every_tab_on_any_page(visit):
    sender, receiver = visit("/"), visit("/leaderboards", PHONE)
    second_tab = receiver.new_tab("/games")
    challenge(sender, receiver.name)
    for tab in (receiver, second_tab):
        tab.sees(f"Play {sender.name}?")
    second_tab.inspect("challenge")
    second_tab.press("Decline")
    for tab in (sender, receiver):
        expect(tab.page.locator(".notice")).to_have_count(0)

    challenge(sender, receiver.name)
    receiver.press("Accept")
    assert sender.game_id == receiver.game_id == second_tab.game_id


def test_a_challenge_accepted_and_withdrawn_at_once_has_one_outcome(visit):
    sender, receiver = visit("/"), visit("/")
    for person in (sender, receiver):
        person.expects_console_error("status of 409")

    def race(first, second):
        """Both press before either request leaves, and the requests then arrive in this order."""
        challenge(sender, receiver.name)
        for person, button in ((sender, "Cancel"), (receiver, "Accept")):
            person.page.evaluate(HOLD_NEXT_ANSWER)
            person.press(button)
        for person in (first, second):
            person.page.evaluate("releaseAnswer()")
        for person in (sender, receiver):
            expect(person.page.locator(".notice")).to_have_count(0)

    race(sender, receiver)
    receiver.sees("This offer is no longer open")
    assert sender.get("/users/me/games")["games"] == []
    assert sender.page.url == receiver.page.url == f"{sender.origin}/"

    race(receiver, sender)
    assert sender.game_id == receiver.game_id
    assert len(sender.get("/users/me/games")["games"]) == 1


def test_a_rated_game_moves_ratings_profiles_and_the_leaderboard(visit):
    one = registered(visit, unused_name("rated"))
    other = registered(visit, unused_name("rated"), device=PHONE)
    for person in (one, other):
        person.page.get_by_label("Rated", exact=True).check()
        pool(person, "15 min").click()
    white, black = in_colour_order(one, other)
    take_turns(white, black, "e2e4 e7e5")
    expect(one.page.get_by_role("button", name="Take back")).to_have_count(0)
    other.press("Resign")
    other.press("Resign")
    expect(other.page.locator(".rating .lost")).to_have_text(re.compile(r"\d+"))
    change = int(one.page.locator(".rating .gained").inner_text())

    other.press("Menu")
    other.press("Leaderboards")
    leaders = other.page.get_by_role("region", name="Rapid").get_by_role("listitem")
    expect(leaders.filter(has_text=one.name)).to_contain_text(f"{1500 + change}?")
    other.inspect("leaderboards")
    other.press(one.name)
    expect(other.page.get_by_role("img", name=f"to {1500 + change}")).to_be_visible()
    expect(other.page.get_by_role("region", name="Results")).to_contain_text("1 won0 drawn0 lost")
    expect(other.page.get_by_role("region", name="You against")).to_contain_text("0 won0 drawn1 lost")
    other.sees("Won by resignation")
    other.inspect("profile")

    other.expects_console_error("status of 404")
    other.go("/player/nobody_at_all")
    other.sees("No such player")
