from playwright.sync_api import expect

from tests.browser.visitor import PHONE

# The entries are all alike, and axe takes very long over hundreds of them.
KEEP_OPEN_ENTRIES = "document.querySelectorAll('details:not([open])').forEach((entry) => entry.remove())"


def test_the_api_reference_is_styled_and_its_links_open_what_they_name(visit):
    visitor = visit("/api/docs", PHONE)
    page = visitor.page
    expect(page.locator(".card").first).to_have_css("border-radius", "16px")
    page.locator('details:has([id="games.create"]) summary').click()
    page.locator('[id="games.create"] a[href="#ClockConfig"]').click()
    expect(page.locator("#ClockConfig")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE.width
    page.evaluate(KEEP_OPEN_ENTRIES)
    visitor.inspect("reference")
