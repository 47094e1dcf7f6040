"""What each search term means, for the terms that mean the same to everyone.

A meaning is a clause about a game, with no capital or full stop, since several may be joined.
"""

import re
import uuid
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import chess

from appliance.features.library.index.clauses import Clause, all_of, any_of
from appliance.features.library.index.file import RESULTS
from appliance.features.library.index.reading import Spot, mark_bytes
from appliance.features.library.index.trail import material_mark, material_of, structure_mark
from appliance.features.library.search.query import BadValue, ends_of, range_in_words
from appliance.features.library.words import digest, words_in
from appliance.rules.pgn.tags import read_result
from appliance.words import Message, say

MAX_WORDS = 10

_NUMBER = re.compile(r"[0-9]{1,5}")
_DATE = re.compile(r"([0-9]{4})(?:[-./](0?[1-9]|1[0-2])(?:[-./](0?[1-9]|[12][0-9]|3[01]))?)?")
_ECO = re.compile(r"[A-E][0-9]{0,2}")
_MATERIAL = re.compile(r"K?([QRBNP]{0,15})VS?K?([QRBNP]{0,15})")
_RESULT_MEANINGS = (
    say("the game has no result"),
    say("White won", context="what a search finds"),
    say("the game was drawn"),
    say("Black won", context="what a search finds"),
)
_SOURCES = {
    "played": say("it was played here"),
    "imported": say("it was imported"),
    "entered": say("it was entered by hand"),
}


class Condition(NamedTuple):
    clause: Clause
    meaning: Message
    spot: Spot | None = None


def words_wanted(value: str) -> list[str]:
    words = words_in(value)
    if not 0 < len(words) <= MAX_WORDS:
        raise BadValue(say("It needs from 1 to {most} words.", most=MAX_WORDS))
    return words


def _ends(value: str, form: re.Pattern[str], wanted: Message) -> tuple[str, str]:
    ends = ends_of(value)
    if not any(ends) or not all(form.fullmatch(end) for end in ends if end):
        raise BadValue(wanted)
    return ends


def _between(columns: list[str], low: float | str, high: float | str) -> Clause:
    if low > high:  # type: ignore[operator]
        raise BadValue(say("It needs a range that has its lower end first."))
    return any_of(*(Clause(f"{column} BETWEEN ? AND ?", (low, high)) for column in columns))


def _number(meaning: Callable[[Message], Message], columns: list[str], value: str) -> Condition:
    low, high = _ends(value, _NUMBER, say("It needs a number, or a range such as 20..40."))
    clause = _between(columns, int(low or 0), int(high or 99_999))
    return Condition(clause, meaning(range_in_words(low, high)))


def _date(value: str) -> Condition:
    low, high = _ends(
        value, _DATE, say("It needs a date such as 1960 or 2024-03-05, or a range such as 1960..1965.")
    )
    clause = _between(["g.date"], _date_number(low or "0001", 0), _date_number(high or "9999", 99))
    return Condition(clause, _dated(low, high))


def _dated(first: str, last: str) -> Message:
    if first == last:
        return say("it is dated {date}", date=first)
    if first and last:
        return say("it is dated {first} to {last}", first=first, last=last)
    if first:
        return say("it is dated {date} or later", date=first)
    return say("it is dated {date} or earlier", date=last)


def _date_number(text: str, missing: int) -> int:
    found = _DATE.fullmatch(text)
    assert found
    year, month, day = (int(part or missing) for part in found.groups())
    return year * 10_000 + month * 100 + day


def _eco(value: str) -> Condition:
    low, high = _ends(
        value.upper(), _ECO, say("It needs a code such as B9 or B90, or a range such as B20..B99.")
    )
    low, high = (low or "A").ljust(3, "0"), (high or "E").ljust(3, "9")
    meaning = say("the opening code is {range}", range=range_in_words(low, high))
    return Condition(_between(["g.eco"], low, high), meaning)


