"""Choosing a language, for oneself or for pupils. Nothing here leans on the words of a translation."""

from playwright.sync_api import expect

from tests.browser.people import PASSWORD, new_coach, unused_name
from tests.browser.test_classes import card_codes
from tests.browser.visitor import PHONE


def is_in(visitor, language):
    visitor.page.locator(f"html[lang='{language}'] main h1").wait_for(state="attached")


def open_languages(visitor):
    visitor.page.locator(".menu-button").click()
    visitor.page.locator(".main-menu .menu > button").click()
    return visitor.page.locator("dialog[open] .menu > button")


def test_a_guests_choice_beats_the_address_and_becomes_their_accounts(visit):
    guest = visit("/sign-up?lang=fr#kept", PHONE)
    is_in(guest, "fr")
    open_languages(guest).locator("[lang=de]").click()
    is_in(guest, "de")
    assert guest.page.url.endswith("/sign-up#kept")

    guest.go("/sign-up?lang=en")
    guest.fill({"Username": unused_name("reader"), "Password": PASSWORD})
    guest.press("Create my account")
    is_in(guest, "de")
    assert guest.get("/auth/me")["language"] == "de"

    languages = open_languages(guest)
    expect(languages.and_(guest.page.locator("[aria-current]"))).to_contain_text("Deutsch")
    guest.inspect("languages")
    languages.first.click()
    is_in(guest, "en")
    assert "language" not in guest.get("/auth/me")


def test_each_card_is_in_its_pupils_language_and_their_page_follows_the_coach(visit):
    coach = new_coach(visit)
    class_id = coach.post("/classes", {"name": "5b", "language": "en-XA"})["classId"]
    coach.go(f"/classes/{class_id}")
    coach.page.get_by_label("Paste the class list").fill("Ann\nBob")
    coach.press("Make 2 cards")
    cards = coach.page.locator(".sign-in-card")
    expect(cards.first).to_contain_text("/card?lang=en-XA")
    expect(cards.first).not_to_contain_text("Keep this card to yourself.")
    codes = card_codes(coach)
    pupil = visit(f"/card?lang=en-XA#{codes[0]}", PHONE)
    expect(pupil.page).to_have_url(f"{pupil.origin}/")

    coach.page.go_back()
    for menu, language in (("Manage this class", "Same as the browser"), ("Manage Ann", "Deutsch")):
        coach.press(menu)
        coach.press("Language")
        coach.page.get_by_role("combobox", name="Language").select_option(label=language)
        coach.press("Save")
        expect(coach.page.locator("dialog[open]")).to_have_count(0)
    coach.press("Show the cards")
    coach.select({"Print in": "Français"})
    expect(cards.first).to_have_attribute("lang", "de")
    expect(cards.last).to_have_attribute("lang", "fr")
    assert card_codes(coach) == codes

    is_in(pupil, "en-XA")
    # Look-ups take turns, so the first has been taken in once the second is asked for.
    for _ in range(2):
        with pupil.page.expect_request("**/api/server"):
            pupil.page.evaluate("dispatchEvent(new Event('online'))")
    pupil.page.locator(".identity-name").click()
    is_in(pupil, "de")


def test_a_server_too_slow_to_name_the_accounts_language_costs_one_reload(visit):
    reader = visit()
    reader.post("/auth/register", {"username": unused_name("slow"), "password": PASSWORD, "language": "de"})
    # Each page gives up waiting for its first answer at once.
    reader.page.add_init_script(
        "{ const wait = setTimeout; setTimeout = (run, ms) => wait(run, ms === 2000 ? 0 : ms); }"
    )
    reader.page.add_init_script(
        """{ const get = fetch;
        const started = async () => { while (!document.querySelector("main")) await get("/healthz"); };
        fetch = async (url, options) => (url === "/api/server" && await started(), get(url, options)); }"""
    )
    reader.page.goto(f"{reader.origin}/about", wait_until="commit")
    is_in(reader, "de")


def test_a_page_whose_words_do_not_come_says_so_and_waits(visit):
    guest = visit()
    guest.expects_console_error("404")
    guest.expects_console_error("The catalogue app is missing.")
    guest.page.route("**/assets/de-app-*", lambda route: route.fulfill(status=404), times=1)
    guest.page.goto(f"{guest.origin}/about?lang=de")
    expect(guest.page.locator("#app > p")).not_to_contain_text("This page")
    guest.page.locator("#app > button").click()
    is_in(guest, "de")
