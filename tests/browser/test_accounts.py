import re

from playwright.sync_api import expect

from tests.browser.people import PASSWORD, registered, unused_name
from tests.browser.visitor import PHONE

GUEST = re.compile("guest", re.IGNORECASE)


def sign_up(person):
    name = unused_name("player")
    person.fill({"Username": name, "Password": PASSWORD})
    person.press("Create my account")
    expect(person.identity).to_have_text(name)
    return name


def sign_in(person, name, password=PASSWORD):
    person.fill({"Username or e-mail": name, "Password": password})
    person.page.get_by_role("button", name="Sign in").click()


def path_in(output, page):
    return re.search(rf"/{page}#[\w.-]+", output)[0]


def test_a_guest_signs_up_keeps_their_games_and_signs_in_elsewhere(visit, device):
    person = visit("/account", device)
    person.expects_console_error("status of 400")
    person.sees("erased after 90 days")
    person.inspect("account-guest")
    person.create_game("e2e4")
    person.press("Create an account")
    person.fill({"Username": "ada", "Password": "short"})
    person.press("Create my account")
    expect(person.page.get_by_role("alert")).to_contain_text("Password must")
    expect(person.page.get_by_label("Password", exact=True)).to_be_focused()
    person.inspect("sign-up")
    name = sign_up(person)
    expect(person.page.locator(".game-card")).to_have_count(1)

    elsewhere = visit("/sign-in", device)
    elsewhere.expects_console_error("status of 401")
    sign_in(elsewhere, name, "wrong password 1")
    elsewhere.sees("do not match")
    elsewhere.inspect("sign-in")
    sign_in(elsewhere, f" {name} ")
    expect(elsewhere.page.locator(".game-card")).to_have_count(1)
    assert elsewhere.page.evaluate("document.cookie + JSON.stringify(localStorage)") == "{}"


def test_a_new_account_can_leave_the_guests_games_behind(visit):
    person = visit("/sign-up")
    person.create_game()
    person.page.get_by_label("Keep the games").uncheck()
    sign_up(person)
    person.sees("it will wait for you here")


def test_not_you_hands_the_device_to_the_next_person(visit):
    person = visit("/sign-up", PHONE)
    name = sign_up(person)
    person.open_game("e2e4")
    game = person.page.url
    other_tab = person.new_tab(game)
    person.expects_console_error("WebSocket connection")
    person.expects_console_error("status of 401")
    person.page.bring_to_front()
    person.page.evaluate("sessionStorage.setItem('a draft', 'private')")
    person.press("Not you?")
    person.inspect("not-you")
    person.press("Sign out")
    expect(person.identity).to_have_text(GUEST)

    expect(person.page).to_have_url(f"{person.origin}/sign-in")
    expect(other_tab.page).to_have_url(f"{person.origin}/")
    expect(other_tab.identity).to_have_text(person.name)
    assert person.page.evaluate("sessionStorage.length") == 0

    # The guest's game and seat come along, but only once asked for.
    person.open_game("e2e4")
    person.press("Not you?")
    person.press("Sign in and come back here")
    sign_in(person, name)
    person.sees("had 1 game on this device")
    person.inspect("guest-games")
    person.press("Yes, bring it along")
    person.sees("You have taken over")
    person.play("e7e5")
    expect(person.page.get_by_role("button", name="Undo")).to_be_enabled()
    assert person.stored_game()["moves"] == ["e2e4", "e7e5"]
    expect(other_tab.identity).to_have_text(name)


def test_a_link_leads_through_signing_in_and_the_next_person_does_not_follow_it(visit):
    owner = registered(visit, unused_name("owner"))
    name, game_id = owner.name, owner.post("/library/games", {"pgn": "1. e4 e5 *"})["gameId"]
    reader = visit(f"/analysis?game={game_id}", PHONE)
    for error in ("status of 40", "WebSocket connection"):
        reader.expects_console_error(error)
        owner.expects_console_error(error)
    reader.sees("sign in to see it")
    reader.inspect("no-such-game-for-a-guest")
    reader.press("Sign in")
    sign_in(reader, name)
    expect(reader.page).to_have_url(re.compile(f"/analysis.*{game_id}"))
    expect(reader.page.locator("cg-board")).to_be_visible()

    second_tab = reader.new_tab("/sign-up")
    next_name = sign_up(second_tab)
    expect(reader.identity).to_have_text(next_name)
    expect(reader.page).to_have_url(f"{reader.origin}/")


