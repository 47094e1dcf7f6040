"""Chapters from PGN, such as a study that Lichess exported. This runs in a thread or a helper process."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from appliance.features.lessons.chapters import chapter_of, tree_of
from appliance.features.lessons.limits import require_room
from appliance.features.lessons.shapes import LONGEST_NAME, MOST_CHAPTER_PLIES, MOST_FILE_BYTES, Chapter
from appliance.features.lessons.stored import nodes_to_stored
from appliance.foundation.core.text_files import text_files
from appliance.rules.pgn import PgnGame, Problem, read_games
from appliance.rules.sides import Side
from appliance.words import Message, Wording, say, untranslated

MOST_PROBLEMS = 20
POSITION = Wording("lessons.position", "Position {number}")
GAME = Wording("lessons.game", "Game {number}")

_SIDES: dict[str, Side] = {"white": "w", "black": "b"}


@dataclass
class Found:
    study_name: str = ""
    chapters: list[Chapter] = field(default_factory=list)
    problems: list[Message] = field(default_factory=list)


def read_file(path: Path, chapters_before: int) -> Found:
    reader = _Reader(chapters_before)
    with text_files(path, ".pgn", most_bytes=MOST_FILE_BYTES) as contents:
        for file in contents.files:
            text = "".join(file.pieces())
            if misread := file.first_sign_of_misreading(text):
                reader.report(say("In the file, {cause}.", cause=misread))
            reader.read(text)
    return reader.finish()


def read_text(text: str, chapters_before: int) -> Found:
    reader = _Reader(chapters_before)
    reader.read(text)
    return reader.finish()


class _Reader:
    def __init__(self, chapters_before: int) -> None:
        self._first_number = chapters_before + 1
        self._found = Found()
        self._tags: list[dict[str, str]] = []
        self._sizes: list[int] = []
        self._problem_count = 0

    def read(self, text: str) -> None:
        for number, game in enumerate(read_games(text, diagrams=True), 1):
            if isinstance(game, Problem):
                line, cause = game.line, game.message
                self.report(
                    say("Left out game {game}, line {line}: {cause}.", game=number, line=line, cause=cause)
                )
            elif sum(1 for _ in game.every_ply()) > MOST_CHAPTER_PLIES:
                most = MOST_CHAPTER_PLIES // 2
                self.report(
                    say(
                        "Left out game {game}: a chapter can have {most, number} moves.",
                        game=number,
                        most=most,
                    )
                )
            else:
                self._take(number, game)

    def report(self, problem: Message) -> None:
        self._problem_count += 1
        if self._problem_count <= MOST_PROBLEMS:
            self._found.problems.append(problem)

    def finish(self) -> Found:
        found = self._found
        found.study_name = _shortened(_study_name(self._tags))
        for chapter, name in zip(found.chapters, _chapter_names(self._tags), strict=True):
            if name:
                chapter.name = untranslated(_shortened(name))
        if (more := self._problem_count - MOST_PROBLEMS) > 0:
            found.problems.append(
                say(
                    "{count, plural, one {There was # more problem.} other {There were # more problems.}}",
                    count=more,
                )
            )
        return found

    def _take(self, number: int, game: PgnGame) -> None:
        for warning in game.warnings:
            line, cause = warning.line, warning.message
            self.report(say("In game {game}, line {line}: {cause}.", game=number, line=line, cause=cause))
        unnamed = (POSITION if "FEN" in game.tags else GAME)(number=self._first_number + len(self._tags))
        side = _SIDES.get(game.tags.get("Orientation", "").lower())
        chapter = chapter_of(tree_of(game), unnamed, side)
        self._sizes.append(len(nodes_to_stored(chapter.nodes).encode()))
        require_room(self._sizes)
        self._found.chapters.append(chapter)
        self._tags.append({name: value.strip() for name, value in game.tags.items() if value.strip("?- ")})


def _shortened(name: str) -> str:
    name = " ".join(name.split())
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _only(names: Iterable[str]) -> str:
    distinct = set(names)
    return distinct.pop() if len(distinct) == 1 else ""


def _study_in(tags: Mapping[str, str]) -> str:
    """Older exports have only `Event "Study: Chapter"`, unless a game kept its own event."""
    study, colon, _ = tags.get("Event", "").partition(": ")
    return tags.get("StudyName") or (study if colon else "")


def _study_name(games: list[dict[str, str]]) -> str:
    return _only(filter(None, map(_study_in, games)))


def _chapter_names(games: list[dict[str, str]]) -> list[str]:
    """An event that every game has tells none from another."""
    study = _study_name(games)
    is_one_event = len(games) > 1 and _only(tags.get("Event", "") for tags in games)
    names = []
    for tags in games:
        event = "" if is_one_event else tags.get("Event", "")
        in_study = event.removeprefix(f"{study}: ") if study and event.startswith(f"{study}: ") else ""
        players = " \u2013 ".join(tags[side] for side in ("White", "Black") if side in tags)
        names.append(tags.get("ChapterName") or in_study or players or event)
    return names
