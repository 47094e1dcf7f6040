"""A secretary brings the club's spreadsheet, and then FIDE's list."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.visitor import PHONE
from tests.foundation.core.test_text_files import zipped
from tests.support.rating_lists import Rated, fide_text
from tests.support.workbooks import workbook

SHEET = [
    ["Nachname", "Vorname", "FIDE-ID", "Geburtsdatum", "Verein", "DWZ", "Telefon"],
    ["Brandt", "Lotte", 98000011, 40606, "<b>Turm</b> 05", 1510, "555 0100"],
    ["Yilmaz", "Emre", 98000022, "4.3.61", None, None, None],
]
FIDE = [Rated("98000011", "Brandt, Lotte", 2105, "WFM", "F"), Rated("98000022", "Stranger, Sam", 1800)]


def choose_file(visitor, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    visitor.page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)


@pytest.mark.long
def test_the_register_is_filled_from_a_spreadsheet_and_refreshed_from_fides_list(visit):
    secretary = new_coach(visit, "/members", PHONE)
    secretary.press("Add from a list")
    choose_file(secretary, "club.xlsx", workbook(Sheet=SHEET))
    secretary.sees("98000011 · 2011 · <b>Turm</b> 05")
    secretary.sees('This column was left out: "Telefon".')
    secretary.sees('"Yilmaz, Emre: 4.3.61"')
    secretary.inspect("members-list-preview")
    secretary.press("Change the list")
    secretary.press("Check the list")
    secretary.sees("98000011 · 2011 · <b>Turm</b> 05")
    secretary.page.get_by_label("Only I and the admins see these people").check()
    secretary.press("Save 2 people")
    expect(secretary.page.get_by_role("dialog").locator("dd")).to_have_text(["2", "0", "0"])
    secretary.press("Done")

    secretary.press("Refresh ratings")
    secretary.inspect("members-ratings-choose")
    choose_file(secretary, "players_list.zip", zipped({"players_list_foa.txt": fide_text(FIDE)}))
    secretary.sees("The list gives this id to Stranger, Sam.")
    secretary.inspect("members-ratings-preview")
    secretary.press("Update 1 member")
    secretary.sees("1 member was updated.")
    people = {one["person"]["name"]: one["person"] for one in secretary.get("/members")["members"]}
    assert (people["Brandt, Lotte"]["fideRating"], people["Brandt, Lotte"]["nationalRating"]) == (2105, 1510)
    assert "fideRating" not in people["Yilmaz, Emre"]