def _result(value: str) -> Condition:
    result = read_result(value) if value else None
    if result is None:
        raise BadValue(say("It needs 1-0, 0-1, draw or *."))
    number = RESULTS.index(result)
    return Condition(Clause("g.result = ?", (number,)), _RESULT_MEANINGS[number])


def _source(value: str) -> Condition:
    if value.lower() not in _SOURCES:
        raise BadValue(say("It needs played, imported or entered."))
    return Condition(Clause("g.source = ?", (value.lower(),)), _SOURCES[value.lower()])


def _import(value: str) -> Condition:
    try:
        import_id = str(uuid.UUID(value))
    except ValueError:
        raise BadValue(say("It needs an import's id.")) from None
    return Condition(Clause("g.import_no = ?", (digest(import_id),)), say("it was added by this import"))


def _heading(name: str, value: str) -> Condition:
    words = words_wanted(value)
    found = all_of(*(Clause(f"instr({name}_words, ?)", (f" {word}",)) for word in words))
    clause = Clause(f"EXISTS (SELECT 1 FROM headings h WHERE h.no = g.no AND {found.sql})", found.values)
    meaning = say(
        "{heading, select, opening {the opening} event {the event} other {the site}} has "
        "{count, plural, one {a word that begins} other {words that begin}} {words, list}",
        heading=name,
        count=len(words),
        words=[f'"{word}"' for word in words],
    )
    return Condition(clause, meaning)


def _marked(mark: int, meaning: Message) -> Condition:
    sql = "EXISTS (SELECT 1 FROM marks m WHERE m.no = g.no AND instr(m.marks, ?))"
    return Condition(Clause(sql, (mark_bytes(mark),)), meaning, Spot(mark=mark))


def _placement(value: str, wanted: Message) -> chess.BaseBoard:
    try:
        return chess.BaseBoard("".join(value.split()[:1]))
    except ValueError:
        raise BadValue(wanted) from None


def _material(value: str) -> Condition:
    if sides := _MATERIAL.fullmatch(value.upper()):
        counts = [
            sum(side.count(letter) << 4 * place for place, letter in enumerate("PNBRQ"))
            for side in sides.groups()
        ]
    else:
        board = _placement(value, say("It needs pieces such as KRPvKR, or a FEN."))
        counts = [material_of(board, color) for color in chess.COLORS]
    one, other = (
        "K" + "".join(letter * (count >> 16 - 4 * place & 15) for place, letter in enumerate("QRBNP"))
        for count in counts
    )
    meaning = say("at some point one side has {pieces} and the other {others}", pieces=one, others=other)
    return _marked(material_mark(*counts), meaning)


def _structure(value: str) -> Condition:
    meaning = say(
        "at some point the pawns on files c to f stand as in this position, with as many on each wing"
    )
    return _marked(structure_mark(_placement(value, say("It needs a FEN, in quotes."))), meaning)


WITH_A_VALUE: dict[str, Callable[[str], Condition]] = {
    "result": _result,
    "year": _date,
    "date": _date,
    "rating": partial(
        _number,
        lambda span: say("either player's rating is {range}", range=span),
        ["g.white_rating", "g.black_rating"],
    ),
    "whiterating": partial(
        _number, lambda span: say("White's rating is {range}", range=span), ["g.white_rating"]
    ),
    "blackrating": partial(
        _number, lambda span: say("Black's rating is {range}", range=span), ["g.black_rating"]
    ),
    "moves": partial(
        _number, lambda span: say("the number of moves is {range}", range=span), ["(g.plies + 1) / 2"]
    ),
    "accuracy": partial(
        _number,
        lambda span: say("either player's accuracy is {range}", range=span),
        ["round(g.white_accuracy)", "round(g.black_accuracy)"],
    ),
    "error": partial(
        _number,
        lambda span: say("the worst move's loss, in points of winning chances, is {range}", range=span),
        ["round(max(g.white_worst, g.black_worst))"],
    ),
    "eco": _eco,
    "opening": partial(_heading, "opening"),
    "event": partial(_heading, "event"),
    "site": partial(_heading, "site"),
    "source": _source,
    "import": _import,
    "material": _material,
    "structure": _structure,
}