def test_changing_the_password_then_deleting_the_account(visit):
    person = visit("/sign-up", PHONE)
    person.expects_console_error("status of 40")
    name = sign_up(person)
    person.post("/auth/tokens", {"name": "a bot", "scopes": []})
    person.identity.click()
    expect(person.page.get_by_label("Also revoke my 1 token")).to_be_checked()
    person.fill({"Current password": "not my password 1", "New password": "another 1 entirely"})
    person.press("Change password")
    expect(person.page.get_by_role("alert")).to_contain_text("password")
    person.inspect("account")
    person.fill({"Current password": PASSWORD})
    person.press("Change password")
    person.sees("Your password is changed")

    assert person.get("/auth/tokens")["tokens"] == []
    person.press("Sign out everywhere")
    person.press("Sign out everywhere")
    person.press("sign in")
    sign_in(person, name, "another 1 entirely")
    expect(person.identity).to_have_text(name)
    person.identity.click()
    person.press("Delete my account")
    person.fill({"Your password": "another 1 entirely"})
    person.inspect("delete-account")
    person.press("Delete for good")
    expect(person.identity).to_have_text(GUEST)

    person.go("/sign-in")
    sign_in(person, name, "another 1 entirely")
    person.sees("do not match")


def test_a_session_that_ends_during_a_game_is_noticed(visit, server):
    person = visit("/sign-up")
    person.expects_console_error("WebSocket connection")
    person.expects_console_error("status of 401")  # The page may still be loading when its session ends.
    name = sign_up(person)
    person.open_game("e2e4")
    server.command("user", "set-password", name, "--password-stdin", input="set by the admin 1\n")
    person.sees("You have been signed out")
    person.is_told("You are watching")


def test_a_reset_link_sets_a_new_password(visit, server):
    server.command("user", "add", "forgetful", "--password-stdin", input=PASSWORD)
    link = path_in(server.command("user", "reset-link", "forgetful").stdout, "reset")
    person = visit(link, PHONE)
    person.fill({"New password": "remembered 4 ever"})
    person.inspect("reset")
    person.press("Save and sign in")
    expect(person.identity).to_have_text("forgetful")


def test_the_printed_link_makes_the_first_admin_once(visit, own_server):
    server = own_server(terminal=True)
    server.wait_for_output("/setup#")
    link = path_in(server.output(), "setup")
    owner = visit(link, on=server)
    owner.fill({"Username": "keeper", "Password": PASSWORD})
    owner.inspect("setup")
    owner.press("Create the admin")
    expect(owner.identity).to_have_text("keeper")
    owner.identity.click()
    expect(owner.page.locator(".profile")).to_contain_text("Admin")

    latecomer = visit(link, on=server)
    latecomer.expects_console_error("status of 40")
    latecomer.fill({"Username": "latecomer", "Password": PASSWORD})
    latecomer.press("Create the admin")
    expect(latecomer.page.get_by_role("alert")).to_be_visible()


def test_a_members_only_server_takes_an_invitation_and_returns_to_the_page_asked_for(visit, own_server):
    server = own_server("--no-guests", "--registration", "invite")
    stranger = visit("/sign-up", on=server)
    stranger.sees("You need an invitation")
    name = sign_up(visit(path_in(server.command("user", "invite").stdout, "sign-up"), on=server))

    stranger.go("/games?status=finished")
    stranger.sees("This Rookhall is for members")
    sign_in(stranger, name)
    expect(stranger.page).to_have_url(f"{stranger.origin}/games?status=finished")


def test_a_page_whose_session_has_ended_asks_who_it_is_before_it_opens_another_socket(visit):
    # On no screen yet, so that the first socket is not that of a page which is about to go.
    person = visit()
    person.post("/auth/register", {"username": unused_name("ann"), "password": PASSWORD})
    person.expects_console_error("status of 401")  # The page may still be loading when its session ends.
    with person.page.expect_websocket() as first:
        person.go("/")
    first.value.wait_for_event("framereceived")
    held, sockets = [], []
    person.page.route("**/api/server", lambda route: held.append(route), times=1)
    person.page.on("websocket", lambda socket: sockets.append(socket))
    with first.value.expect_event("close"):
        person.post("/auth/logout", {})
    person.page.wait_for_timeout(500)  # Twice the longest wait before a first retry.
    assert sockets == []
    while not held:
        person.page.wait_for_timeout(20)
    with person.page.expect_websocket():
        held[0].continue_()
