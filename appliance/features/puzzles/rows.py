"""Reading and writing rows in Lichess's columns."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

import chess

from appliance.features.puzzles.puzzle import (
    COLUMNS,
    ESTIMATE_DEVIATION,
    MOST_PLIES,
    MOST_RATING,
    THEME_PATTERN,
    Puzzle,
)
from appliance.foundation.core.errors import InvalidRequest
from appliance.foundation.core.spreadsheet import harmless
from appliance.rules.moves import IllegalMove, read_move
from appliance.rules.pgn.scanning import scan_moves
from appliance.rules.positions import ImpossiblePosition, read_position
from appliance.words import Explained, say

LONGEST_LINE = 2000
FEWEST_COLUMNS, MOST_COLUMNS = 9, 11
"""Old files have no `OpeningTags`, and new ones add `DailyDate`, which is not kept."""

ID_PATTERN = "[A-Za-z0-9_][A-Za-z0-9_-]{0,35}"
_ID = re.compile(ID_PATTERN)
_THEME = re.compile(THEME_PATTERN)
_NUMBER = re.compile(r"(-?[0-9]{1,9})(?:\.0+)?")
_LINE_END = re.compile("\r\n|\r|\n")
_SQUARES = {name: square for square, name in enumerate(chess.SQUARE_NAMES)}
_LETTERS = ["", "", "N", "B", "R", "Q", "K"]


class BadRow(Explained):
    pass


class NoRow(BadRow):
    """It does not even have a puzzle's columns."""


def lines_of(pieces: Iterable[str]) -> Iterator[str]:
    """Of a line that is too long, only enough is kept to show that it is."""
    rest, after_return = "", False
    for piece in pieces:
        text = piece.removeprefix("\n") if after_return else piece
        after_return = piece.endswith("\r")
        *whole, rest = _LINE_END.split(rest + text)
        rest = rest[: LONGEST_LINE + 1]
        yield from whole
    if rest:
        yield rest


def read_row(line: str) -> Puzzle | None:
    """None for a heading or an empty line, which may come anywhere in files that were joined."""
    cells = _cells(line)
    try:
        return _puzzle_in(cells)
    except BadRow:
        if not any(cells) or _is_heading(cells):
            return None
        raise


def _is_heading(cells: list[str]) -> bool:
    """One in another order refuses the file, whose ratings might be taken from the wrong column."""
    names = [re.sub("[^a-z]", "", cell.lower()) for cell in cells]
    expected = [column.lower() for column in COLUMNS[:FEWEST_COLUMNS]]
    if not {"fen", "moves"} <= set(names):
        return False
    if names[:FEWEST_COLUMNS] != expected:
        raise InvalidRequest(
            say("The columns must be these, in this order: {columns}.", columns=", ".join(COLUMNS))
        )
    return True


def _puzzle_in(cells: list[str]) -> Puzzle:
    if not FEWEST_COLUMNS <= len(cells) <= MOST_COLUMNS:
        raise NoRow(
            say(
                "The row has {count, plural, one {# column} other {# columns}}, and a puzzle has 9 to 11.",
                count=len(cells),
            )
        )
    puzzle_id, fen, moves, rating, deviation, popularity, plays, themes, game_url, *more = cells
    if not _ID.fullmatch(puzzle_id):
        raise BadRow(say("A puzzle's id must be 1 to 36 letters and digits."))
    if not all(map(_THEME.fullmatch, themes.split())):
        raise BadRow(say("Each theme must be one word of letters and digits, with spaces between them."))
    fen = " ".join(fen.split())
    return Puzzle(
        id=puzzle_id,
        fen=fen,
        moves=checked_moves(fen, moves),
        rating=_number("Rating", rating, 0, MOST_RATING),
        deviation=_number("RatingDeviation", deviation or str(ESTIMATE_DEVIATION), 0, MOST_RATING),
        popularity=_number("Popularity", popularity or "0", -100, 100),
        plays=_number("NbPlays", plays or "0", 0, 999_999_999),
        themes=" ".join(dict.fromkeys(themes.split())),
        game_url=game_url,
        openings=more[0] if more else "",
    )


def checked_moves(fen: str, moves: str) -> str:
    """The moves as python-chess spells them, if they make a puzzle in that position."""
    try:
        board = read_position(fen, chess960=False)
    except ImpossiblePosition as error:
        raise BadRow(say("This position cannot be used: {reason}.", reason=error.message)) from None
    ucis = moves.split()
    if not 2 <= len(ucis) <= MOST_PLIES or len(ucis) % 2:
        raise BadRow(
            say(
                "The moves must start with the opponent's and end with the solver's, "
                "and be {most, number} at most.",
                most=MOST_PLIES,
            )
        )
    if _are_plainly_legal(board, ucis):
        return " ".join(ucis)
    try:
        for uci in ucis:
            board.push(read_move(board, uci))
    except IllegalMove as error:
        raise BadRow(say("Invalid move: {reason}.", reason=error.message)) from None
    return " ".join(move.uci() for move in board.move_stack)


def as_csv(rows: Iterable[Puzzle]) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        (*row[:-2], harmless(row.game_url), harmless(row.openings)) for row in rows
    )
    return text.getvalue().encode()


def _cells(line: str) -> list[str]:
    """Each line is read alone, so that a stray quotation mark spoils no other."""
    if len(line) > LONGEST_LINE:
        raise NoRow(say("The row has over {most, number} characters.", most=LONGEST_LINE))
    line = line.removeprefix("\ufeff")
    # A spreadsheet may have saved it with either of the others.
    separator = max(",;\t", key=line.count)
    cells = next(csv.reader([line], delimiter=separator)) if '"' in line else line.split(separator)
    return [cell.strip() for cell in cells]


def _number(column: str, text: str, least: int, most: int) -> int:
    number = _NUMBER.fullmatch(text)
    if number and least <= int(number[1]) <= most:
        return int(number[1])
    raise BadRow(
        say(
            "{column} must be a whole number from {least, number} to {most, number}.",
            column=column,
            least=least,
            most=most,
        )
    )


def _are_plainly_legal(board: chess.Board, ucis: list[str]) -> bool:
    """Asks the PGN scanner, which is much quicker. What it will not vouch for is left to python-chess."""
    arrived: dict[str, str] = {}
    long_moves = []
    for uci in ucis:
        origin, target, promotion = uci[:2], uci[2:4], uci[4:].upper()
        if origin not in _SQUARES or not uci.isascii():
            return False
        letter = arrived.get(origin, _LETTERS[board.piece_type_at(_SQUARES[origin]) or 0])
        arrived[target] = promotion or letter
        long_moves.append(f"{letter}{origin}-{target}{promotion}")
    scan = scan_moves(" ".join(long_moves), board)
    return scan is not None and scan.ucis.split() == ucis
