"""Looks for one puzzle in one game, so that no two puzzles are alike."""

from collections.abc import Iterator
from random import Random

import chess

from appliance.rules.tactics import lead, themes_of
from tools.puzzles import composing, games
from tools.puzzles.errors import after_errors, may_mate, may_promote, may_take_hanging_piece
from tools.puzzles.material import value_at
from tools.puzzles.solving import (
    NOT_WINNING,
    WINNING,
    Found,
    Line,
    is_confirmed,
    mate_in_one,
    mating_line,
    winning_line,
)
from tools.puzzles.stockfish import CHECK, MATE, SCREEN, SECOND_OPINION, Stockfish

MATES = {"mateIn1": 1, "mateIn2": 2, "mateIn3": 3}
ONE_MOVE_THEMES = {"hangingPiece": may_take_hanging_piece, "promotion": may_promote}
FAIR_LEAD = 3


def hunt(stockfish: Stockfish, theme: str, dice: Random) -> Found | None:
    if theme == "mateIn1" and dice.random() < 0.4:
        return _sudden_mate(stockfish, dice)
    if theme in MATES:
        return _mate(stockfish, MATES[theme], dice)
    return _tactic(stockfish, theme, dice)


def mirrored(stockfish: Stockfish, original: chess.Board) -> Found | None:
    """The same tactic for the other colour and on the other wing, checked afresh."""
    board = original.root().mirror().transform(chess.flip_horizontal)
    board.castling_rights = chess.BB_EMPTY
    error = original.peek()
    turned = chess.Move(chess.H8 - error.from_square, chess.H8 - error.to_square)
    if not board.is_valid() or not board.is_legal(turned):
        return None
    board.push(turned)
    return _checked(stockfish, board)


def _sudden_mate(stockfish: Stockfish, dice: Random) -> Found | None:
    for position in games.level_positions(stockfish, dice):
        for board in after_errors(position, may_mate, dice):
            if line := mate_in_one(board):
                return board, line
    return None


def _mate(stockfish: Stockfish, moves: int, dice: Random) -> Found | None:
    for position, score in games.lopsided_positions(stockfish, dice):
        if score != MATE - moves or not (draft := mating_line(stockfish, position, moves, SCREEN)):
            continue
        for board in (_without_bystanders(position, draft), position):
            if not mating_line(stockfish, board, moves, SCREEN):
                continue
            if line := mating_line(stockfish, board, moves, CHECK):
                return board, line
    return None


def _candidates(stockfish: Stockfish, theme: str, dice: Random) -> Iterator[chess.Board]:
    positions = games.level_positions(stockfish, dice)
    if theme in composing.MOTIFS:
        return (_evened(stockfish, board, dice) for board in composing.composed(positions, theme, dice))
    if theme == "promotion":
        positions = _with_far_pawns(stockfish, positions, dice)
    return (board for position in positions for board in after_errors(position, ONE_MOVE_THEMES[theme], dice))


def _tactic(stockfish: Stockfish, theme: str, dice: Random) -> Found | None:
    for board in _candidates(stockfish, theme, dice):
        draft = winning_line(stockfish, board, SCREEN)
        if not draft or (len(draft) == 1) != (theme in ONE_MOVE_THEMES):
            continue
        if theme in composing.MOTIFS and not _is_fair_example(stockfish, theme, board, draft):
            continue
        if found := _checked(stockfish, board):
            return found
    return None


def _checked(stockfish: Stockfish, board: chess.Board) -> Found | None:
    line = winning_line(stockfish, board, CHECK)
    return (board, line) if line and is_confirmed(stockfish, board, line, SECOND_OPINION) else None


def _evened(stockfish: Stockfish, board: chess.Board, dice: Random) -> chess.Board:
    """Where the solver stands well even without the tactic, a pawn or two fewer leaves only one win."""
    for _ in range(2):
        best, *others = stockfish.best_two(board, SCREEN)
        pawns = list(board.pieces(chess.PAWN, board.turn))
        if best.score < 2 * WINNING or not others or others[0].score <= NOT_WINNING // 2 or len(pawns) <= 2:
            break
        fewer = board.root()
        fewer.remove_piece_at(dice.choice(pawns))
        if not fewer.is_valid() or not fewer.is_legal(board.peek()):
            break
        fewer.push(board.peek())
        if fewer.is_check() or fewer.is_game_over():
            break
        board = fewer
    return board


def _is_fair_example(stockfish: Stockfish, theme: str, board: chess.Board, line: Line) -> bool:
    """The motif is what wins, and the opponent was not lost before the last move."""
    return theme in themes_of(board, line) and stockfish.play(board.root()).score > -games.LEVEL


def _with_far_pawns(
    stockfish: Stockfish, positions: Iterator[chess.Board], dice: Random
) -> Iterator[chess.Board]:
    """The solver gives a piece for a pawn on the seventh rank, so that a new rook would not win as well."""
    for board in positions:
        solver = not board.turn
        officers = list(
            chess.SquareSet(board.occupied_co[solver] & (board.rooks | board.knights | board.bishops))
        )
        pawns = list(board.pieces(chess.PAWN, solver))
        if not officers or not pawns:
            continue
        pawn = dice.choice(pawns)
        seventh = chess.square(chess.square_file(pawn), 6 if solver == chess.WHITE else 1)
        if board.piece_at(seventh):
            continue
        board.remove_piece_at(dice.choice(officers))
        board.set_piece_at(seventh, board.remove_piece_at(pawn))
        board.castling_rights = chess.BB_EMPTY
        if board.is_valid() and not board.is_game_over() and stockfish.play(board).score > -games.LEVEL:
            yield board


def _without_bystanders(position: chess.Board, line: Line) -> chess.Board:
    """Takes off the solver's pieces that the mate does not need, until the game looks close."""
    solver, error = position.turn, position.peek()
    before = position.copy()
    before.pop()
    spare = chess.SquareSet(before.occupied_co[solver] & position.occupied_co[solver] & ~before.kings)
    for square in sorted(spare, key=lambda square: -value_at(before, square)):
        fewer = before.copy(stack=False)
        fewer.remove_piece_at(square)
        fewer.castling_rights = fewer.clean_castling_rights()
        is_ahead = lead(before, solver) > FAIR_LEAD and lead(fewer, solver) >= -FAIR_LEAD
        if is_ahead and fewer.is_valid() and _ends_in_mate(fewer, [error, *line]):
            before = fewer
    before.push(error)
    return before


def _ends_in_mate(start: chess.Board, line: Line) -> bool:
    board = start.copy()
    for move in line:
        if not board.is_legal(move):
            return False
        board.push(move)
    return board.is_checkmate()
