"""Builds a motif into a game's position, by letting one of the opponent's pieces step into it."""

from collections.abc import Callable, Iterator
from itertools import takewhile
from random import Random

import chess
from chess import BISHOP, KNIGHT, PAWN, QUEEN, ROOK

from appliance.rules.tactics import lead
from tools.puzzles.geometry import attacks, is_safe, moves_and_attacks
from tools.puzzles.material import VALUES, value_at

Spots = Callable[[chess.Board, chess.PieceType, chess.Move, chess.Bitboard], chess.Bitboard]
"""Where a victim must stand to be caught by a move of this kind of piece, which attacks these squares."""

TRIES_A_POSITION = 20
SMALLEST_GAIN = 3


def composed(positions: Iterator[chess.Board], theme: str, dice: Random) -> Iterator[chess.Board]:
    spots_of, heroes = MOTIFS[theme]
    if theme == "pin":
        positions = _with_guards_for_a_pin(positions, dice)
    seen = set()
    for position in filter(_suits, positions):
        for hero in dice.choices(list(heroes), list(heroes.values()), k=TRIES_A_POSITION):
            board = _with_piece_shifted(position, hero, _stands(position, theme), dice)
            ideas = _ideas(board, hero, spots_of)
            if not ideas:
                continue
            move, victim, spot = dice.choice(ideas)
            if (move, spot) in seen:
                continue
            after = _stepped_to(board, victim, spot, dice)
            if after and after.is_legal(move) and is_safe(after, move) and not _has_free_piece(after):
                seen.add((move, spot))
                yield after


def _with_guards_for_a_pin(positions: Iterator[chess.Board], dice: Random) -> Iterator[chess.Board]:
    """Only a pinned queen is sure to be lost, and only to a piece that is guarded."""
    for position in takewhile(lambda board: board.queens.bit_count() == 2, positions):
        if _suits(position):
            for guard in (QUEEN, QUEEN, KNIGHT, ROOK):
                yield _with_piece_shifted(position, guard, chess.SquareSet(chess.BB_ALL), dice)


def _suits(position: chess.Board) -> bool:
    """A solver who is already ahead has other ways to win, and one with no pawns may have none."""
    solver = position.turn
    return (
        -2 <= lead(position, solver) <= 0
        and len(position.pieces(PAWN, solver)) >= 2
        and not position.is_check()
    )


def _stands(position: chess.Board, theme: str) -> chess.SquareSet:
    """Where the hero may stand. To uncover an attack, it has to be in another piece's way."""
    if theme != "discoveredAttack":
        return chess.SquareSet(chess.BB_ALL)
    stands = chess.SquareSet()
    for slider in (BISHOP, ROOK, QUEEN):
        for square in position.pieces(slider, position.turn):
            stands |= position.attacks(square)
    return stands


def _with_piece_shifted(
    position: chess.Board, kind: chess.PieceType, stands: chess.SquareSet, dice: Random
) -> chess.Board:
    """The position with one such piece of the solver's a little way off, if it may stand there."""
    squares = list(position.pieces(kind, position.turn))
    if kind == PAWN or not squares:
        return position
    old = dice.choice(squares)
    new = dice.choice([square for square in stands if chess.square_distance(square, old) <= 4] or [old])
    if position.piece_at(new) or position.is_attacked_by(not position.turn, new):
        return position
    if kind == BISHOP and _is_light(old) != _is_light(new):
        return position
    board = position.copy(stack=False)
    board.set_piece_at(new, board.remove_piece_at(old))
    return position if board.was_into_check() else board


def _ideas(
    board: chess.Board, hero: chess.PieceType, spots_of: Spots
) -> list[tuple[chess.Move, chess.Square, chess.Square]]:
    """Each is a move of the solver's, a victim, and where that would have to stand."""
    victims = chess.SquareSet(board.occupied_co[not board.turn] & ~board.pawns & ~board.kings)
    return [
        (move, victim, spot)
        for kind, move, attacked in moves_and_attacks(board, board.pieces_mask(hero, board.turn))
        for spot in chess.scan_forward(spots_of(board, kind, move, attacked) & ~board.occupied)
        if not board.is_attacked_by(board.turn, spot) and is_safe(board, move)
        for victim in victims
        if _gain(board, kind, victim, spot) >= SMALLEST_GAIN
    ]


