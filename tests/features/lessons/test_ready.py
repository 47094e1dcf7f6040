"""What each ready lesson says of its positions is so."""

import chess
import pytest

from appliance.features.course.steps import aims
from appliance.features.course.steps.material import gain
from appliance.features.lessons import board_at, main_line
from appliance.features.lessons.ready import ready_lessons
from appliance.features.lessons.stored import nodes_from_stored, nodes_to_stored
from appliance.rules.moves import board_after
from appliance.words import from_stored, to_stored

LESSONS = list(ready_lessons().values())
CHAPTERS = {one.name.id.removeprefix("ready."): one for lesson in LESSONS for one in lesson.chapters}


def meets(aim):
    return lambda board, move: not aim.objection(board, move)


def guards_e5_with_a_pawn(board, move):
    after = board_after(board, move)
    return bool(after.attackers(chess.WHITE, chess.E5) & after.pawns)


def stops_mate_and_attacks_the_queen(board, move):
    after = board_after(board, move)
    return after.is_attacked_by(chess.BLACK, chess.H5) and meets(aims.STOP_MATE)(board, move)


QUESTIONS = {
    **dict.fromkeys(
        ["rookTakes", "bishopTakes", "queenTakes", "kingTakes", "knightTakes", "pawnTakes"],
        chess.Board.is_capture,
    ),
    "most": meets(aims.MOST_POINTS),
    "free": meets(aims.FREE_PIECE),
    "swap": lambda board, move: gain(board, move) == 5 - 3,
    "guard": guards_e5_with_a_pawn,
    "check": chess.Board.gives_check,
    "escape": lambda board, move: board.is_check(),
    **dict.fromkeys(["backRank", "helper", "notStalemate", "trap"], meets(aims.MATE)),
    **dict.fromkeys(["castling", "attacked"], chess.Board.is_castling),
    "promotion": lambda board, move: move.promotion == chess.QUEEN,
    "passing": chess.Board.is_en_passant,
    "fork": lambda board, move: board.gives_check(move) and meets(aims.FORK)(board, move),
    "pawnFork": meets(aims.FORK),
    "defence": stops_mate_and_attacks_the_queen,
}


def after(key, moves=""):
    board = board_at(CHAPTERS[key])
    for san in moves.split():
        board.push_san(san)
    return board


def marked(key):
    return {mark.dest or mark.orig for mark in CHAPTERS[key].nodes[0].marks}


def arrows(key):
    return [chess.Move.from_uci(mark.orig + mark.dest) for mark in CHAPTERS[key].nodes[0].marks]


def test_six_lessons_ask_at_least_twice_and_say_something_of_every_position_and_answer():
    assert len(LESSONS) == 6
    assert len(CHAPTERS) == sum(len(lesson.chapters) for lesson in LESSONS)
    assert {key for key, chapter in CHAPTERS.items() if main_line(chapter)} == QUESTIONS.keys()
    for lesson in LESSONS:
        answers = [line[0] for line in map(main_line, lesson.chapters) if line]
        assert len(answers) >= 2
        assert all("usual mistake" in answer.comment.english for answer in answers)
        assert all(chapter.nodes[0].comment for chapter in lesson.chapters)


def test_a_copy_can_store_every_word():
    for lesson in LESSONS:
        assert from_stored(to_stored(lesson.about)) == lesson.about
    for chapter in CHAPTERS.values():
        assert nodes_from_stored(nodes_to_stored(chapter.nodes)) == chapter.nodes


@pytest.mark.parametrize("key", QUESTIONS)
def test_a_question_has_one_answer_and_it_is_the_main_move(key):
    board, chapter = after(key), CHAPTERS[key]
    right = [move.uci() for move in board.legal_moves if QUESTIONS[key](board, move)]
    assert right == [main_line(chapter)[0].uci]
    assert chapter.orientation == ("w" if board.turn == chess.WHITE else "b")


def test_the_marks_show_how_each_piece_moves():
    for key in ("king", "knight"):
        assert marked(key) == {chess.square_name(move.to_square) for move in after(key).legal_moves}
    for key in ("rook", "bishop", "queen"):
        swept = {to for move in arrows(key) for to in (move.to_square, *between(move))}
        assert swept == {move.to_square for move in after(key).legal_moves}
    assert [after("pawn").san(move) for move in arrows("pawn")] == ["b5", "e4", "gxh6"]
    assert [after("ways").san(move) for move in arrows("ways")] == ["Kd1", "Ne2", "Bxe8"]
    for key in ("pawn", "ways"):
        assert all(map(after(key).is_legal, arrows(key)))


def between(move):
    return chess.SquareSet.between(move.from_square, move.to_square)


def test_the_diagrams_show_what_their_notes_say():
    assert after("ways").is_check()
    assert after("checkmate").is_checkmate()
    assert after("stalemate").is_stalemate()
    assert aims.threat(after("danger"), aims.KEEP_SAFE).uci() == "e8e5"
    assert after("defence", "-- Qxf7").is_checkmate()
    assert after("attacked").is_attacked_by(chess.BLACK, chess.F1)
    assert len(after("promotion", "b8=Q").pieces(chess.QUEEN, chess.WHITE)) == 2
    assert after("start").piece_map() == after("board", "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O").piece_map()


def test_the_usual_mistakes_fail_as_their_notes_say():
    for key, squares in {"rookTakes": "d7", "bishopTakes": "g7", "knightTakes": "d6 f6"}.items():
        assert all(after(key).piece_at(chess.parse_square(name)).symbol() == "p" for name in squares.split())
    assert after("kingTakes").attackers(chess.BLACK, chess.E5) == chess.SquareSet([chess.F6])
    assert gain(after("guard", "d4"), chess.Move.from_uci("e8e5")) == 3 - 5
    assert gain(after("guard", "d3"), chess.Move.from_uci("e8e5")) == 3
    assert not after("check", "Bh5").is_check()
    assert not after("helper", "Nxh7").is_check()
    assert after("notStalemate", "Qc7").is_stalemate()
    assert after("defence", "Nf6 Qxf7").is_checkmate()
    assert after("fork", "Nc5").is_attacked_by(chess.WHITE, chess.D7)
    for reply in after("fork", "Nf6+").legal_moves:
        assert board_after(after("fork", "Nf6+"), reply).is_legal(chess.Move.from_uci("f6d7"))
