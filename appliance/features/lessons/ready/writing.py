"""How a ready lesson is written. Every text is a `Wording`, because copies store it."""

from msgspec.structs import replace

from appliance.features.lessons.chapters import chapter_of, tree_of
from appliance.features.lessons.shapes import Chapter, Lesson
from appliance.rules.pgn import only_game, read_game
from appliance.rules.sides import Side
from appliance.words import Message, Wording

_HOW_TO_TEACH = Wording(
    "ready.howToTeach",
    "Read each note aloud. Where it sets a task, ask the class. The next move is the answer, and its note "
    "explains it. {afterwards}",
)


def chapter(name: Wording, fen: str, movetext: str, side: Side = "w", /, **notes: Wording) -> Chapter:
    """A comment holds the key of one of `notes`, and any marks: `{ start [%cal Ga1a8] } 1. Ra8 { far }`.

    A side with no pieces passes: `1. Ra8 -- 2. Rh8`.
    """
    game = read_game(only_game(f'[FEN "{fen}"]\n\n{movetext} *'), diagrams=True)
    if game.warnings:
        raise ValueError(f"{name.id}: {game.warnings[0]}")

    def worded(key: str) -> Message:
        return notes[key]()

    return chapter_of(tree_of(game, worded), name(), side)


def lesson(lesson_id: str, name: Wording, afterwards: Wording, *chapters: Chapter) -> Lesson:
    """`lesson_id` is a short word for its address, and `afterwards` says what to play or set next."""
    numbered = [replace(one, chapter_id=f"{lesson_id}-{number}") for number, one in enumerate(chapters, 1)]
    about = _HOW_TO_TEACH(afterwards=afterwards())
    return Lesson(lesson_id=lesson_id, name=name(), kind="ready", about=about, chapters=numbered)
