"""A repertoire as PGN, in which the main line holds the main moves."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import chess

from appliance.features.training.repertoire.book import (
    LONGEST_NOTE,
    MOST_DRAWINGS,
    MOST_MOVES,
    MOST_PLIES,
    START_KEY,
    Book,
    Entry,
    MoveKey,
)
from appliance.foundation.core.errors import TooLarge
from appliance.foundation.core.text_files import text_files
from appliance.rules.pgn import PgnGame, Ply, Problem, read_games, read_one_game, write_game
from appliance.rules.pgn.comments import Remark
from appliance.rules.position_key import position_key
from appliance.words import Message, say

MOST_UNPACKED_BYTES = 10_000_000
MOST_NOTES = 20

_MISTAKE, _BLUNDER, _DUBIOUS = 2, 4, 6
_TRANSPOSES = "Transposes."


@dataclass
class Imported:
    entries: dict[MoveKey, Entry] = field(default_factory=dict)
    """In the file's order, so that the first in a position is its main move."""
    comments: dict[MoveKey, str] = field(default_factory=dict)
    games: int = 0
    notes: list[Message] = field(default_factory=list)


class _Chapter(NamedTuple):
    place: int
    """Among all the games, where `number` counts within one file of an archive."""
    number: int
    pgn: str
    """Text takes far less room than a game does, and a whole file may have to wait."""


def read_repertoire(path: Path, color: chess.Color, reached: set[int]) -> Imported:
    """For a worker process. `reached` are the positions that the repertoire leads to already."""
    reader = _Reader(color, reached)
    with text_files(path, ".pgn", most_bytes=MOST_UNPACKED_BYTES) as contents:
        for file in contents.files:
            for number, game in enumerate(read_games(file.pieces()), 1):
                reader.take(number, game)
    return reader.finish()


