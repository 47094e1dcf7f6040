"""Finds where each game of a text begins and ends. Blank lines prove little, so the tokens decide."""

import re
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from appliance.rules.pgn import causes
from appliance.rules.pgn.game import MAX_GAME_CHARACTERS, MAX_TAG_CHARACTERS, MAX_TAGS, Problem
from appliance.rules.pgn.tags import DASHES, usual_case
from appliance.words import Message

_QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019"
_NAME = r"[A-Za-z][A-Za-z0-9_+#=:-]{0,60}+"
_TAG_START = rf"\[[ \t]*+{_NAME}[ \t]*+[{_QUOTES}]"
# A typed name may be two words, as in [White Elo "1500"].
_TAG_NAME = re.compile(rf'\[[ \t]*+({_NAME}(?: [A-Za-z]{{1,20}}+(?= "))?)[ \t]*+')
_TAG_VALUES = [
    re.compile(r'"((?:[^"\\\n]|\\.)*+)"[ \t]*+\]'),
    # With stray quotes; wrapped by a mail program; with no closing bracket; with other quotes or none.
    re.compile(rf'"((?:(?!{_TAG_START}).)*?)"[ \t]*+\]'),
    re.compile(r'"([^"\[\]]*+)"[ \t]*+\]'),
    re.compile(r'"([^"\n\]]*+)"[ \t]*+(?=\n)'),
    re.compile(rf"[{_QUOTES}]?([^\[\]\n]*?)[{_QUOTES}]?\]"),
]
# As programs write them: a line each, with single spaces and nothing escaped.
_USUAL_TAGS = re.compile(rf'(?:\[{_NAME} "(?:[^\s"\\]++(?: [^\s"\\]++)*+)?"\]\n)++')
_REST_OF_TAG = re.compile(r"[^\n\]]*+\]?")
_ESCAPE = re.compile(r'\\(["\\])')
# A comment counts only where the same header plainly goes on. Otherwise it is a forfeit's whole move text.
_BETWEEN_TAGS = re.compile(r"(?:\s++|(?<=\n)%.*+|;.*+(?=\s*+\[)|\{[^{}]*+\}(?= *+\n? *+\[(?!Event )))*+")
_ONCE_A_GAME = {"Event", "Site", "White", "Black", "Result", "FEN"}

_DASH = rf" ?[-:{DASHES}] ?"
_HALF = r"(?:1/2|½|0[.,]5)"
# It stands apart, or is glued to the last move.
_RESULT = (
    rf"(?:(?<![\w/$*-])|(?<=[a-h][1-8])|(?<=-O|=[QRBN]))"
    rf"(?:1{_DASH}0|0{_DASH}1|{_HALF}{_DASH}{_HALF}|1/2|½|\*)(?![\w/*-])"
)
_MOVE = r"(?:[^\s\d{(.]{0,3}[1-8]?[-x:]?[a-hA-H][1-8]|[O0]-[O0]|[PN]-[KQ])"
_FIRST_MOVE = rf"1 ?\.? ?{_MOVE}"
_NUMBERED_MOVE = rf"\d{{1,4}} ?[.…][.… ]{{0,6}}+\s?{_MOVE}"

