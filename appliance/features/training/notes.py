"""What an author says of a move, and draws on the board after it."""

from typing import Annotated, Self

from msgspec import Meta

from appliance.foundation.core.wire import Reply
from appliance.rules.pgn.comments import Brush, Remark

Square = Annotated[str, Meta(pattern="^[a-h][1-8]$", max_length=2)]


class BoardMark(Reply):
    """An arrow, or with no `dest` a marked square."""

    brush: Brush
    orig: Square
    dest: Square | None = None


class MoveNote(Reply):
    words: str
    marks: list[BoardMark]

    @classmethod
    def of(cls, comment: str | None) -> Self | None:
        if not comment:
            return None
        words, drawings = Remark.of([comment])
        return cls(words, [BoardMark(*drawing) for drawing in drawings])
