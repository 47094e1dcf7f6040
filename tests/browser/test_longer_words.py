"""The screens of lessons and of a club's season, at 360 px in the made-up language."""

import pytest

from tests.browser.people import ADMIN, add_admin, signed_in
from tests.browser.visitor import PHONE
from tests.browser.walking import (
    Walk,
    changer_of,
    class_with_homework,
    send,
    tournament_in_round_two,
    wait_until,
)

pytestmark = pytest.mark.long


@pytest.fixture
def server(own_server):
    """Not the shared one, whose register has the members of other tests."""
    process = own_server("--rate-limit", "0")
    add_admin(process)
    return process


def walk_through(walk, *addresses):
    """The first is loaded afresh, so that a group of screens cannot lean on another's catalogue."""
    for address in addresses:
        walk.visitor.go(address) if address == addresses[0] else walk.follow_link(address)
        walk.visitor.page.locator("main").wait_for()
        walk.look_at_each_tab(address)


def look_at_dialog(walk, name, opener):
    opener.click()
    walk.visitor.page.locator("dialog[open]").wait_for()
    walk.look(name)


def test_the_screens_of_a_lesson(visit):
    coach, pupil = signed_in(visit, ADMIN, device=PHONE), visit(device=PHONE)
    class_id, cards, homework_id = class_with_homework(coach, "de")
    path, homework = f"/classes/{class_id}", f"/homework/{homework_id}"
    coach.post(f"{homework}/stages", {"stageIds": ["taking"]})
    coach.post(f"{homework}/puzzles", {"count": 2})
    draft = coach.post(f"{homework}/copies", {"classId": class_id})["summary"]["homeworkId"]
    own_lesson = coach.post("/lessons/lines/copies", {})["lessonId"]
    pupil.post("/auth/card", {"code": cards[0]["code"]})
    walk, pupils_walk = Walk(coach), Walk(pupil)

    walk_through(walk, "/lessons", "/lessons/lines", f"/lessons/{own_lesson}", f"{path}/teach")
    chapter_id = coach.get(f"/lessons/{own_lesson}")["chapters"][2]["chapterId"]
    walk_through(walk, f"/lessons/{own_lesson}?chapter={chapter_id}")

    chapter = coach.get("/lessons/lines")["chapters"][2]
    board = {"lessonId": "lines", "chapterId": chapter["chapterId"], "startFen": chapter["nodes"][0]["fen"]}
    coach.post(f"{path}/teaching", {"board": board})

    def look_at_the_lesson(name):
        for one, screen in (pupils_walk, "lesson"), (walk, "teach"), (walk, "projector"):
            one.follow_link(f"{path}/{screen}")
            one.visitor.page.locator(".live-lesson cg-board").wait_for()
            one.look(f"{screen} {name}")

    pupil.go(f"{path}/lesson")
    look_at_the_lesson("following")
    asked = {"wording": "ready.rookTakes.ask", "right": ["d4g4"]}
    question = {"questionId": coach.post(f"{path}/teaching/question", asked)["question"]["questionId"]}
    pupil.page.locator(".cue.asked").wait_for()
    pupils_walk.look("lesson asked")
    send(pupil, "PUT", f"{path}/teaching/answer", question | {"move": "d4d5"})
    pupil.page.locator(".cue.asked").wait_for(state="detached")
    look_at_the_lesson("answered")
    coach.post(f"{path}/teaching/reveal", question)
    pupil.page.locator(".cue.close").wait_for()
    look_at_the_lesson("revealed")
    coach.post(f"{path}/teaching/end", {})

    pupil.post("/puzzles/next", {})
    walk_through(walk, f"{path}/term", f"{path}/questions", f"{path}/families", path)
    coach.page.locator(".preview").first.wait_for()
    walk.look("the room")
    coach.go(f"{path}?pair=4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
    coach.page.locator(".game-kinds").wait_for()
    for number, kind in enumerate(coach.page.locator(".game-kinds input").all()):
        kind.check()
        walk.look(f"pairing {number}")

    everyone = [card["userId"] for card in cards]
    (game_id,) = coach.post(f"{path}/minigames", {"kind": "rook", "userIds": everyone})["miniGameIds"]
    # Colours are drawn, and each has a goal of its own.
    opponent = visit(device=PHONE)
    opponent.post("/auth/card", {"code": cards[1]["code"]})
    opponents_walk = Walk(opponent)
    opponent.go(f"/minigame/{game_id}")
    for number, one in enumerate((pupils_walk, opponents_walk)):
        one.visitor.page.locator(".mini-game-goal").wait_for()
        one.look(f"mini-game {number}")

    sheets = f"/worksheets{homework}", "/worksheets/lessons/lines", "/worksheets/puzzles"
    walk_through(walk, f"/learn{homework}", f"/learn/homework/{draft}", *sheets)
    walk.check(pupils_walk, opponents_walk)


def championship(director):
    path = tournament_in_round_two(director)
    change = changer_of(director, path)
    change("PUT", "round-days", {"days": [{"round": n, "day": f"2027-03-{n + 10}"} for n in (1, 2, 3)]})
    board_id = director.get(path)["rounds"][1]["boards"][0]["boardId"]
    change("PUT", f"boards/{board_id}/postponement", {"day": "2027-04-27"})
    bands = [{"places": 2}, {"places": 1, "maxAge": 12, "ratingBelow": 1600, "sex": "f"}]
    change("PUT", "prizes", {"prizes": {"bands": bands}})
    return path


def new_tournament(director, **settings):
    path = "/tournaments/" + director.post("/tournaments", {"settings": settings})["tournamentId"]
    return path, changer_of(director, path)


def league(director):
    path, change = new_tournament(director, name="Лига", format="team_league", onServer=False)
    change("PUT", "league", {"teams": ["Ладьи", "Кони"], "homeColors": ["w", "b"]})
    home, away = ([{"name": name} for name in names] for names in (("Яна", "Юра"), ("Зоя", "Лев")))
    match = {"home": 0, "away": 1, "homePlayers": home, "awayPlayers": away}
    change("PUT", "line-ups", {"round": 1, "matches": [match]})
    return path


def ladder(director):
    path, change = new_tournament(director, name="Лестница", format="keizer", onServer=False)
    change("POST", "entrants", {"players": [{"name": name} for name in ("Лида", "Глеб", "Дина")]})
    change("PUT", "attendance", {"round": 1, "present": [1, 2, 3]})
    change("POST", "rounds", {"boards": [{"white": 1, "black": 2}, {"white": 3}]})
    board_id = director.get(path)["rounds"][0]["boards"][0]["boardId"]
    change("PUT", f"boards/{board_id}/result", {"result": "1-0"})
    return path


def test_the_screens_of_a_season(visit):
    director = signed_in(visit, ADMIN, device=PHONE)
    weeks, teams, evenings = championship(director), league(director), ladder(director)
    director.post("/members", {"person": {"name": "Лида", "club": "Ладьи", "nationalRating": 1650}})
    walk = Walk(director)

    walk_through(walk, weeks, teams, evenings)
    walk_through(
        walk,
        *(f"{weeks}/{part}" for part in ("dates", "prizes", "report", "schools", "members", "website")),
        *(f"{teams}/{part}" for part in ("teams", "line-ups?round=1", "print")),
        *(f"{evenings}/{part}" for part in ("attendance", "settings")),
        "/members",
    )
    look_at_dialog(walk, "a member's menu", director.page.locator("main .row button").first)
    look_at_dialog(walk, "a member", director.page.locator("dialog[open] .menu button").first)

    wait_until(director, "/club-ratings", lambda reply: reply["players"])
    member_id = director.get("/club-ratings")["players"][0]["memberId"]
    walk_through(walk, f"/club-ratings/{member_id}", "/leaderboards")
    walk.check()
