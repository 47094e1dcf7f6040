"""Plays a game's move text on a board, in one alphabet."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

import chess

from appliance.rules.pgn.game import MAX_NESTING, MAX_PLIES, Ply
from appliance.rules.pgn.notation import NULL_MOVE, Word, read_word
from appliance.rules.pgn.plain_moves import play_if_plain
from appliance.rules.positions import side_name

Follower = Callable[[int, chess.Board], None]
"""Is shown each main-line position with its ply, from 0. Reading may start over, at 0 again."""

_TOKEN = re.compile(
    r"(?P<skip>(?<![^\n])%.*+|[-=_*~#]{3,}+(?!\S)|[.…]++|\(e\.?p\.?\)|(?:1-0|0-1|1/2-1/2|½-½|\*)(?=\s*+\)))"
    r"|(?P<number>[1-9][0-9]{0,3})(?: ?[.…]++|(?!\S))"
    r"|(?P<word>[^\s{}();$,]++(?:(?<=[18])\([^\W\d]\)[+#!?]*+)?)"
    r"|\{(?P<comment>[^}]*+)\}|;(?P<remark>.*+)|\$(?P<nag>[0-9]{1,3})(?![0-9])|(?P<open>\()|(?P<close>\))"
    r"|(?P<stray>[^\s,])"
)
_BETWEEN_MOVES = re.compile(r";|(?:1-0|0-1|1/2-1/2|½-½|\*) *$")
_FALSE_CLAIMS = {"x": "takes nothing", "#": "is not checkmate"}
_MAX_NAG = 255
_MAX_WARNINGS = 20
_USUAL_START = chess.Board()


class BadMovetext(ValueError):
    def __init__(self, cause: str, offset: int) -> None:
        super().__init__(cause)
        self.offset = offset


class _BadToken(ValueError):
    """Costs the line that it stands in."""


class _OddNumber(NamedTuple):
    written: int
    due: int
    offset: int


def words_of(movetext: str) -> Iterator[str]:
    return (token[0] for token in _TOKEN.finditer(movetext) if token.lastgroup == "word")


def as_comment(text: str) -> str:
    """PGN has no way to put a brace in a comment."""
    return " ".join(text.replace("{", "(").replace("}", ")").split())


class MovetextReader:
    def __init__(self, text: str, board: chess.Board, alphabet: str, follower: Follower | None) -> None:
        self.board = board
        self.moves: list[Ply] = []
        self.comments: list[str] = []
        self.warnings: list[tuple[str, int]] = []
        """Causes, with their offsets in the text."""
        self._text = text
        self._has_side_lines = "(" in text
        self._previous = board
        """The position before the last move, if there are side lines."""
        self._tokens = _TOKEN.finditer(text)
        self._alphabet = alphabet
        self._follower = follower
        self._numbering: int | None = 0 if board == _USUAL_START else None
        """By how much the written move numbers differ from the board's. A FEN's own number proves little."""
        self._odd_number: _OddNumber | None = None
        """One that is out of step. It is only a slip if the next is in step again."""

    def read(self) -> None:
        board, moves, follower = self.board, self.moves, self._follower
        if follower:
            follower(0, board)
        token = None
        for token in self._tokens:
            kind = token.lastgroup
            try:
                if kind == "number":
                    self._check_number(token)
                elif kind != "word":
                    self._annotate(token, moves, self.comments, 0)
                elif self._take_word(token, moves, may_pass=False):
                    if len(moves) > MAX_PLIES:
                        raise _BadToken(f"the game is longer than {MAX_PLIES // 2:,} moves")
                    if follower:
                        follower(len(moves), board)
            except _BadToken as cause:
                self._require_numbers_in_step()
                raise BadMovetext(str(cause), token.start()) from None
        self._require_numbers_in_step()
        if token and token.lastgroup == "remark" and self._is_only_moves(token["remark"]):
            raise BadMovetext("moves follow a semicolon, which in PGN begins a comment", token.start())

    def _require_numbers_in_step(self) -> None:
        if odd := self._odd_number:
            cause = f"move {odd.due} is numbered {odd.written}, so moves are missing or out of order"
            raise BadMovetext(cause, odd.offset)

    def _is_only_moves(self, remark: str) -> bool:
        words = [read_word(word, self._alphabet) for word in words_of(_BETWEEN_MOVES.sub(" ", remark))]
        return all(words) and any(word.sans for word in words if word)

    def _warn(self, cause: str, offset: int) -> None:
        if len(self.warnings) < _MAX_WARNINGS:
            self.warnings.append((cause, offset))

    def _check_number(self, token: re.Match[str]) -> None:
        """Moves that are left out can leave a legal game, but not the one that was played."""
        written = int(token["number"])
        if self._numbering is None:
            self._numbering = written - self.board.fullmove_number
        due, odd = self.board.fullmove_number + self._numbering, self._odd_number
        if odd is None:
            if written != due:
                self._odd_number = _OddNumber(written, due, token.start())
        elif written == due:
            self._warn(f"move {odd.due} is numbered {odd.written}", odd.offset)
            self._odd_number = None
        elif (written, due) != (odd.written, odd.due):
            self._require_numbers_in_step()

    def _annotate(self, token: re.Match[str], line: list[Ply], opening: list[str], depth: int) -> None:
        kind = token.lastgroup
        if kind in ("comment", "remark"):
            if comment := as_comment(token[kind]):
                (line[-1].comments if line else opening).append(comment)
        elif kind == "nag" and int(token["nag"]) <= _MAX_NAG:
            self._judge(line, (int(token["nag"]),))
        elif kind == "open":
            self._branch(token, line, opening, depth + 1)
        elif kind in ("close", "stray", "nag"):
            raise _BadToken(f'"{token[0]}" is out of place {self._where()}')

    def _judge(self, line: list[Ply], nags: tuple[int, ...]) -> None:
        """A verdict that stands before any move has nothing to belong to."""
        if line:
            line[-1].nags.extend(nag for nag in nags if nag not in line[-1].nags)

    def _branch(self, opened: re.Match[str], line: list[Ply], opening: list[str], depth: int) -> None:
        if depth > MAX_NESTING:
            raise BadMovetext(f"side lines are nested more than {MAX_NESTING} deep", opened.start())
        if not line:
            self._warn("a side line follows no move, and was kept as a comment", opened.start())
            opening.extend(self._rest_as_comment(opened, opened.end()))
            return
        present, previous = self.board, self._previous
        self.board = previous.copy(stack=False)
        side_line, comments = self._read_side_line(opened, depth)
        self.board, self._previous = present, previous
        if side_line:
            side_line[0].comments_before = comments
            line[-1].variations.append(side_line)
        else:
            line[-1].comments.extend(comments)

    def _read_side_line(self, opened: re.Match[str], depth: int) -> tuple[list[Ply], list[str]]:
        line: list[Ply] = []
        opening: list[str] = []
        number = None
        for token in self._tokens:
            kind = token.lastgroup
            if kind == "close":
                return line, opening
            try:
                if kind == "word":
                    self._take_word(token, line, may_pass=True)
                else:
                    self._annotate(token, line, opening, depth)
            except _BadToken as cause:
                self._warn(f"in a side line, {cause}; the rest of it was kept as a comment", token.start())
                rest = self._rest_as_comment(opened, (number or token).start())
                (line[-1].comments if line else opening).extend(rest)
                return line, opening
            number = token if kind == "number" else None
        raise _never_closed(opened)

    def _rest_as_comment(self, opened: re.Match[str], start: int) -> list[str]:
        depth = 1
        for token in self._tokens:
            depth += (token.lastgroup == "open") - (token.lastgroup == "close")
            if depth == 0:
                comment = as_comment(self._text[start : token.start()])
                return [comment] if comment else []
        raise _never_closed(opened)

    def _take_word(self, token: re.Match[str], line: list[Ply], *, may_pass: bool) -> bool:
        """Whether it was a move."""
        text = token[0]
        word = read_word(text, self._alphabet)
        if word is None:
            raise _BadToken(f'"{text[:40]}" cannot be read as a move {self._where()}')
        if word.sans:
            if self._has_side_lines:
                self._previous = self.board.copy(stack=False)
            line.append(self._pass(may_pass) if word.sans[0] == NULL_MOVE else self._play(text, word))
            if word.claims and not may_pass:
                self._check_claims(token, word.claims, line[-1].san)
        if word.nags:
            self._judge(line, word.nags)
        return bool(word.sans)

    def _check_claims(self, token: re.Match[str], claims: str, san: str) -> None:
        for sign in claims:
            if sign not in san:
                self._warn(f"{token[0]} {_FALSE_CLAIMS[sign]}, so a move may be wrong", token.start())

    def _pass(self, may_pass: bool) -> Ply:
        if not may_pass or self.board.is_check():
            reason = "in check" if may_pass else "in the main line"
            raise _BadToken(f"a null move is not allowed {reason} {self._where()}")
        self.board.push(chess.Move.null())
        return Ply(chess.Move.null(), NULL_MOVE)

    def _play(self, text: str, word: Word) -> Ply:
        board = self.board
        try:
            san = word.sans[0] if len(word.sans) == 1 else self._only_legal(word.sans)
            plain = play_if_plain(board, san)
            if plain is None:
                move = board.parse_san(san)
                return Ply(move, board.san_and_push(move))
        except chess.AmbiguousMoveError:
            raise _BadToken(f"{text} is ambiguous {self._where()}") from None
        except ValueError:
            raise _BadToken(f"{text} is illegal {self._where()}") from None
        move, san = plain
        if board.is_check():
            san += "#" if board.is_checkmate() else "+"
        return Ply(move, san)

    def _only_legal(self, sans: tuple[str, ...]) -> str:
        legal = {}
        for san in sans:
            try:
                legal[self.board.parse_san(san)] = san
            except (chess.IllegalMoveError, chess.InvalidMoveError):
                continue
        if len(legal) > 1:
            raise chess.AmbiguousMoveError
        return next(iter(legal.values()), sans[0])

    def _where(self) -> str:
        number = self.board.fullmove_number + (self._numbering or 0)
        return f"at {side_name(self.board.turn)}'s move {number}"


def _never_closed(opened: re.Match[str]) -> BadMovetext:
    return BadMovetext("a side line opens with ( and is never closed", opened.start())
