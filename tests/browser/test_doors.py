"""Tokens, bots and single sign-on, as people meet them."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser.people import PASSWORD, registered, unused_name
from tests.browser.visitor import PHONE, origin_of
from tests.support.client import FOOLS_MATE
from tests.support.lichess import Reader, berserk_client, play_as_a_bot, refusal
from tests.support.openid_provider import OpenIdProvider


@pytest.mark.long
def test_a_bot_is_set_up_on_the_tokens_page_and_challenged_from_the_lobby(visit, server):
    name = unused_name("Deep_Pawn")
    owner = registered(visit, name, "/account", PHONE)
    owner.press("Tokens for programs and bots")
    owner.sees("You have no tokens")
    owner.press("Make this account a bot")
    owner.press("Make it a bot for good")
    owner.sees(f"{name} is a bot")
    owner.press("New token")
    owner.fill({"Name": "lichess-bot"})
    owner.inspect("new-token")
    owner.press("Make the token")
    bot = berserk_client(server.url, owner.page.get_by_label("Token", exact=True).input_value())
    owner.press("Close")
    owner.sees("Play games as a bot")
    owner.inspect("tokens")
    owner.page.goto("about:blank")

    person = visit("/")
    events = Reader(bot.bots.stream_incoming_events())
    person.press(f"Challenge BOT {name}")
    person.press("Send the challenge")
    bot.bots.decline_challenge(events.until("challenge")["challenge"]["id"], "tooSlow")
    person.sees(f"BOT {name} said no. Try a faster clock.")
    person.inspect("lobby-with-a-bot")
    with ThreadPoolExecutor() as threads:
        playing = threads.submit(play_as_a_bot, bot, FOOLS_MATE)
        person.press(f"Challenge BOT {name}")
        person.choose("White")
        person.press("Send the challenge")
        person.sees(f"You are playing BOT {name}")
        person.play(FOOLS_MATE[0])
        person.sees_moves("f3 e5")
        person.play(FOOLS_MATE[2])
        assert playing.result()["status"] == "mate"
    events.until("gameFinish")
    person.press("Rematch")
    assert events.until("challenge")["challenge"]["finalColor"] == "black"
    person.inspect("game-with-a-bot")

    owner.go("/account/tokens")
    owner.press("Revoke lichess-bot")
    owner.press("Revoke")
    owner.sees("You have no tokens")
    assert refusal(bot.account.get)[0] == 401


@pytest.mark.long
def test_signing_in_through_a_provider_and_linking_an_account(visit, own_server, tmp_path):
    def at_the_provider(person, subject, button="Sign in"):
        person.fill({"Who are you?": subject})
        person.press(button)

    with OpenIdProvider(tmp_path) as provider:
        server = own_server(*provider.flags, "--oidc-name", "School login")
        provider.start(origin_of(server))
        pupil = visit("/sign-in?next=/games", PHONE, on=server)
        pupil.expects_console_error(f"request to {provider.issuer}/")
        pupil.inspect("sign-in-with-a-provider")
        pupil.press("Continue with School login")
        at_the_provider(pupil, "", "Cancel")
        pupil.sees("cancelled or turned down")
        pupil.inspect("sign-on-cancelled")
        pupil.go("/sign-in?next=/games")
        pupil.press("Continue with School login")
        at_the_provider(pupil, "a.pupil")
        expect(pupil.identity).to_have_text("a_pupil")
        expect(pupil.page).to_have_url(f"{pupil.origin}/games")
        pupil.go("/account")
        pupil.press("Delete my account")
        pupil.inspect("deleting-through-a-provider")
        pupil.press("Delete for good")
        at_the_provider(pupil, "a.pupil")
        pupil.sees("Your account has been deleted")

        ann = registered(visit, "ann", "/account", on=server)
        ann.expects_console_error(f"request to {provider.issuer}/")
        ann.press("Link School login")
        ann.fill({"Your Rookhall password": PASSWORD})
        ann.press("Continue")
        at_the_provider(ann, "a.smith")
        ann.sees("You can sign in with School login")
        ann.inspect("linked-account")
        ann.press("Sign out")
        expect(ann.identity).to_contain_text("Guest")
        ann.go("/sign-in")
        ann.press("Continue with School login")
        at_the_provider(ann, "a.smith")  # It asks again, as someone else may be at this device now.
        expect(ann.identity).to_have_text("ann")
