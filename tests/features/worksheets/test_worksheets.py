"""What goes on paper, from each source."""

import chess
import pytest

from appliance.features.course import ENDGAMES, LEVELS
from appliance.features.worksheets import operations
from appliance.features.worksheets.tasks import exercise_of
from tests.features.training.test_classwork import coach_with_pupils

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

TWO_MATES = "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1"
STUDY = """
[Event "Black's ladder"]
[FEN "1r4k1/r7/8/8/8/8/8/4K3 b - - 0 31"]

{ Ra2 does it. [%cal Ga7a2] } 31... Ra2 { Cuts him off. } 32. Kd1 Rb1# *

[Event "A game with a good move"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?? 4. Qxf7#! *

[Event "A plain game"]

1. f3 e5 2. g4 Qh4# *

[Event "A rook alone"]
[FEN "8/8/8/8/8/8/8/R7 w - - 0 1"]

1. Ra8 -- 2. Rh8 *
"""


def everyones(worksheet):
    (sheet,) = worksheet["sheets"]
    assert "name" not in sheet
    return sheet["exercises"]


def brief(exercise):
    explanations = [one["english"] for one in exercise["explanations"]]
    return exercise["prompt"]["english"], exercise["answers"], explanations


@on_sqlite
async def test_homework_has_every_right_answer_and_each_pupils_own_puzzles(club, monkeypatch):
    _, coach, class_id, (ada, _) = await coach_with_pupils(club, "Ada", "Ben")
    homework_id = (await coach.post("homework", classId=class_id, title="Week 1")).ok()["summary"][
        "homeworkId"
    ]
    path, paper = f"homework/{homework_id}", f"worksheets/homework/{homework_id}"
    assert (await coach.get(paper)).ok()["sheets"] == []

    (await coach.post(f"{path}/tasks", fen=TWO_MATES, move="a1a8")).ok()
    (await coach.post(f"{path}/endgames", endgameIds=["queen"])).ok()
    mate, endgame = everyones((await coach.get(paper)).ok())
    assert brief(mate) == ("Checkmate in 1 move.", ["Ra8#", "Rb8#"], [])
    assert brief(endgame)[1:] == ([], [ENDGAMES["queen"].method.english])
    assert (await ada.get(paper)).status == 403

    (await coach.post(f"{path}/puzzles", count=3)).ok()
    sheets = (await coach.get(paper)).ok()["sheets"]
    assert [sheet["name"] for sheet in sheets] == ["Ada", "Ben"]
    on_screen = [task["fen"] for task in (await ada.get(path)).ok()["tasks"]]
    assert [exercise["fen"] for exercise in sheets[0]["exercises"]] == on_screen
    assert len(everyones((await coach.get(paper, sameForAll="true")).ok())) == 5

    monkeypatch.setattr(operations, "MOST_DIAGRAMS", 9)
    assert len(everyones((await coach.get(paper)).ok())) == 5


@on_sqlite
async def test_a_coach_who_is_playing_cannot_read_the_engines_answers_on_paper(club):
    admin, coach, class_id, _ = await coach_with_pupils(club, "Ada")
    homework_id = (await coach.post("homework", classId=class_id, title="Week 1")).ok()["summary"][
        "homeworkId"
    ]
    (await coach.post(f"homework/{homework_id}/tasks", fen=TWO_MATES, move="a1a8")).ok()
    await club.paired(coach, admin, clock={"initial": 300})
    assert (await coach.get(f"worksheets/homework/{homework_id}")).status == 403


@on_sqlite
async def test_a_lesson_keeps_a_coachs_notes_from_the_questions_unless_they_are_asked_for(club, monkeypatch):
    _, coach, _, _ = await coach_with_pupils(club, "Ada")
    lesson_id = (await coach.request("POST", "lessons/from-pgn", data=STUDY)).ok()["lesson"]["lessonId"]
    paper = f"worksheets/lessons/{lesson_id}"
    worksheet = (await coach.get(paper)).ok()
    ladder, good_move, end, rook = everyones(worksheet)
    assert brief(ladder) == ("Find the best move.", ["1…Ra2 2.Kd1 Rb1#"], ["Cuts him off."])
    assert (ladder["orientation"], ladder["marks"], worksheet["hasNotes"]) == ("b", [], True)
    assert good_move["answers"] == ["Qxf7#"]
    assert chess.Board(good_move["fen"]).fullmove_number == 4
    assert brief(end) == ("A plain game", [], [])
    assert chess.Board(end["fen"]).is_checkmate()
    assert rook["answers"] == ["1.Ra8 2.Rh8"]

    ladder, *_ = everyones((await coach.get(paper, withNotes="true")).ok())
    assert (ladder["prompt"]["english"], len(ladder["marks"])) == ("Ra2 does it.", 1)

    ready = (await coach.get("worksheets/lessons/special")).ok()
    assert "hasNotes" not in ready
    assert [one["lastMove"] for one in everyones(ready) if "lastMove" in one] == ["d5"]

    monkeypatch.setattr(operations, "MOST_DIAGRAMS", 3)
    assert (await coach.get(paper)).status == 413


@on_sqlite
async def test_puzzles_are_all_different_and_their_answers_do_what_is_asked(club):
    admin = await club.admin()
    exercises = everyones((await admin.get("worksheets/puzzles", theme="mateIn2", rating=700, count=12)).ok())
    assert len({exercise["fen"] for exercise in exercises}) == 12
    for exercise in exercises:
        board = chess.Board(exercise["fen"])
        assert exercise["prompt"]["english"] == "Checkmate in 2 moves."
        assert exercise["orientation"] == exercise["fen"].split()[1]
        for written in exercise["answers"][0].split():
            board.push_san(written.lstrip("12.…"))
        assert board.is_checkmate()
    assert (await admin.get("worksheets/puzzles", theme="noSuchTheme", rating=700)).ok()["sheets"] == []


def test_a_level_of_the_first_steps_has_its_stars_and_a_shortest_way_or_all_its_answers():
    stars, check = (exercise_of(LEVELS[level_id][1].task()) for level_id in ("rook-2", "check-1"))
    assert (stars.stars, stars.answers) == (["g3", "g7"], ["1.Rg3 2.Rg7"])
    assert check.answers == ["Ra7+", "Re2+"]
