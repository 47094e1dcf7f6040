"""A coach prepares a lesson."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.visitor import PHONE
from tests.support.features.lessons import ROOK, STUDY

pytestmark = pytest.mark.long


def sees_chapters(coach, *names):
    numbered = [f"{number}. {name}" for number, name in enumerate(names, 1)]
    expect(coach.page.locator(".chapters strong")).to_have_text(numbered)


def test_a_study_becomes_a_lesson_that_is_reordered_shared_and_copied(visit):
    coach = new_coach(visit, "/lessons")
    coach.press("New lesson")
    coach.press("From a PGN file or a Lichess study")
    file = {"name": "study.pgn", "mimeType": "text/plain", "buffer": f"{STUDY}1. e5 *".encode()}
    coach.page.get_by_label("Choose a PGN file").set_input_files(file)
    coach.sees("Left out game 4")
    coach.press("Done")
    coach.press("Move Nothing yet up")
    sees_chapters(coach, "Back rank: the idea", "Nothing yet", "The fool's mate, à la carte")
    expect(coach.page.get_by_role("button", name="Move Nothing yet up")).to_be_focused()
    coach.press("More")
    coach.press("Share it with other coaches")
    coach.press("Share it with other coaches")
    coach.sees("Shared with coaches")
    coach.inspect("lesson")
    class_id = coach.post("/classes", {"name": "5b"})["classId"]
    coach.press("Teach it")
    coach.press("Start the lesson")
    coach.page.wait_for_url(f"**/classes/{class_id}/teach")
    coach.sees("The king is shut in.")

    other = new_coach(visit, "/lessons", PHONE)
    other.inspect("lessons")
    other.page.get_by_role("link", name=f"Mates 3 chapters · {coach.name}").tap()
    other.page.get_by_role("link", name="Back rank").tap()
    other.sees("Too slow.")
    other.tap("a1", "a2")
    other.sees("Not saved")
    other.inspect("chapter")
    other.press("More")
    other.press("Copy the lesson, to change it")
    other.sees("Mates (copy)")
    other.inspect("lesson")
    other.page.get_by_role("link", name="Back rank").tap()
    expect(other.page.locator(".move")).to_have_count(3)


def test_a_diagram_with_no_kings_is_made_on_the_board_and_saves_itself(visit):
    coach = new_coach(visit, "/lessons")
    coach.press("New lesson")
    coach.press("Make it on the board")
    coach.fill({"Name": "The rook"})
    coach.press("Make the lesson")
    coach.press("Add chapters")
    coach.press("Make it on the board")
    coach.fill({"FEN": ROOK, "The chapter's name": "Straight lines"})
    coach.inspect("new-chapter")
    coach.press("Add the chapter")
    coach.sees("All changes saved")
    coach.tap("a1", "a5")
    coach.sees_on("a5", "white rook")
    coach.tap("a5", "h5")
    coach.press("Notes")
    coach.fill({"Comment": "Across <b>too</b>"})
    coach.press("Draw in red")
    coach.tap("h5", "h8")
    coach.inspect("chapter")
    # Leaving saves whatever is still waiting.
    coach.fill({"Comment": "And across"})
    coach.press("Chapters")
    sees_chapters(coach, "Straight lines")
    (chapter,) = coach.get(coach.page.url.removeprefix(coach.origin))["chapters"]
    _, up, across = chapter["nodes"]
    assert (up["san"], across["san"], across["comment"]["english"]) == ("Ra5", "Rh5", "And across")
    assert across["marks"] == [{"brush": "red", "orig": "h5", "dest": "h8"}]

    coach.page.get_by_role("link", name="Straight lines").click()
    coach.sees("And across")
    second = coach.new_tab(coach.page.url)
    second.tap("a1", "b1")
    second.sees("Rb1")
    second.sees("All changes saved")
    coach.expects_console_error("409")
    coach.page.bring_to_front()
    coach.tap("a1", "c1")
    coach.press("Keep the notes of both")
    coach.sees("All changes saved")
    coach.page.reload()
    coach.sees_moves("1.Ra5 1.Rb1 1.Rc1 2.Rh5")

    coach.expects_outage()
    coach.page.route("**/moves", lambda route: route.abort())
    coach.press("Starting position")
    coach.tap("a1", "d1")
    coach.sees("Not saved")
    coach.inspect("chapter-unsaved")
    coach.press("Chapters")
    coach.sees("The chapter is not saved.")
    coach.page.unroute("**/moves")
    coach.page.get_by_role("link", name="Straight lines").click()
    coach.sees("Rd1")
    coach.sees("All changes saved")

    coach.press("More")
    coach.press("Change the starting position")
    coach.press("Reset")
    coach.press("Start from this position")
    coach.press("Engine")
    coach.sees("Depth")
    coach.sees("All changes saved")
    coach.page.reload()
    coach.sees_on("e1", "white king")
