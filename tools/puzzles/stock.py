"""Gathers puzzles by theme, and writes them in Lichess's columns."""

import base64
import csv
import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

import chess

from appliance.rules.tactics import estimated_rating, themes_of
from tools.puzzles.bare_mates import bare_mate
from tools.puzzles.hunting import hunt, mirrored
from tools.puzzles.solving import Found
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


def puzzles_of(stockfish: Stockfish, source: str, seed: int) -> Iterator[Puzzle]:
    """Without end, and always in the same order. A source is a theme, perhaps with `-bare` or `-mirrored`."""
    theme = source.partition("-")[0]
    for number in count():
        if found := _outcome(stockfish, source, seed, number):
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


def _outcome(stockfish: Stockfish, source: str, seed: int, number: int) -> list[str] | None:
    """A FEN and its moves. Each game has dice of its own, so a run can be resumed."""
    game = f"{seed}/{source}/{number}"
    theme, _, variety = source.partition("-")

    def work_out() -> list[str] | None:
        if variety == "mirrored":
            original = _outcome(stockfish, theme, seed, number)
            found = mirrored(stockfish, _read(*original)[0]) if original else None
        elif variety == "bare":
            found = bare_mate(Random(game))
        else:
            found = hunt(stockfish, theme, Random(game))
        if not found:
            return None
        board, line = found
        return [board.root().fen(), " ".join(move.uci() for move in [board.peek(), *line])]

    return stockfish.cached(f"game/{game}", work_out)


def _read(fen: str, moves: str) -> Found:
    board = chess.Board(fen)
    error, *line = map(chess.Move.from_uci, moves.split())
    board.push(error)
    return board, line


def _described(fen: str, moves: str) -> Puzzle:
    board, line = _read(fen, moves)
    return Puzzle(_id_of(board), fen, moves, estimated_rating(board, line), themes_of(board, line))


def _id_of(board: chess.Board) -> str:
    """The same position always has the same id. Lichess's have five characters, so none can clash."""
    digest = hashlib.sha256(board.epd().encode()).digest()
    return base64.b32encode(digest).decode().lower()[:8]
