"""What comments say and draw. Their other commands, such as clocks and evaluations, are left out."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, Self, TypeAlias

Brush: TypeAlias = Literal["green", "red", "blue", "yellow"]

_COMMAND = re.compile(r"\[%(\w*)([^\[\]]*)\]")
_DRAWING = re.compile(r"([GRBY])([a-h][1-8])([a-h][1-8])?")
_BRUSHES: dict[str, Brush] = {"G": "green", "R": "red", "B": "blue", "Y": "yellow"}


class Drawing(NamedTuple):
    """An arrow or, with no `dest`, a marked square."""

    brush: Brush
    orig: str
    dest: str | None

    @property
    def code(self) -> str:
        return f"{self.brush[0].upper()}{self.orig}{self.dest or ''}"


class Remark(NamedTuple):
    words: str
    drawings: tuple[Drawing, ...]

    @classmethod
    def of(cls, comments: Iterable[str]) -> Self:
        """What is said or drawn twice is kept once."""
        sayings, drawings = [], []
        for comment in comments:
            sayings.append(" ".join(_COMMAND.sub(" ", comment).split()))
            drawings += [
                Drawing(_BRUSHES[letter], orig, dest if dest not in ("", orig) else None)
                for command, codes in _COMMAND.findall(comment)
                if command in ("cal", "csl")
                for letter, orig, dest in _DRAWING.findall(codes)
            ]
        return cls(" ".join(dict.fromkeys(filter(None, sayings))), tuple(dict.fromkeys(drawings)))

    @property
    def comment(self) -> str:
        """As PGN has it. Empty if nothing is said or drawn."""
        squares = ",".join(drawing.code for drawing in self.drawings if not drawing.dest)
        arrows = ",".join(drawing.code for drawing in self.drawings if drawing.dest)
        parts = [self.words, squares and f"[%csl {squares}]", arrows and f"[%cal {arrows}]"]
        return " ".join(filter(None, parts))
