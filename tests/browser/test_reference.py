from playwright.sync_api import expect


def test_the_api_reference_is_styled_and_its_links_open_what_they_name(visit, device):
    visitor = visit("/api/docs", device)
    page = visitor.page
    expect(page.locator(".card").first).to_have_css("border-radius", "16px")
    visitor.inspect("reference")

    page.get_by_text("POST /api/games", exact=True).click()
    page.locator('[id="games.create"]').scroll_into_view_if_needed()
    visitor.inspect("reference-operation")
    page.locator('[id="games.create"]').get_by_role("link", name="ClockConfig").click()
    expect(page.locator("#ClockConfig")).to_be_visible()
