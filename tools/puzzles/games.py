"""The engine's games against itself, in which puzzles are looked for."""

from collections.abc import Iterator
from random import Random

import chess

from tools.puzzles.stockfish import Choice, Stockfish

OFFICERS = [chess.KNIGHT, chess.BISHOP, chess.ROOK, chess.QUEEN]
LONGEST_GAME = 60
OPENINGS = 400
THINNINGS_TRIED = 6
WORRYING = 100
LEVEL = 200
DECIDED = 450


def level_positions(stockfish: Stockfish, dice: Random) -> Iterator[chess.Board]:
    """Those of one careful game in which neither side is winning."""
    board = _start(stockfish, dice)
    for ply in range(LONGEST_GAME):
        if board.is_game_over():
            return
        choice = _sound_move(stockfish, board, _some_moves(board, dice, 0.5))
        if abs(choice.score) > DECIDED:
            return
        if ply >= 2 and abs(choice.score) <= LEVEL:
            yield board.copy(stack=False)
        board.push(choice.moves[0])


def lopsided_positions(stockfish: Stockfish, dice: Random) -> Iterator[tuple[chess.Board, int]]:
    """Those of one game against a careless player, with the careful one to move, and the score."""
    board = _start(stockfish, dice)
    careful = dice.choice(chess.COLORS)
    for _ in range(LONGEST_GAME):
        if board.is_game_over():
            return
        choice = stockfish.play(board, None if board.turn == careful else _some_moves(board, dice, 0.1))
        if board.turn == careful and board.move_stack:
            yield board.copy(stack=1), choice.score
        board.push(choice.moves[0])


def _start(stockfish: Stockfish, dice: Random) -> chess.Board:
    """An opening, and then like pieces off the board, as if they had been traded."""
    number = dice.randrange(OPENINGS)
    board = chess.Board(stockfish.cached(f"opening/{number}", lambda: _opening(stockfish, Random(number))))
    for _ in range(THINNINGS_TRIED):
        thinned = _thinned(board, dice)
        if thinned.is_valid() and not thinned.is_game_over() and abs(stockfish.play(thinned).score) <= LEVEL:
            return thinned
    return _start(stockfish, dice)


def _opening(stockfish: Stockfish, dice: Random) -> str:
    board = chess.Board()
    for _ in range(dice.randint(14, 26)):
        if board.is_game_over():
            break
        castling = list(board.generate_castling_moves())
        board.push(_sound_move(stockfish, board, castling or _some_moves(board, dice, 0.4)).moves[0])
    return board.fen()


def _sound_move(stockfish: Stockfish, board: chess.Board, among: list[chess.Move] | None) -> Choice:
    choice = stockfish.play(board, among)
    return choice if choice.score > -WORRYING else stockfish.play(board)


def _thinned(opening: chess.Board, dice: Random) -> chess.Board:
    board = opening.copy(stack=False)
    officers, pawns = dice.choice([(1, 2), (2, 2), (2, 3), (2, 4), (3, 4), (3, 5), (4, 6), (5, 6), (7, 8)])
    kinds = [kind for kind in OFFICERS for _ in board.pieces(kind, chess.WHITE)]
    trades = dice.sample(kinds, max(0, len(kinds) - officers))
    trades += [chess.PAWN] * (len(board.pieces(chess.PAWN, chess.WHITE)) - pawns)
    for kind in trades:
        if all(board.pieces(kind, side) for side in chess.COLORS):
            for side in chess.COLORS:
                board.remove_piece_at(_one_to_trade(board, kind, side, dice))
    board.castling_rights = board.clean_castling_rights() if officers > 3 else chess.BB_EMPTY
    board.ep_square = None
    board.fullmove_number += 2 * len(trades)
    return board


def _one_to_trade(board: chess.Board, kind: chess.PieceType, side: chess.Color, dice: Random) -> chess.Square:
    """A king's shelter tends to stay, as in real games."""
    king = board.king(side)
    assert king is not None
    squares = list(board.pieces(kind, side))
    return dice.choices(squares, [chess.square_distance(square, king) for square in squares])[0]


def _some_moves(board: chess.Board, dice: Random, share: float) -> list[chess.Move] | None:
    """The captures, and a share of the rest: choosing among them makes play varied but not absurd."""
    return [move for move in board.legal_moves if dice.random() < share or board.is_capture(move)] or None