def _gain(board: chess.Board, hero: chess.PieceType, victim: chess.Square, spot: chess.Square) -> int:
    guards = board.attackers(not board.turn, spot) - chess.BB_SQUARES[victim]
    king = board.king(not board.turn)
    assert king is not None
    is_guarded = guards or chess.square_distance(king, spot) <= 2
    return value_at(board, victim) - (VALUES[hero] if is_guarded else 0)


def _has_free_piece(board: chess.Board) -> bool:
    """Whether a piece of either side is there for the taking, which would spoil the motif."""
    return any(
        not board.is_attacked_by(side, square) or value_at(board, taker) < value_at(board, square)
        for side in chess.COLORS
        for square in chess.scan_forward(board.occupied_co[side] & ~board.pawns & ~board.kings)
        for taker in board.attackers(not side, square)
    )


def _stepped_to(
    position: chess.Board, victim: chess.Square, spot: chess.Square, dice: Random
) -> chess.Board | None:
    """The position with the victim just arrived on the spot, from as near its old square as may be."""
    board = position.copy(stack=False)
    piece = board.remove_piece_at(victim)
    assert piece
    if piece.piece_type == BISHOP and _is_light(victim) != _is_light(spot):
        return None
    origins = list(
        chess.SquareSet(attacks(piece.piece_type, piece.color, spot, board.occupied) & ~board.occupied)
    )
    if not origins:
        return None
    dice.shuffle(origins)
    origin = min(origins, key=lambda square: chess.square_distance(square, victim))
    board.set_piece_at(origin, piece)
    board.turn = piece.color
    board.ep_square = None
    board.castling_rights = board.clean_castling_rights()
    step = chess.Move(origin, spot)
    if not board.is_valid() or not board.is_legal(step):
        return None
    board.push(step)
    return None if board.is_check() or board.is_game_over() else board


def _fork_spots(board: chess.Board, kind: chess.PieceType, move: chess.Move, attacked: int) -> int:
    return attacked if attacked & _royals(board, kind) else chess.BB_EMPTY


def _skewer_spots(board: chess.Board, kind: chess.PieceType, move: chess.Move, attacked: int) -> int:
    occupied = board.occupied & ~_royals(board, kind) & ~chess.BB_SQUARES[move.from_square]
    return attacks(kind, board.turn, move.to_square, occupied) & ~attacked


def _pin_spots(board: chess.Board, kind: chess.PieceType, move: chess.Move, attacked: int) -> int:
    royals = chess.scan_forward(attacked & _royals(board, kind))
    return sum(chess.between(move.to_square, royal) for royal in royals)


def _discovery_spots(board: chess.Board, kind: chess.PieceType, move: chess.Move, attacked: int) -> int:
    """The piece that moves attacks one thing, and the piece behind it another."""
    occupied = board.occupied ^ chess.BB_SQUARES[move.from_square] | chess.BB_SQUARES[move.to_square]
    spots = chess.BB_EMPTY
    for slider in (BISHOP, ROOK, QUEEN):
        for square in board.pieces(slider, board.turn) - chess.BB_SQUARES[move.from_square]:
            uncovered = attacks(slider, board.turn, square, occupied) & ~board.attacks_mask(square)
            if uncovered & _royals(board, slider):
                spots |= attacked
            if attacked & _royals(board, kind):
                spots |= uncovered
    return spots


def _royals(board: chess.Board, attacker: chess.PieceType) -> chess.Bitboard:
    """The opponent's pieces that cannot ignore this attacker."""
    royals = board.kings
    if attacker == PAWN:
        royals |= board.queens | board.rooks | board.knights
    return royals & board.occupied_co[not board.turn]


def _is_light(square: chess.Square) -> bool:
    return square in chess.SquareSet(chess.BB_LIGHT_SQUARES)


MOTIFS: dict[str, tuple[Spots, dict[chess.PieceType, int]]] = {
    "fork": (_fork_spots, {KNIGHT: 9, QUEEN: 3, ROOK: 3, BISHOP: 4, PAWN: 1}),
    "skewer": (_skewer_spots, {QUEEN: 1, ROOK: 2, BISHOP: 2}),
    "pin": (_pin_spots, {ROOK: 1, BISHOP: 2}),
    "discoveredAttack": (_discovery_spots, {KNIGHT: 3, BISHOP: 3, ROOK: 1}),
}
