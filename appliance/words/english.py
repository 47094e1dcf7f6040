"""Writes a message in English. It knows the part of ICU's message format that Rookhall uses."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

_SYNTAX = re.compile(r"([{}#])")
_PLURAL_KINDS = ("plural", "selectordinal")


class _Placeholder(NamedTuple):
    name: str
    kind: str
    cases: dict[str, "_Parts"]


_Parts = list[str | _Placeholder]


def in_english(text: str, values: Mapping[str, Any]) -> str:
    return _written(_parsed(text), values)


def names_in(text: str) -> set[str]:
    return set(_names(_parsed(text)))


def _names(parts: _Parts) -> Iterator[str]:
    for part in parts:
        if isinstance(part, _Placeholder):
            yield part.name
            for case in part.cases.values():
                yield from _names(case)


@cache
def _parsed(text: str) -> _Parts:
    return _read_parts(iter(_SYNTAX.split(text)), counted="")


def _read_parts(tokens: Iterator[str], counted: str) -> _Parts:
    """Up to the brace that closes them. `counted` is the value that `#` stands for."""
    parts: _Parts = []
    for token in tokens:
        if token == "}":
            break
        if token == "{":
            parts.append(_read_placeholder(tokens))
        else:
            parts.append(_Placeholder(counted, "number", {}) if token == "#" and counted else token)
    return parts


def _read_placeholder(tokens: Iterator[str]) -> _Placeholder:
    name, kind, key, *_ = [*map(str.strip, next(tokens).split(",")), "", ""]
    cases = {}
    while next(tokens) == "{":
        cases[key] = _read_parts(tokens, counted=name if kind in _PLURAL_KINDS else "")
        key = next(tokens).strip()
    return _Placeholder(name, kind, cases)


def _written(parts: _Parts, values: Mapping[str, Any]) -> str:
    return "".join(part if isinstance(part, str) else _filled(part, values) for part in parts)


def _filled(placeholder: _Placeholder, values: Mapping[str, Any]) -> str:
    name, kind, cases = placeholder
    value = values[name]
    if not cases:
        return _FORMATS[kind](value)
    keys = [str(value)] if kind == "select" else [f"={value:g}", _category(kind, value)]
    return _written(next(cases[key] for key in [*keys, "other"] if key in cases), values)


def _category(kind: str, number: float) -> str:
    if kind == "plural":
        return "one" if number == 1 else "other"
    if number % 100 in (11, 12, 13):
        return "other"
    return {1: "one", 2: "two", 3: "few"}.get(int(number % 10), "other")


def _number(number: float) -> str:
    return f"{number:,.3f}".rstrip("0").removesuffix(".")


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError("A move is text.")
    return value


def _joined(items: list[Any], word: str) -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {word} {words[-1]}" if len(words) > 1 else "".join(words)


_FORMATS: dict[str, Callable[[Any], str]] = {
    "": str,
    "number": _number,
    "move": _text,
    "day": str,
    "piece": str,
    "side": str.capitalize,
    "list": lambda items: _joined(items, "and"),
    "or": lambda items: _joined(items, "or"),
    "commas": lambda items: ", ".join(map(str, items)),
    "semicolons": lambda items: "; ".join(map(str, items)),
    "sentences": lambda items: " ".join(map(str, items)),
}
