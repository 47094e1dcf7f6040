"""A repertoire as PGN, in which the main line holds the main moves."""

from dataclasses import dataclass, field
from pathlib import Path

import chess

from appliance.core.errors import TooLarge
from appliance.core.text_files import text_files
from appliance.rules.pgn import PgnGame, Ply, Problem, read_games, write_game
from appliance.rules.position_key import position_key
from appliance.training.repertoire.book import MOST_MOVES, MOST_PLIES, START_KEY, Book, Entry

MOST_UNPACKED_BYTES = 10_000_000
MOST_NOTES = 20

_MISTAKE, _BLUNDER, _DUBIOUS = 2, 4, 6


@dataclass
class Imported:
    entries: dict[tuple[int, str], Entry] = field(default_factory=dict)
    """In the file's order, so that the first in a position is its main move."""
    games: int = 0
    notes: list[str] = field(default_factory=list)


def read_repertoire(path: Path, color: chess.Color) -> Imported:
    """For a worker process."""
    reader = _Reader(color)
    with text_files(path, ".pgn", most_bytes=MOST_UNPACKED_BYTES) as contents:
        for file in contents.files:
            for number, game in enumerate(read_games(file.pieces()), 1):
                reader.take(number, game)
    return reader.finish()


class _Reader:
    def __init__(self, color: chess.Color) -> None:
        self._color = color
        self._found = Imported()
        self._reached = {START_KEY}
        self._cut_lines = self._bad_moves = 0
        self._has_comments = False

    def take(self, number: int, game: PgnGame | Problem) -> None:
        notes = self._found.notes
        if isinstance(game, Problem):
            notes.append(f"Left out {game}.")
        elif game.chess960 or position_key(game.start()) not in self._reached:
            notes.append(f"Left out game {number}: no line before it leads to its starting position.")
        else:
            self._found.games += 1
            notes += [f"In {warning}." for warning in game.warnings]
            self._follow(game.start(), game.moves)

    def finish(self) -> Imported:
        notes = self._found.notes
        if len(notes) > MOST_NOTES:
            notes[MOST_NOTES:] = [f"There were {len(notes) - MOST_NOTES} more problems."]
        if self._cut_lines:
            notes.append(f"Lines cut short after move {MOST_PLIES // 2}: {self._cut_lines}.")
        if self._bad_moves:
            notes.append(f"Moves of yours left out because the file marks them ? or ??: {self._bad_moves}.")
        if self._has_comments:
            notes.append(
                "A repertoire holds no comments. To keep them, import the file into your library too."
            )
        return self._found

    def _follow(self, board: chess.Board, line: list[Ply]) -> None:
        side_lines = []
        for ply in line:
            if board.ply() >= MOST_PLIES:
                self._cut_lines += 1
                break
            side_lines += [(board.copy(stack=False), variation) for variation in ply.variations]
            if not ply.move:
                break
            if board.turn == self._color and {_MISTAKE, _BLUNDER} & set(ply.nags):
                self._bad_moves += 1
                break
            self._has_comments |= bool(ply.comments or ply.comments_before)
            self._keep(Entry.of(board, ply.move, self._color))
            board.push(ply.move)
        for start, variation in side_lines:
            self._follow(start, variation)

    def _keep(self, entry: Entry) -> None:
        self._found.entries.setdefault((entry.position_key, entry.uci), entry)
        self._reached.add(entry.next_key)
        if len(self._found.entries) > MOST_MOVES:
            raise TooLarge(f"A repertoire can hold {MOST_MOVES:,} moves, and this file has more.")


def write_repertoire(book: Book, tags: dict[str, str]) -> str:
    return write_game(PgnGame(tags | {"Result": "*"}, _line(book, book.at(START_KEY))))


def _line(book: Book, choices: list[Entry]) -> list[Ply]:
    """Each position's moves are written once, on the shortest way to it."""
    line = []
    while choices:
        entry, *others = choices
        ply = Ply(chess.Move.from_uci(entry.uci), entry.san, nags=[_DUBIOUS] if entry.is_flagged else [])
        ply.variations = [_line(book, [other]) for other in others]
        line.append(ply)
        choices = book.at(entry.next_key)
        if choices and book.way_into[entry.next_key] is not entry:
            ply.comments.append("Transposes.")
            break
    return line