class _Reader:
    def __init__(self, color: chess.Color, reached: set[int]) -> None:
        self._color = color
        self._found = Imported()
        self._reached = reached | {START_KEY}
        self._waiting: defaultdict[int, list[_Chapter]] = defaultdict(list)
        """Games from a position that no line has led to yet, by that position."""
        self._ready: list[_Chapter] = []
        self._places: dict[MoveKey, tuple[int, int]] = {}
        """Where the file first gives each move: in which game, and after how many other moves."""
        self._games_met = self._moves_met = self._cut_lines = self._null_moves = self._bad_moves = 0
        self._comments: defaultdict[MoveKey, list[str]] = defaultdict(list)

    def take(self, number: int, game: PgnGame | Problem) -> None:
        notes = self._found.notes
        self._games_met += 1
        if isinstance(game, Problem):
            notes.append(_left_out(game))
            return
        if game.chess960:
            notes.append(say("Left out game {game}: a repertoire holds no Chess960.", game=number))
            return
        notes += [_warning(warning) for warning in game.warnings]
        start = position_key(game.start())
        if start in self._reached:
            self._add(game, self._games_met)
        else:
            self._waiting[start].append(_Chapter(self._games_met, number, write_game(game)))

    def finish(self) -> Imported:
        while self._ready:
            chapter = self._ready.pop()
            self._add(read_one_game(chapter.pgn), chapter.place)
        entries, notes = self._found.entries, self._found.notes
        self._found.entries = {move: entries[move] for move in sorted(entries, key=self._places.__getitem__)}
        for chapter in sorted(chain.from_iterable(self._waiting.values())):
            notes.append(
                say("Left out game {game}: no line leads to its starting position.", game=chapter.number)
            )
        if len(notes) > MOST_NOTES:
            notes[MOST_NOTES:] = [
                say(
                    "{count, plural, one {There was # more problem.} other {There were # more problems.}}",
                    count=len(notes) - MOST_NOTES,
                )
            ]
        if self._cut_lines:
            notes.append(
                say(
                    "Lines cut short after move {last}: {count, number}.",
                    last=MOST_PLIES // 2,
                    count=self._cut_lines,
                )
            )
        if self._null_moves:
            notes.append(
                say("Lines cut short where a side passes its move: {count, number}.", count=self._null_moves)
            )
        if self._bad_moves:
            notes.append(
                say(
                    "Moves of yours left out because the file marks them ? or ??: {count, number}.",
                    count=self._bad_moves,
                )
            )
        self._gather_comments()
        return self._found

    def _gather_comments(self) -> None:
        """Several chapters may each say something of one move."""
        cut = 0
        for move, comments in self._comments.items():
            whole = Remark.of(comment for comment in comments if comment != _TRANSPOSES)
            kept = Remark(whole.words[:LONGEST_NOTE], whole.drawings[:MOST_DRAWINGS])
            cut += kept != whole
            if kept.comment:
                self._found.comments[move] = kept.comment
        if cut:
            self._found.notes.append(say("Very long comments cut short: {count, number}.", count=cut))

    def _add(self, game: PgnGame, place: int) -> None:
        self._found.games += 1
        if game.moves:
            game.moves[0].comments_before[:0] = game.comments
        for entry, ply in self._follow(game.start(), game.moves):
            self._keep(entry, place)
            self._comments[entry.move_key] += [*ply.comments_before, *ply.comments]

    def _follow(self, board: chess.Board, line: list[Ply]) -> Iterator[tuple[Entry, Ply]]:
        side_lines = []
        for ply in line:
            if board.ply() >= MOST_PLIES:
                self._cut_lines += 1
                break
            side_lines += [(board.copy(stack=False), variation) for variation in ply.variations]
            if not ply.move:
                self._null_moves += 1
                break
            if board.turn == self._color and {_MISTAKE, _BLUNDER} & set(ply.nags):
                self._bad_moves += 1
                break
            yield Entry.of(board, ply.move, self._color), ply
            board.push(ply.move)
        for start, variation in side_lines:
            yield from self._follow(start, variation)

    def _keep(self, entry: Entry, game_place: int) -> None:
        self._moves_met += 1
        move, place = entry.move_key, (game_place, self._moves_met)
        self._found.entries.setdefault(move, entry)
        self._places[move] = min(place, self._places.get(move, place))
        self._reached.add(entry.next_key)
        self._ready += self._waiting.pop(entry.next_key, [])
        if len(self._found.entries) > MOST_MOVES:
            raise TooLarge(
                say("A repertoire can hold {most, number} moves, and this file has more.", most=MOST_MOVES)
            )


def _left_out(problem: Problem) -> Message:
    return say(
        "Left out game {game}, line {line}: {cause}.",
        game=_game_of(problem),
        line=problem.line,
        cause=problem.message,
    )


def _warning(problem: Problem) -> Message:
    return say(
        "In game {game}, line {line}: {cause}.",
        game=_game_of(problem),
        line=problem.line,
        cause=problem.message,
    )


def _game_of(problem: Problem) -> str:
    if problem.white or problem.black:
        return f"{problem.game} ({problem.white or '?'} - {problem.black or '?'})"
    return str(problem.game)


def write_repertoire(book: Book, notes: Mapping[MoveKey, str], tags: dict[str, str]) -> str:
    return write_game(PgnGame(tags | {"Result": "*"}, _line(book, notes, book.at(START_KEY))))


def _line(book: Book, notes: Mapping[MoveKey, str], choices: list[Entry]) -> list[Ply]:
    """Each position's moves are written once, on the shortest way to it."""
    line = []
    while choices:
        entry, *others = choices
        ply = Ply(chess.Move.from_uci(entry.uci), entry.san, nags=[_DUBIOUS] if entry.is_flagged else [])
        ply.variations = [_line(book, notes, [other]) for other in others]
        if note := notes.get(entry.move_key):
            ply.comments.append(note)
        line.append(ply)
        choices = book.at(entry.next_key)
        if choices and book.way_into[entry.next_key] is not entry:
            ply.comments.append(_TRANSPOSES)
            break
    return line
