"""A secretary keeps the register from a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach, registered, unused_name
from tests.browser.visitor import PHONE


def search_for(coach, text):
    """The list is drawn anew a moment after the typing, and a tap in between would miss its row."""
    with coach.page.expect_response(lambda reply: f"search={text}" in reply.url):
        coach.page.get_by_label("Search members").fill(text)


@pytest.mark.long
def test_adding_merging_linking_entering_and_deleting(visit):
    surname, username = unused_name("Stone"), unused_name("ava")
    name, twin = f"Ava {surname}", f"{surname}, Ava"
    registered(visit, username)
    coach = new_coach(visit, "/members", PHONE)
    coach.post("/members", {"person": {"name": twin, "nationalRating": 1650}})
    coach.press("Add a member")
    coach.fill({"Name": name, "Club or school": "Riverside", "Year of birth": "1987", "FIDE id": "4100777"})
    coach.select({"Sex": "Female", "Title": "WFM"})
    coach.inspect("member-new")
    coach.press("Save")
    search_for(coach, surname)
    rows = coach.page.locator("main .row")
    expect(rows).to_have_count(2)
    coach.press("Show only them")
    expect(rows).to_have_count(2)
    coach.inspect("members")
    coach.press("Show everyone")

    coach.press(f"Manage {name}")
    coach.press("Merge with a duplicate")
    coach.press(f"Merge with {twin}")
    coach.press("Merge them")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("1650")
    coach.press(f"Manage {name}")
    coach.press("Link to an account")
    coach.fill({"Username": username})
    coach.press("Link them")
    coach.sees(f"Account {username}")

    coach.go("/tournaments/new")
    coach.fill({"Name": "Championship"})
    coach.press("Make the tournament")
    coach.press("Add players")
    coach.press("Choose from the members")
    search_for(coach, surname)
    coach.page.get_by_role("checkbox", name=name).check()
    coach.inspect("tournament-add-members")
    coach.press("Add 1 player")
    expect(coach.page.get_by_role("heading", name="Championship")).to_be_visible()
    coach.sees(name)

    coach.go("/members")
    search_for(coach, surname)
    coach.press(f"Manage {name}")
    coach.press("Delete the member")
    coach.press("Delete the member")
    expect(rows.filter(has_text=surname)).to_have_count(0)
