import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import new_coach
from tests.browser.visitor import PHONE, SCREENSHOTS

pytestmark = pytest.mark.long

PAPERS = ("A4", "Letter")


def pages(visitor, name):
    """On each paper, with the printer's background graphics off."""
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    files = [visitor.page.pdf(format=paper, path=SCREENSHOTS / f"{name}-{paper}.pdf") for paper in PAPERS]
    return [len(re.findall(rb"/Type /Page\b", file)) for file in files]


def positions(visitor, count):
    diagrams = visitor.page.locator(".diagram")
    expect(diagrams).to_have_count(count)
    return [diagram.get_attribute("aria-label") for diagram in diagrams.all()]


def test_puzzles_print_nine_to_a_page_and_stay_the_same_in_another_language(visit):
    coach = new_coach(visit, "/learn/puzzles")
    coach.press("Print a worksheet")
    coach.select({"Theme": "Back-rank mate"})
    coach.sees("Answers: Back-rank mate")
    chosen = positions(coach, 9)
    coach.inspect("worksheet-puzzles")
    assert pages(coach, "worksheet-puzzles") == [2, 2]
    answers = coach.page.locator(".answers b").all_inner_texts()

    coach.select({"Diagrams": "Two in a row"})
    assert pages(coach, "worksheet-large") == [4, 4]
    coach.select({"What to print": "Questions only"})
    expect(coach.page.locator(".answers")).to_have_count(0)
    coach.select({"What to print": "Everything", "Language of this page": "Deutsch"})
    expect(coach.page.locator("html")).to_have_attribute("lang", "de")
    in_german = [answer.translate(str.maketrans("QRBN", "DTLS")).split()[0] for answer in answers]
    expect(coach.page.locator(".answers b")).to_contain_text(in_german)

    coach.go("/worksheets/puzzles?theme=backRankMate&lang=en")
    assert positions(coach, 9) == chosen
    coach.press("Other puzzles")
    expect(coach.page.locator(".diagram").first).not_to_have_attribute("aria-label", chosen[0])
    assert not set(positions(coach, 9)) & set(chosen)


def test_each_pupil_has_pages_of_their_own_and_the_answers_come_last(visit):
    coach = new_coach(visit, device=PHONE)
    class_id = coach.post("/classes", {"name": "5b"})["classId"]
    coach.post(f"/classes/{class_id}/pupils", {"names": ["Ada", "Ben"]})
    homework_id = coach.post("/homework", {"classId": class_id, "title": "Week 1"})["summary"]["homeworkId"]
    coach.post(f"/homework/{homework_id}/stages", {"stageIds": ["taking"]})
    coach.post(f"/homework/{homework_id}/endgames", {"endgameIds": ["queen"]})
    coach.post(f"/homework/{homework_id}/puzzles", {"count": 3})
    coach.go(f"/learn/homework/{homework_id}")
    coach.press("More")
    coach.press("Print a worksheet")
    expect(coach.page.locator(".sheet header bdi")).to_have_text(["Ada", "Ben"])
    coach.inspect("worksheet-homework")
    assert pages(coach, "worksheet-homework") == [3, 3]
    coach.page.get_by_label("The same puzzles for everyone").check()
    positions(coach, 9)


def test_a_ready_lesson_prints_with_the_teachers_notes_among_the_answers(visit):
    coach = new_coach(visit, "/lessons/special")
    coach.press("Print")
    questions, answers = (coach.page.locator(".sheet").nth(place) for place in (0, 1))
    expect(answers).to_contain_text("The usual mistake")
    expect(questions).not_to_contain_text("The usual mistake")
    assert pages(coach, "worksheet-lesson") == [2, 2]
