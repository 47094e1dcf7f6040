"""Reads the lines that earlier versions stored as English sentences.

A line is converted only if it can be read in one way, which gives the same English and the same accounts.
Any other stays in English, where a purge still finds its accounts.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from appliance.features.tournaments import naming
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.naming import Named
from appliance.features.tournaments.state import TournamentSettings
from appliance.features.tournaments.trf import remarks
from appliance.words import Message, Value, Wording

_PLACEHOLDER = re.compile(r"\{(\w+)(?:, \w+)?\}")
_PLURAL = re.compile(r"\{(\w+), plural, .* other \{#(.*?)\}\}")

# A name ends at whatever may part it from the next, and at a full stop that follows no initial.
_NAME = r"(?:(?!(?<!\b[^\W\d])\. |[:;] | v | and | to | is now ).){1,200}"
_RESULT = r"[-+012/]{3,7}"
_STAGE = r"Final|Semi-finals|Quarter-finals|Last \d+"
_SETTINGS = {name.replace("_", " "): name for name in TournamentSettings.__struct_fields__}
_PATTERNS = {
    **dict.fromkeys(["name", "oldName", "newName", "white", "black", "written", "codes"], _NAME),
    **dict.fromkeys(["number", "rating", "minutes", "count"], r"\d{1,4}"),
    **dict.fromkeys(["note", "event", "names", "games"], ".+"),
    **dict.fromkeys(["result", "oldResult"], _RESULT),
    "settings": rf"(?:(?:{'|'.join(_SETTINGS)})(?:, )?)+",
    "stageName": _STAGE,
    "roundName": rf"Round \d+|Arena|(?:{_STAGE})(?:, Armageddon|, tie-break \d+)?",
}
"""By the name of a value."""


class _Unclear(Exception):
    pass


def converted(words: str, named: Sequence[Named]) -> Message:
    as_it_is = naming.typed(words, named)
    try:
        message = sentences.together(*_sentences_in(words, named))
    except _Unclear:
        return as_it_is
    has_the_same_accounts = {*naming.accounts_in(message)} == {*naming.accounts_in(as_it_is)}
    return message if message.english == words and has_the_same_accounts else as_it_is


def _sentences_in(words: str, named: Sequence[Named]) -> list[Message]:
    found: list[Message] = []
    while words or not found:
        found.append(_opening(words, _whole_sentences(), named))
        words = words[len(found[-1].english) + 1 :]
    return found


@cache
def _whole_sentences() -> list[Wording]:
    wordings = (one for module in (sentences, remarks) for one in vars(module).values())
    return [one for one in wordings if isinstance(one, Wording) and _is_readable_sentence(one.text)]


def _is_readable_sentence(text: str) -> bool:
    return text.endswith((".", "{note}")) and ", select," not in text


def _opening(words: str, wordings: Iterable[Wording], named: Sequence[Named], end: str = "( |$)") -> Message:
    """The one message with which the words begin."""
    matches = [(one, match) for one in wordings if (match := _pattern(one.text, end).match(words))]
    if len(matches) != 1:
        raise _Unclear
    wording, match = matches[0]
    return wording(**{name: _value(name, text, named) for name, text in match.groupdict().items()})


@cache
def _pattern(text: str, end: str) -> re.Pattern[str]:
    pieces = _PLACEHOLDER.split(_PLURAL.sub(r"{\1}\2", text))
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = (f"(?P<{name}>{_PATTERNS[name]})" for name in pieces[1::2])
    return re.compile("".join(pieces) + end)


def _value(name: str, text: str, named: Sequence[Named]) -> Value:
    match name:
        case "number" | "rating" | "minutes" | "count":
            return int(text)
        case "name" | "oldName" | "newName" | "white" | "black":
            return _person(text, named)
        case "names":
            return [_person(one, named) for one in text.split(", ")]
        case "note" | "event":
            return naming.typed(text, named)
        case "codes":
            return text.split(", ")
        case "settings":
            return [sentences.SETTING(setting=_SETTINGS.get(one, "")) for one in text.split(", ")]
        case "games":
            return [_game(one, named) for one in text.split("; ")]
        case "roundName" | "stageName":
            round_names = (one for one in Wording.by_id.values() if ".roundName." in one.id)
            return _opening(text, round_names, named, end="$")
    return text


def _game(text: str, named: Sequence[Named]) -> Message:
    wording = sentences.GAME_WITH_RESULT if re.search(f" {_RESULT}$", text) else sentences.GAME
    return _opening(text, [wording], named, end="$")


def _person(name: str, named: Sequence[Named]) -> str | Message:
    return naming.person(next((user_id for user_id, own in named if own == name), None), name)
