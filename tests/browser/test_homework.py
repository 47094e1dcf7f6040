import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.test_training import is_told
from tests.browser.visitor import PHONE
from tests.support.features.training import BACK_RANK


@pytest.mark.long
def test_homework_is_drafted_given_followed_and_copied(visit):
    coach = new_coach(visit)
    coach.post("/classes", {"name": "Year 6"})
    class_id = coach.post("/classes", {"name": "Year 5"})["classId"]
    cards = coach.post(f"/classes/{class_id}/pupils", {"names": ["Ada Lane", "Ben Okoro"]})["cards"]
    coach.go("/learn/homework")
    coach.press("New homework")
    coach.select({"Class": "Year 5"})
    coach.fill({"Title": "Week 3", "Due date (optional)": "2020-01-10"})
    coach.inspect("homework-new")
    coach.press("Choose what to do")
    coach.sees("Was due Fri")
    homework_id = coach.page.url.split("/")[-1]
    parts = coach.page.locator(".homework-parts .row-words > strong")

    def add(what):
        coach.press("Add")
        coach.press(what)

    add("Puzzles at each pupil's level")
    coach.select({"Theme": "Fork"})
    coach.inspect("homework-add-puzzles")
    coach.press("Add the puzzles")
    coach.sees("1\N{EN DASH}20. Fork: 20 puzzles")
    for what, choice in (("Endgames", "Run, pawn, run!"), ("Stages of First steps", "The rook")):
        add(what)
        coach.page.get_by_label(choice, exact=True).check()
        coach.inspect("homework-add-from-course")
        coach.press("Add to the homework")
        expect(parts.last).to_contain_text(choice)
    coach.post(f"/homework/{homework_id}/tasks", {"fen": BACK_RANK, "move": "a1a8"})
    coach.press("Change or remove 27")
    coach.press("Change the position or the answer")
    coach.fill({"Question (optional)": "Use the rook."})
    coach.press("Save")
    coach.sees("27. Use the rook.")
    coach.press("Move 1\N{EN DASH}20 later")
    coach.sees("2\N{EN DASH}21. Fork")
    coach.press("Move 2\N{EN DASH}21 later")
    coach.sees("7\N{EN DASH}26. Fork")
    coach.inspect("homework-draft")

    pupil = visit(device=PHONE)
    pupil.post("/auth/card", {"code": cards[0]["code"]})
    pupil.go("/learn/homework")
    pupil.sees("No homework.")
    coach.press("Give it to the class")
    coach.sees("Who solved what")
    pupil.go("/")
    pupil.sees("Was due Fri")
    pupil.inspect("homework-due")
    pupil.press("Do it now")
    is_told(pupil, "Make a queen safely")
    pupil.inspect("homework-endgame")
    pupil.tap("a1", "b1")
    is_told(pupil, "Not this time")
    pupil.press("Try again")
    pupil.press("Skip")
    is_told(pupil, "Move to the star!")
    pupil.inspect("homework-level")
    pupil.tap("d2", "d7")
    pupil.press("Next")

    ada = coach.page.get_by_role("row", name="Ada Lane")
    expect(ada.get_by_role("img", name="Solved at once")).to_be_visible(timeout=15_000)
    expect(ada).to_contain_text("Late")
    coach.inspect("homework-followed")
    coach.press("Ada Lane")
    coach.sees("Wrong move: Kb1")
    coach.inspect("homework-pupils-work")
    coach.page.emulate_media(media="print")
    expect(coach.page.get_by_text("Answer:").locator("visible=true")).to_have_count(0)
    expect(coach.page.locator(".task-picture path:visible")).to_have_count(0)
    coach.page.emulate_media(media="screen")
    coach.page.keyboard.press("Escape")

    coach.press("More")
    coach.press("Title and due date")
    expect(coach.page.get_by_label("Due date (optional)")).to_have_value("2020-01-10")
    coach.fill({"Due date (optional)": "2100-01-08"})
    coach.press("Save")
    expect(ada).not_to_contain_text("Late")
    coach.press("More")
    coach.press("Copy to a class")
    coach.press("Make the copy")
    coach.sees("Your pupils cannot see it yet.")
    coach.sees("Homework for Year 6")
    expect(parts).to_have_count(4)
    add("Add from a lesson")
    coach.page.get_by_label("Lesson", exact=True).select_option("mate")
    coach.press("Add to the homework")
    expect(parts.nth(4)).to_contain_text("28. ")
