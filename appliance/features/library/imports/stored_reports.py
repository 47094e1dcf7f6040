"""A report as it is stored: the JSON of its last event, with stored messages in `cause` and `stopped`.

Older reports have English sentences there.
"""

import re
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from appliance.features.library.shapes import ImportDone, ImportProblem
from appliance.words import Message, Value, Wording, from_stored, to_stored, untranslated

_ID_PREFIXES = ("pgn.", "import.", "bad_position.", "files.")
_PLACEHOLDER = re.compile(r"\{(\w+)(?:, (\w+))?\}")
_CLAUSES = ("cause", "reason")
_COUNTERS = ("number", "line")
_FORMS = {None: r"\S+", "number": r"[0-9][0-9,]{0,12}", "side": "White|Black"}


def store_problem(problem: ImportProblem) -> msgspec.Raw:
    fields = msgspec.to_builtins(problem) | {"cause": to_stored(problem.message)}
    del fields["message"]
    return msgspec.Raw(msgspec.json.encode(fields))


def store_report(done: ImportDone, problems: list[msgspec.Raw], stopped: str | None) -> str:
    """`problems` and `stopped` are in their stored forms."""
    fields = msgspec.to_builtins(replace(done, problems=[], stopped=stopped, stopped_message=None))
    return msgspec.json.encode(fields | {"problems": problems}).decode()


def read_report(stored: str | bytes) -> ImportDone:
    fields: dict[str, Any] = msgspec.json.decode(stored)
    problems, stopped = fields["problems"], fields.get("stopped")
    done = msgspec.convert(fields | {"problems": []}, ImportDone)
    for problem in problems:
        message = read_message(problem.pop("cause"))
        done.problems.append(ImportProblem(**problem, cause=message.english, message=message))
    if stopped:
        done.stopped_message = read_message(stopped)
        done.stopped = done.stopped_message.english
    return done


def read_message(stored: str) -> Message:
    try:
        return from_stored(stored)
    except ValueError:
        return _recognised(stored)


def _recognised(sentence: str) -> Message:
    """The message that has just this English, if there is one."""
    for wording, pattern, kinds in _patterns():
        if found := pattern.fullmatch(sentence):
            message = wording(**{name: _value(name, kind, found[name]) for name, kind in kinds.items()})
            if message.english == sentence:
                return message
    return untranslated(sentence)


def _form(name: str, kind: str | None) -> str:
    if name in _CLAUSES:
        return ".+"
    return _FORMS["number" if name in _COUNTERS else kind]


def _value(name: str, kind: str | None, text: str) -> Value:
    if name in _CLAUSES:
        return _recognised(text)
    if kind == "number" or name in _COUNTERS:
        return int(text.replace(",", ""))
    return text.lower() if kind == "side" else text


@cache
def _patterns() -> list[tuple[Wording, re.Pattern[str], dict[str, str | None]]]:
    """For each wording that a report may hold, with the kinds of its values, unless one is a list."""
    patterns = []
    for wording in Wording.by_id.values():
        pieces = _PLACEHOLDER.split(wording.text)
        words, kinds = pieces[::3], dict(zip(pieces[1::3], pieces[2::3], strict=True))
        if wording.id.startswith(_ID_PREFIXES) and set(kinds.values()) <= _FORMS.keys():
            groups = [f"(?P<{name}>{_form(name, kind)})" for name, kind in kinds.items()]
            pattern = "".join(
                re.escape(text) + group for text, group in zip(words, [*groups, ""], strict=False)
            )
            patterns.append((wording, re.compile(pattern), kinds))
    return patterns
