"""Reads a card's lesson or a repertoire's change. Earlier versions stored these as English sentences.

Those are converted as they are read, so that databases, backups and archives need no way of their own.
"""

import re
from collections.abc import Mapping

from appliance.features.review import sentences as review
from appliance.features.training import sentences
from appliance.words import Message, Wording, from_stored, untranslated

_SAN = r"(?:[KQRBNa-h1-8x=]{2,7}|O-O|O-O-O)[+#]?"
_NUMBERED = rf"\d+\.(?:\.\.)? {_SAN}"
_PIECE = "pawn|knight|bishop|rook|queen|king"
_NUMBER = r"\d{1,3}(?:,\d{3})?"


def _patterns(forms: Mapping[str, Wording], **parts: str) -> dict[re.Pattern[str], Wording]:
    """In a form, `{name}` is a value that looks like that part, and `{a}` is either article."""

    def pattern(form: str) -> re.Pattern[str]:
        groups = {name: f"(?P<{name}>{part})" for name, part in parts.items()}
        return re.compile(form.replace(".", r"\.").format(a="(?:a|the)", **groups))

    return {pattern(form): wording for form, wording in forms.items()}


_ERRORS = _patterns(
    {
        "ends the game in a draw by stalemate.": review.DRAWS_BY_STALEMATE,
        "ends the game in a draw by insufficient material.": review.DRAWS_BY_MATERIAL,
        "ends the game in a draw by threefold repetition.": review.DRAWS_BY_REPETITION,
        "ends the game in a draw by the fifty-move rule.": review.DRAWS_BY_FIFTY_MOVES,
        "allows a draw by repetition: this is the third time.": review.ALLOWS_THIRD_REPETITION,
        "allows a draw by repetition, starting with {reply}.": review.ALLOWS_REPETITION,
        "allows mate in 1 with {reply}.": review.ALLOWS_MATE_IN_ONE,
        "allows mate in {moves}, starting with {reply}.": review.ALLOWS_MATE,
        "allows a forced mate, starting with {reply}.": review.ALLOWS_LONG_MATE,
        "misses mate in 1 with {better}.": review.MISSES_MATE_IN_ONE,
        "misses mate in {moves}, starting with {better}.": review.MISSES_MATE,
        "misses a forced mate, starting with {better}.": review.MISSES_LONG_MATE,
        "hangs the {piece} on {square}: {reply} takes it.": review.HANGS,
        "loses {a} {lost} for a {won} after {reply}.": review.LOSES_TRADE,
        "gives up {a} {lost} for a {won}: {reply} takes back.": review.GIVES_UP,
        "allows {reply}, which forks {a} {first} and {a} {second}.": review.ALLOWS_FORK,
        "allows {reply}, which forks two {piece}s.": review.ALLOWS_FORK_OF_TWO,
        "loses material after {reply}.": review.LOSES_MATERIAL,
        "misses {better}, which takes {a} {piece}.": review.MISSES_CAPTURE,
        "misses {better}, which wins {a} {won} for a {lost}.": review.MISSES_TRADE,
        "misses {better}, which forks {a} {first} and {a} {second}.": review.MISSES_FORK,
        "misses {better}, which forks two {piece}s.": review.MISSES_FORK_OF_TWO,
        "misses {better}, which wins material.": review.MISSES_MATERIAL,
    },
    reply=_SAN,
    better=_SAN,
    moves=r"\d",
    square="[a-h][1-8]",
    **dict.fromkeys(("piece", "lost", "won", "first", "second"), _PIECE),
)
_CHANGES = _patterns(
    {
        "Added {move}.": sentences.ADDED,
        "Added {move} after {line}.": sentences.ADDED_AFTER,
        "Chose {move}.": sentences.CHOSE,
        "Chose {move} after {line}.": sentences.CHOSE_AFTER,
        "Removed {move}.": sentences.REMOVED,
        "Removed {move} after {line}.": sentences.REMOVED_AFTER,
        "Imported {count} moves? from a file.": sentences.IMPORTED,
        "Imported part of a file. Import it again for the rest.": sentences.IMPORTED_PART,
        "Learned {moves}.": sentences.LEARNED,
        "Learned {moves} and {others} more.": sentences.LEARNED_MANY,
        "You now mainly play {moves}.": sentences.NOW_MAIN,
        "You now mainly play {moves} and {others} more.": sentences.NOW_MAIN_MANY,
    },
    move=_NUMBERED,
    line=rf"{_NUMBERED}(?: {_NUMBERED}| {_SAN})*",
    moves=rf"{_NUMBERED}(?:, {_NUMBERED})*",
    count=_NUMBER,
    others=_NUMBER,
)
_LESSON = re.compile(rf"In your game, ({_SAN}) (.*)")
_TWO_CHANGES = re.compile(r"(Learned .*) (You now .*)")


def message_in(stored: str) -> Message | None:
    """None if it is damaged, or from a later version, as may be one that an archive brought."""
    if not stored.startswith("{"):
        return _converted(stored) or untranslated(stored)
    try:
        return from_stored(stored)
    except ValueError:
        return None


def _converted(sentence: str) -> Message | None:
    if lesson := _LESSON.fullmatch(sentence):
        error = _matching(_ERRORS, lesson[2])
        return error and sentences.lesson(lesson[1], error)
    if both := _TWO_CHANGES.fullmatch(sentence):
        first, second = (_matching(_CHANGES, one) for one in both.groups())
        return first and second and sentences.side_by_side(first, second)
    return _matching(_CHANGES, sentence)


def _matching(patterns: Mapping[re.Pattern[str], Wording], sentence: str) -> Message | None:
    for pattern, wording in patterns.items():
        if match := pattern.fullmatch(sentence):
            return wording(**{name: _value(text) for name, text in match.groupdict().items()})
    return None


def _value(text: str) -> str | int:
    return int(text.replace(",", "")) if re.fullmatch(_NUMBER, text) else text