_GAME_START = re.compile(
    rf"(?P<tag>{_TAG_START}|^[ \t]*+\[(?ai:Event|White) )|(?P<remark>^[%;].*+)|(?P<comment>\{{[^{{}}]*+\}})"
    rf"|(?<![\w.]){_NUMBERED_MOVE}|^[ \t]*+(?:1[ \t)]++)?{_MOVE}[\s,]++{_MOVE}",
    re.MULTILINE,
)
# With no brace or quote in it, it cannot have run on into the next comment or game.
_PLAIN_COMMENT = rf"\{{[^{{}}{_QUOTES}]*+\}}"
_BETWEEN_COMMENTS = r"\s(?:[0-9]{1,4}+\.++\s)?[A-Ra-h][-=+#!?xA-Ra-h1-8]*+\s"
# The lookahead lets the search pass quickly over ordinary moves. A game with a clock on each is one landmark.
_LANDMARK = re.compile(
    rf"(?=[\[{{(;)%*½01\n])(?:(?P<plain>{_PLAIN_COMMENT}(?:{_BETWEEN_COMMENTS}{_PLAIN_COMMENT})*+)"
    rf"|(?P<comment>\{{)|(?P<open>\()|(?P<close>\))|(?P<tag>{_TAG_START})"
    rf"|(?P<result>{_RESULT})|(?P<remark>;.*+|(?<=\n)%.*+)|(?P<restart>\n[ \t]*+(?={_FIRST_MOVE})))"
)
# After what looks like a result, these show that the game goes on.
_MORE_MOVES = re.compile(rf"[ \t]*+(?:{_MOVE}|\n?[ \t]*+(?!1 ?\.(?! ?\.)){_NUMBERED_MOVE})")
_ANY_MOVE = re.compile(_MOVE)
_IN_COMMENT = re.compile(rf"[{{}}]|{_TAG_START}")
_GAME_END = re.compile(rf"{_RESULT} *+\n\s*+\Z")
_CLOSING_COMMENTS = re.compile(rf"(?:[ \t]*+\n?[ \t]*+\{{[^{{}}]*+\}}(?![ \t]*+{_FIRST_MOVE}))*+")
_NEXT_HEADING = re.compile(r'\[(?i:Event) +"')
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\u200b\ufeff]")

_PIECE_CHARACTERS = 1 << 18
_OVERLAP = 1000


@dataclass(slots=True)
class GameText:
    number: int
    line: int
    offset: int
    """How many characters come before it, for showing progress."""
    tags: list[tuple[str, str]] = field(default_factory=list)
    movetext: str = ""
    """Without the result."""
    movetext_line: int = 0
    result: str | None = None
    """As written after the moves."""
    may_be_cut_off: bool = False
    flaw: Problem | None = None
    """Why it cannot be read, if splitting has shown that already."""

    @property
    def all_text(self) -> str:
        return " ".join([*(value for _, value in self.tags), self.movetext])

    def problem(self, cause: Message, line: int | None = None) -> Problem:
        tags = dict(self.tags)
        return Problem(self.number, line or self.line, cause, tags.get("White"), tags.get("Black"))


def split_games(text: str | Iterable[str]) -> Iterator[GameText]:
    """`text` may come in pieces, cut anywhere. Only a few games' worth of it is held at a time."""
    return (step for step in split_in_steps(text) if isinstance(step, GameText))


def split_in_steps(text: str | Iterable[str]) -> Iterator[GameText | int]:
    """The games and, now and then in a long stretch that has none, how many characters have been passed."""
    return _Splitter(_tidied([text] if isinstance(text, str) else text)).games()


def _tidied(pieces: Iterable[str]) -> Iterator[str]:
    held = ""
    for piece in pieces:
        for start in range(0, len(piece), _PIECE_CHARACTERS):
            text = held + piece[start : start + _PIECE_CHARACTERS]
            # The rest of a line end may be in the next piece.
            held = "\r" * min(2, len(text) - len(text.rstrip("\r")))
            text = text.removesuffix(held).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
            yield _UNPRINTABLE.sub(" ", text.replace("\ufeff", ""))
    yield "\n" * len(held)


