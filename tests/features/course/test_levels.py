"""Every level of the first steps can be done, and in no fewer moves than its par."""

import chess

from appliance.features.course.steps import aims
from appliance.features.course.steps.levels import Collect, OneMove
from appliance.features.course.steps.material import punishment
from appliance.features.course.steps.stages import STAGES

LEVELS = {name: level for stage in STAGES for name, level in zip(stage.level_ids, stage.levels, strict=True)}
COLLECTING = {name: level for name, level in LEVELS.items() if isinstance(level, Collect)}
OF_ONE_MOVE = {name: level for name, level in LEVELS.items() if isinstance(level, OneMove)}


def can_be_done(board, stars, moves, is_guarded):
    """Tries every way. It shares no code with the search that gives the hints."""
    if not stars or len(stars) > moves:
        return not stars
    for move in board.pseudo_legal_moves:
        after = board.copy(stack=False)
        after.push(move)
        after.ep_square = None
        if is_guarded and any(after.generate_pseudo_legal_captures()):
            continue
        after.turn = chess.WHITE
        if can_be_done(after, stars - {chess.square_name(move.to_square)}, moves - 1, is_guarded):
            return True
    return False


def right_moves(level):
    board = level.task().board()
    return [move for move in board.legal_moves if not level.aim.objection(board, move)]


def test_par_is_the_fewest_moves_and_the_arrows_keep_to_it():
    for name, level in COLLECTING.items():
        task, stars = level.task(), set(level.stars.split())
        assert can_be_done(task.board(), stars, level.par, level.is_guarded), name
        assert not can_be_done(task.board(), stars, level.par - 1, level.is_guarded), name
        hunt = task.goal.hunt(task.board())
        assert len(hunt.shortest_way()) == level.par, name
        assert not hunt.capture(), name
        assert hunt.board.king(chess.BLACK) is None, name


def test_a_level_of_one_move_is_real_chess_with_white_to_move_and_an_answer():
    for name, level in OF_ONE_MOVE.items():
        board, right = level.task().board(), right_moves(level)
        assert board.is_valid(), name
        assert board.turn == chess.WHITE, name
        assert not board.is_game_over(), name
        assert right, name
        assert len(right) < board.legal_moves.count() or board.is_check(), name
        assert not all(punishment(board, move) for move in right), name


def test_each_prompt_is_true_of_its_position():
    for name, level in OF_ONE_MOVE.items():
        board, right = level.task().board(), right_moves(level)
        ways_out = {
            aims.TAKE_CHECKER
            if board.is_capture(move)
            else aims.RUN
            if board.san(move)[0] == "K"
            else aims.BLOCK
            for move in right
        }
        if level.aim in (aims.RUN, aims.BLOCK, aims.TAKE_CHECKER):
            assert board.is_check(), name
            assert ways_out == {level.aim}, name
        if level.aim in (aims.KEEP_SAFE, aims.STOP_MATE):
            assert aims.threat(board, level.aim), name
        if level.aim == aims.MATE:
            assert right == [move for move in board.legal_moves if board.san(move).endswith("#")], name


def test_no_two_levels_share_an_id():
    assert len(LEVELS) == sum(len(stage.levels) for stage in STAGES) >= 100
