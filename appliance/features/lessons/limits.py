"""How much a lesson can hold."""

from collections.abc import Sequence

from appliance.features.lessons.shapes import MOST_CHAPTER_BYTES, MOST_CHAPTERS, MOST_LESSON_BYTES
from appliance.foundation.core.errors import TooLarge
from appliance.words import say


def require_room(sizes: Sequence[int]) -> None:
    """`sizes` are the stored bytes of each chapter that a lesson would have."""
    if len(sizes) > MOST_CHAPTERS:
        raise TooLarge(say("A lesson can have {most, number} chapters.", most=MOST_CHAPTERS))
    if max(sizes, default=0) > MOST_CHAPTER_BYTES:
        raise TooLarge(say("That is more moves and notes than one chapter can hold. Split it in two."))
    if sum(sizes) > MOST_LESSON_BYTES:
        raise TooLarge(say("That is more moves and notes than one lesson can hold. Split it in two."))