class _Splitter:
    def __init__(self, pieces: Iterator[str]) -> None:
        self._pieces = pieces
        self._text = ""
        self._at = 0
        self._dropped = 0
        self._last_step = 0
        self._has_all = False
        self._counted_to = 0
        self._line = 1
        self._results_are_usual = False

    def games(self) -> Iterator[GameText | int]:
        number = 0
        while (yield from self._find_game()):
            number += 1
            self._last_step = self._dropped + self._at
            self._fill()
            game = GameText(number, self._line_at(self._at), self._dropped + self._at)
            limit = min(self._at + MAX_GAME_CHARACTERS, len(self._text))
            if not self._take_usual_tags(game, limit):
                self._take_tags(game, limit)
            self._take_movetext(game, limit)
            if self._at >= limit and not (self._has_all and limit == len(self._text)):
                game.movetext = ""
                game.flaw = game.problem(causes.TOO_MANY_CHARACTERS(most=MAX_GAME_CHARACTERS))
                yield game
                yield from self._skip_to_heading()
            else:
                yield game

    def _fill(self) -> None:
        """Have the longest possible game in view."""
        if self._has_all or len(self._text) - self._at > MAX_GAME_CHARACTERS:
            return
        self._line_at(self._at)
        parts = [self._text[self._at :]]
        size = len(parts[0])
        while size < MAX_GAME_CHARACTERS + 2 * _PIECE_CHARACTERS and not self._has_all:
            piece = next(self._pieces, None)
            self._has_all = piece is None
            parts.append(piece or "")
            size += len(parts[-1])
        self._text = "".join(parts)
        self._dropped += self._at
        self._at = self._counted_to = 0

    def _line_at(self, place: int) -> int:
        """Places must be asked for in order."""
        self._line += self._text.count("\n", self._counted_to, place)
        self._counted_to = place
        return self._line

    def _search(self, pattern: re.Pattern[str]) -> Generator[int, None, re.Match[str] | None]:
        while True:
            if self._dropped + self._at - self._last_step >= _PIECE_CHARACTERS:
                self._last_step = self._dropped + self._at
                yield self._last_step
            self._fill()
            if found := pattern.search(self._text, self._at):
                return found
            if self._has_all:
                self._at = len(self._text)
                return None
            self._at = len(self._text) - _OVERLAP

    def _skip_to_heading(self) -> Iterator[int]:
        if found := (yield from self._search(_NEXT_HEADING)):
            self._at = found.start()

    def _find_game(self) -> Generator[int, None, bool]:
        """Pass over whatever stands between games."""
        while found := (yield from self._search(_GAME_START)):
            if found.lastgroup == "remark" or (found.lastgroup == "comment" and not self._leads_in(found)):
                self._at = found.end()
            else:
                self._at = found.end() - len(found[0].lstrip())
                return True
        return False

    def _leads_in(self, comment: re.Match[str]) -> bool:
        following = _GAME_START.match(self._text[comment.end() : comment.end() + 100].lstrip())
        return following is not None and following.lastgroup is None

    def _take_usual_tags(self, game: GameText, limit: int) -> bool:
        """All at once, if `_take_tags` would find nothing to mend. So short a header breaks no limit."""
        header = _USUAL_TAGS.match(self._text, self._at, min(limit, self._at + MAX_TAG_CHARACTERS))
        if header is None:
            return False
        end = _end_of(_BETWEEN_TAGS, self._text, header.end() - 1, limit)
        pieces = header[0].split('"')
        names = list(map(_name_in, pieces[:-1:2]))
        if len(set(names)) < len(names) or _TAG_NAME.match(self._text, end, limit):
            return False
        game.tags = list(zip(names, pieces[1::2], strict=True))
        self._at = end
        return True

    def _take_tags(self, game: GameText, limit: int) -> None:
        text = self._text
        seen: set[str] = set()
        last_gap: tuple[int, int] | None = None
        while start := _TAG_NAME.match(text, self._at, limit):
            name = usual_case(start[1].replace(" ", ""))
            if name in seen and name in _ONCE_A_GAME and name != game.tags[-1][0]:
                # The tags so far were a game without moves.
                self._at, count = last_gap or (self._at, len(game.tags))
                del game.tags[count:]
                return
            end = self._take_value(game, name, start.end(), limit)
            seen.update(name for name, _ in game.tags[-1:])
            self._at = _end_of(_BETWEEN_TAGS, text, end, limit)
            if text.count("\n", end, self._at) > 1:
                last_gap = self._at, len(game.tags)

    def _take_value(self, game: GameText, name: str, start: int, limit: int) -> int:
        if len(game.tags) < MAX_TAGS:
            for form in _TAG_VALUES:
                if value := form.match(self._text, start, min(limit, start + MAX_TAG_CHARACTERS + 3)):
                    plain = _ESCAPE.sub(r"\1", value[1]) if "\\" in value[1] else value[1]
                    game.tags.append((name, " ".join(plain.split())))
                    return value.end()
            cause = causes.OPEN_TAG(tag=name, most=MAX_TAG_CHARACTERS)
        else:
            cause = causes.TOO_MANY_TAGS(most=MAX_TAGS)
        self._spoil(game, cause, start)
        return _end_of(_REST_OF_TAG, self._text, start, limit)

    def _take_movetext(self, game: GameText, limit: int) -> None:
        start = self._at
        game.movetext_line = self._line_at(start)
        end = self._end_of_moves(game, limit)
        game.movetext = self._text[start:end]
        if game.result:
            closing_end = _end_of(_CLOSING_COMMENTS, self._text, self._at, limit)
            game.movetext += self._text[self._at : closing_end]
            self._at = closing_end
            self._results_are_usual = True
        elif end == len(self._text):
            ends_a_line = self._text[-100:].rstrip(" ").endswith("\n")
            game.may_be_cut_off = not ends_a_line or self._results_are_usual

    def _end_of_moves(self, game: GameText, limit: int) -> int:
        """Also moves on, to just after the game."""
        start = self._at
        depth = 0
        follows_result = False
        while mark := _LANDMARK.search(self._text, self._at, limit):
            kind = mark.lastgroup
            self._at = mark.end()
            if kind == "comment":
                if not self._pass_comment(game, limit):
                    return self._at
            elif kind == "result" and depth <= 0:
                if not _MORE_MOVES.match(self._text, self._at, limit):
                    game.result = mark[0]
                    return mark.start()
                self._spoil(game, causes.MOVES_AFTER_RESULT(result=mark[0]), mark.start())
            elif kind == "tag":
                self._at = mark.start()
                return self._at
            elif kind == "restart" and not game.tags:
                follows_comment = self._text.endswith("}", start, mark.start())
                if follows_result or (depth <= 0 and not follows_comment):
                    return self._at
            depth += (kind == "open") - (kind == "close")
            follows_result = kind == "result"
        self._at = limit
        return limit

    def _pass_comment(self, game: GameText, limit: int) -> bool:
        """A comment may quote tags. After a result or before another comment, they are the next game's."""
        opened = self._at
        first_tag, since = None, opened
        for mark in _IN_COMMENT.finditer(self._text, opened, limit):
            if mark[0] == "}":
                self._at = mark.end()
                return True
            if mark[0] != "{":
                first_tag = first_tag or mark.start()
                if _GAME_END.search(self._text, since, mark.start()):
                    break
            elif first_tag:
                break
            elif _ANY_MOVE.search(self._text, since, mark.start()):
                self._spoil(game, causes.COMMENT_IN_COMMENT(brace="{"), opened)
            since = mark.end()
        self._at = first_tag or limit
        self._spoil(game, causes.OPEN_COMMENT(brace="{"), opened)
        return False

    def _spoil(self, game: GameText, cause: Message, place: int) -> None:
        """The first cause stands."""
        if game.flaw is None:
            game.flaw = game.problem(cause, self._line + self._text.count("\n", self._counted_to, place))


@lru_cache(maxsize=1000)
def _name_in(between_values: str) -> str:
    return usual_case(between_values.strip("[]\n "))


def _end_of(pattern: re.Pattern[str], text: str, start: int, limit: int) -> int:
    found = pattern.match(text, start, limit)
    return found.end() if found else start
