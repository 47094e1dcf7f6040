"""How mini-games end."""

import random

import chess
import pytest

from appliance.features.minigames.game import MiniGame
from appliance.features.minigames.rules import QUIET_MOVES, STARTS, legal_moves


def played(fen, moves):
    game = MiniGame("id", "class", "pawnWars", "w", "b", fen, 0, 0)
    for move in moves:
        game = after(game, move)
    return game


def after(game, move):
    return game.after_move("wb"[len(game.moves) % 2], len(game.moves) + 1, move)


@pytest.mark.parametrize(
    ("pieces", "moves", "ending"),
    [
        ("7r/P7/8/8/8/8/8/8", "a7a8q", ("across", "w")),  # Though the rook could take it.
        ("8/8/8/8/8/8/P6p/8", "a2a3 h2h1q", ("across", "b")),
        ("8/8/8/3q4/4P3/8/8/8", "e4d5", ("allCaptured", "w")),
        ("r7/8/8/8/8/8/P7/8", "a2a3 a8a3", ("allCaptured", "b")),
        ("8/8/8/8/1p6/8/P7/8", "a2a4 b4a3", ("allCaptured", "b")),
        ("8/8/8/p7/8/8/P7/8", "a2a4", ("noMove", "w")),
        ("8/p7/8/8/8/8/P7/8", "a2a4 a7a5", ("noMove", "b")),
        ("8/p7/8/8/8/8/PP6/8", "a2a4 a7a5", None),
    ],
)
def test_endings(pieces, moves, ending):
    assert played(f"{pieces} w - - 0 1", moves.split()).ending == ending


def test_shuffling_is_a_draw_and_a_pawns_move_starts_the_count_again():
    start = STARTS["knightsAndPawns"]
    shuffle = (["g1f3", "g8f6", "f3g1", "f6g8"] * QUIET_MOVES)[: 2 * QUIET_MOVES]
    assert played(start, shuffle[:-1]).ending is None
    assert played(start, shuffle).ending == ("shuffling", None)
    assert played(start, [*shuffle[:-2], "a2a3", "g8f6", "g1f3"]).ending is None


def test_a_pawn_has_one_way_to_get_across():
    assert legal_moves(chess.Board("8/P7/8/8/8/8/8/7r w - - 0 1")) == ["a7a8q"]


@pytest.mark.parametrize("kind", STARTS)
def test_there_is_a_move_for_as_long_as_a_game_goes_on(kind):
    chance = random.Random(kind)
    for _ in range(3):
        game = played(STARTS[kind], [])
        while not game.ending:
            game = after(game, chance.choice(legal_moves(chess.Board(game.fen))))
        assert len(game.moves) > 1
