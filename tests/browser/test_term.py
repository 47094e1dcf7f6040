"""A coach at the end of term."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from appliance.features.course import STAGES
from tests.browser.people import new_coach, signed_in
from tests.browser.visitor import PHONE, SCREENSHOTS

MARKUP = "<b>Bo</b> <img src=x onerror=alert(1)>"
NAMES = [MARKUP, "Maximiliane Sophie Charlotte von Hohenzollern-Sigmaringen", "Zoë O'Neill"]
NOTE = "Sits better <i>near</i> the front"


def filled_up(term):
    """The most that a family's page can have to say."""
    counts = "lessons lessonsAttended puzzlesSolved puzzlesTried homeworkSolved homeworkTasks wins miniGames"
    term["pupils"][1] |= dict.fromkeys(counts.split(), 120)
    term["pupils"][1] |= {"stars": 280, "stagesDone": [stage.id for stage in STAGES[:-1]]}
    term["pupils"][1] |= {"mistake": "allowedPin", "puzzleRating": 812}
    return term


@pytest.mark.long
def test_a_coach_corrects_attendance_keeps_a_note_and_prints_for_families(visit):
    coach = new_coach(visit, "/classes")
    path = f"/classes/{coach.post('/classes', {'name': 'Year 4'})['classId']}"
    cards = coach.post(f"{path}/pupils", {"names": NAMES})["cards"]
    language = f"{coach.origin}/api{path}/members/{cards[1]['userId']}/language"
    coach.page.evaluate(
        """url => fetch(url, {
            method: "PUT", headers: {"Content-Type": "application/json"}, body: '{"language": "de"}'})""",
        language,
    )
    last_week = date.fromisoformat(coach.get(f"{path}/term")["today"]) - timedelta(7)
    coach.go(path)
    coach.press("The term")

    coach.page.get_by_role("tab", name="Attendance").click()
    coach.sees("no lessons in this time")
    coach.press("Add a day")
    coach.fill({"Day of the lesson": str(last_week)})
    coach.press("Take attendance")
    coach.page.get_by_role("checkbox", name=MARKUP).uncheck()
    coach.inspect("term-day")
    coach.press("Save")
    coach.sees(f"2 of 3 present. Absent: {MARKUP}.")
    coach.inspect("term-attendance")

    coach.page.get_by_role("tab", name="Progress").click()
    coach.press(NAMES[2])
    coach.page.get_by_label("New note").fill(NOTE)
    coach.press("Close")
    coach.press(NAMES[2])
    coach.press("Add the note")
    expect(coach.page.locator(".term-note")).to_have_text(NOTE)
    coach.press("Change the note")
    coach.page.get_by_role("dialog", name="Change the note").get_by_role("textbox").fill(f"{NOTE}!")
    coach.page.get_by_role("button", name="Save").click()
    expect(coach.page.locator(".term-note")).to_have_text(f"{NOTE}!")
    coach.inspect("term-notes")
    coach.press("Close")

    zoe = coach.page.get_by_role("row").filter(has_text=NAMES[2])
    expect(zoe).to_contain_text("1 note1 / 1")
    coach.fill({"First day": str(last_week + timedelta(1))})
    coach.page.reload()
    expect(zoe).to_contain_text("1 note\N{EN DASH}")
    full_term = filled_up(coach.get(f"{path}/term"))
    coach.page.route(re.compile(r"/api/classes/.*/term\?"), lambda route: route.fulfill(json=full_term))
    coach.fill({"First day": str(last_week)})
    coach.sees("Allowed a pin")
    coach.inspect("term")
    with coach.page.expect_download() as download:
        coach.press("Spreadsheet")
    assert NAMES[2] in download.value.path().read_text()

    coach.press("Pages for families")
    pages = coach.page.locator(".family-page")
    expect(pages.locator("h2")).to_have_text(NAMES)
    expect(pages.nth(0)).to_contain_text("is very welcome")
    expect(pages.nth(1)).to_have_attribute("lang", "de")
    expect(pages.nth(1)).to_contain_text("Der Turm")
    expect(pages.nth(2)).to_contain_text("Came to 1 lesson")
    assert "front" not in coach.page.content()
    coach.page.get_by_label("Leave room for a word").check()
    for paper in ("A4", "Letter"):
        printed = coach.page.pdf(format=paper, path=SCREENSHOTS / f"families-{paper}.pdf")
        assert len(re.findall(rb"/Type\s*/Page\b", printed)) == len(NAMES)

    coach.page.unroute_all(behavior="wait")

    phone = signed_in(visit, coach.name, f"{path}/families", PHONE)
    phone.sees("is very welcome")
    phone.inspect("families")
    phone.press("Done")
    phone.sees("Tap a name")
    phone.inspect("term")
    phone.page.get_by_role("tab", name="Attendance").tap()
    phone.page.get_by_role("button", name="Correct").tap()
    phone.press("There was no lesson")
    phone.press("Remove the day")
    phone.sees("no lessons in this time")
