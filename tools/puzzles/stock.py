"""Gathers puzzles by theme, and writes them in Lichess's columns."""

import base64
import csv
import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

import chess

from appliance.rules.tactics import estimated_rating, themes_of
from tools.puzzles.hunting import hunt
from tools.puzzles.stockfish import Stockfish

COLUMNS = [
    "PuzzleId",
    "FEN",
    "Moves",
    "Rating",
    "RatingDeviation",
    "Popularity",
    "NbPlays",
    "Themes",
    "GameUrl",
    "OpeningTags",
]
DEVIATION = 300
"""The rating is a guess that nobody's attempt has tested."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    fen: str
    moves: str
    """The first is the opponent's."""
    rating: int
    themes: set[str]


def puzzles_of(stockfish: Stockfish, theme: str, seed: int) -> Iterator[Puzzle]:
    """Without end, and always in the same order. Each game has dice of its own, so a run can be resumed."""
    for number in count():
        game = f"{seed}/{theme}/{number}"
        if found := stockfish.cached(f"game/{game}", partial(_hunt, stockfish, theme, Random(game))):
            puzzle = _described(*found)
            if theme in puzzle.themes:
                yield puzzle


def write(puzzles: Iterable[Puzzle], file: Path) -> None:
    with file.open("w", newline="") as opened:
        writer = csv.writer(opened, lineterminator="\n")
        writer.writerow(COLUMNS)
        for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.id):
            themes = " ".join(sorted(puzzle.themes))
            writer.writerow(
                [puzzle.id, puzzle.fen, puzzle.moves, puzzle.rating, DEVIATION, 0, 0, themes, "", ""]
            )


def _hunt(stockfish: Stockfish, theme: str, dice: Random) -> list[str] | None:
    found = hunt(stockfish, theme, dice)
    if not found:
        return None
    board, line = found
    return [board.root().fen(), " ".join(move.uci() for move in [board.peek(), *line])]


def _described(fen: str, moves: str) -> Puzzle:
    board = chess.Board(fen)
    error, *line = map(chess.Move.from_uci, moves.split())
    board.push(error)
    return Puzzle(_id_of(board), fen, moves, estimated_rating(board, line), themes_of(board, line))


def _id_of(board: chess.Board) -> str:
    """The same position always has the same id. Lichess's have five characters, so none can clash."""
    digest = hashlib.sha256(board.epd().encode()).digest()
    return base64.b32encode(digest).decode().lower()[:8]
