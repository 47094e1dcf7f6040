"""The ways in which people write one move, or a verdict on it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from appliance.rules.pgn.tags import DASHES

NULL_MOVE = "--"
_NULL_MOVES = {NULL_MOVE, "---", "Z0"}

ENGLISH = "English"
ANY_CASE = "English in any letter case"
# King, queen, rook, bishop, knight.
_LETTERS = {
    ENGLISH: "K Q R B N",
    "German": "K D T L S",
    "French": "R D T F C",
    "Spanish or Italian": "R D T A C",
    "Portuguese": "R D T B C",
    "Dutch": "K D T L P",
    "Russian": "\u041a\u0440 \u0424 \u041b \u0421 \u041a",
}
_PIECES = {name: dict(zip(letters.split(), "KQRBN", strict=True)) for name, letters in _LETTERS.items()}
OTHER_ALPHABETS = [*(name for name in _LETTERS if name != ENGLISH), ANY_CASE]

_FIGURINES = dict(zip("♔♕♖♗♘♚♛♜♝♞", "KQRBN" * 2, strict=True))
# Dashes, capture signs, pawn figurines, and the Cyrillic letters that look like a, c, e and x.
_SIGNS = str.maketrans(
    {
        **dict.fromkeys(DASHES, "-"),
        **dict.fromkeys("\u00d7:\u0445", "x"),
        **dict.fromkeys("♙♟\ufe0e\ufe0f"),
        **dict(zip("\u0430\u0441\u0435", "ace", strict=True)),
    }
)

_NAGS = {
    "!": 1,
    "?": 2,
    "!!": 3,
    "??": 4,
    "!?": 5,
    "?!": 6,
    "‼": 3,
    "⁇": 4,
    "⁉": 5,
    "⁈": 6,
    "□": 7,
    "=": 10,
    "∞": 13,
    "+=": 14,
    "+/=": 14,
    "⩲": 14,
    "=+": 15,
    "=/+": 15,
    "⩱": 15,
    "+/-": 16,
    "±": 16,
    "-/+": 17,
    "∓": 17,
    "+-": 18,
    "+--": 18,
    "-+": 19,
    "--+": 19,
}
_SIGN = "|".join(re.escape(sign) for sign in sorted(_NAGS, key=len, reverse=True))
_SUFFIX = re.compile(rf"(?:e\.?p\.?)?(?:\+\+|[+#†‡x])??(?:e\.?p\.?)?({_SIGN})?({_SIGN})?")
_CASTLING = re.compile(r"[O0o\u041e]-?[O0o\u041e](-?[O0o\u041e])?")
_MOVE = re.compile(
    r"(?P<piece>[^\W\d]\u0440?|[♔-♞])??(?P<origin>[a-h]?[1-8]?)[-x]?(?P<target>[a-h][1-8])"
    r"(?:[=/(]?(?P<promotion>[^\W\dex]|[♔-♞])\)?)?"
)
_LONGEST_WORD = 24


@dataclass(frozen=True, slots=True)
class Word:
    sans: tuple[str, ...]
    """What it may mean, with no sign for capture or check. Empty for a verdict that stands alone."""
    nags: tuple[int, ...] = ()
    claims: str = ""
    """`x` if it is written as a capture, and `#` if as checkmate."""


def read_word(text: str, alphabet: str) -> Word | None:
    return _read_word(text, alphabet) if len(text) <= _LONGEST_WORD else None


@lru_cache(maxsize=20_000)
def _read_word(text: str, alphabet: str) -> Word | None:
    # A move may end a sentence.
    text = text.translate(_SIGNS).rstrip(".…")
    if text in _NULL_MOVES:
        return Word((NULL_MOVE,))
    if alphabet == ANY_CASE:
        text = text.lower()

    sans: tuple[str, ...] = ()
    end = 0
    if castling := _CASTLING.match(text):
        sans, end = ("O-O-O" if castling[1] else "O-O",), castling.end()
    elif move := _MOVE.match(text):
        sans, end = _meanings(move, alphabet), move.end()
        if not sans:
            return None
    suffix = _SUFFIX.fullmatch(text, end)
    if suffix is None:
        return None
    claims = "x" * ("x" in text[:end]) + "#" * ("#" in text)
    return Word(sans, tuple(_NAGS[sign] for sign in suffix.groups() if sign), claims)


def _meanings(move: re.Match[str], alphabet: str) -> tuple[str, ...]:
    piece = _piece(move["piece"], alphabet)
    promotion = _piece(move["promotion"] and move["promotion"].upper(), alphabet)
    if piece is None or promotion is None:
        return ()
    origin, rest = move["origin"], move["target"] + (promotion and f"={promotion}")
    if alphabet == ANY_CASE and not piece and origin.startswith("b"):
        return origin + rest, f"B{origin[1:]}{rest}"
    return (piece + origin + rest,)


def _piece(letter: str | None, alphabet: str) -> str | None:
    if not letter:
        return ""
    if alphabet == ANY_CASE:
        letter, alphabet = letter.upper(), ENGLISH
    return _FIGURINES.get(letter) or _PIECES[alphabet].get(letter)
