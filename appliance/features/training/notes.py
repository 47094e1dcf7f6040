"""What an author says of a move, and draws on the board after it."""

from typing import Annotated, Self

from msgspec import Meta

from appliance.foundation.core.wire import Reply
from appliance.rules.pgn.comments import Brush, Remark


class BoardMark(Reply):
    brush: Brush
    orig: str
    dest: Annotated[str, Meta(description="Makes it an arrow.")] | None = None


class MoveNote(Reply):
    words: str
    marks: list[BoardMark]

    @classmethod
    def of(cls, comment: str | None) -> Self | None:
        if not comment:
            return None
        words, drawings = Remark.of([comment])
        return cls(words, [BoardMark(*drawing) for drawing in drawings])
