from playwright.sync_api import expect

from tests.browser.people import PASSWORD, unused_name
from tests.browser.visitor import PHONE


def test_a_guest_on_a_phone_earns_stars_and_keeps_them_on_signing_up(visit):
    child = visit("/learn/steps", PHONE)
    child.page.locator(".stage[aria-current]").click()
    child.press("Go!")
    # The first arrow comes unasked.
    expect(child.page.locator(".cg-shapes line")).to_have_count(1)
    child.tap("d2", "d7")
    expect(child.page.get_by_role("img", name="3 stars")).to_be_visible()
    child.inspect("first level")
    child.press("Next")
    child.sees("Get all the stars!")

    child.go("/sign-up?next=/learn/steps")
    name = unused_name("child")
    child.fill({"Username": name, "Password": PASSWORD})
    child.press("Create my account")
    expect(child.identity).to_have_text(name)
    child.sees("3 stars")
    child.inspect("first steps")
