"""Plays a game's move text on a board, in one alphabet."""

import re
from collections.abc import Callable, Iterator

import chess

from appliance.rules.pgn import causes
from appliance.rules.pgn.game import MAX_NESTING, MAX_PLIES, BadMovetext, Ply
from appliance.rules.pgn.notation import NULL_MOVE, Word, read_word
from appliance.rules.pgn.numbering import Numbering
from appliance.words import Explained, Message, Wording

Follower = Callable[[int, chess.Board], None]
"""Is shown each main-line position up to any null move, with its ply. Reading may start over, at 0 again."""

# Three dashes are a null move, unless they have a line to themselves and follow no move number.
_SEPARATOR = r"(?!---(?!\S))[-=_*~#]{3,}+(?!\S)|(?<![^\n])(?<!\d\.\n) *+--- *+(?![^\n])"
_TOKEN = re.compile(
    rf"(?P<skip>(?<![^\n])%.*+|{_SEPARATOR}|[.…]++|\(e\.?p\.?\)|(?:1-0|0-1|1/2-1/2|½-½|\*)(?=\s*+\)))"
    r"|(?P<number>[1-9][0-9]{0,3})(?: ?[.…]++|(?!\S))"
    r"|(?P<word>[^\s{}();$,]++(?:(?<=[18])\([^\W\d]\)[+#!?]*+)?)"
    r"|\{(?P<comment>[^}]*+)\}|;(?P<remark>.*+)|\$(?P<nag>[0-9]{1,3})(?![0-9])|(?P<open>\()|(?P<close>\))"
    r"|(?P<stray>[^\s,])"
)
_WHITES_NUMBER = re.compile(r"\d\.\s?\Z")
_NEXT_NUMBER = re.compile(r"\s*+\d++\.")
_BETWEEN_MOVES = re.compile(r";|(?:1-0|0-1|1/2-1/2|½-½|\*) *$")
_FALSE_CLAIMS = {"x": causes.FALSE_CAPTURE, "#": causes.FALSE_CHECKMATE}
_MAX_NAG = 255
_MAX_WARNINGS = 20


class _BadToken(Explained):
    """Costs the line that it stands in."""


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
        self.warnings: list[tuple[Message, int]] = []
        """Causes, with their offsets in the text."""
        self._text = text
        self._has_side_lines = "(" in text
        self._previous = board
        """The position before the last move, if there are side lines."""
        self._tokens = _TOKEN.finditer(text)
        self._alphabet = alphabet
        self._follower = follower
        self._numbering = Numbering(board, self._warn)

    def read(self) -> None:
        board, moves, follower = self.board, self.moves, self._follower
        if follower:
            follower(0, board)
        token = None
        for token in self._tokens:
            kind = token.lastgroup
            try:
                if kind == "number":
                    self._take_number(token)
                elif kind != "word":
                    self._annotate(token, moves, self.comments, 0)
                elif self._take_word(token, moves, is_main=True):
                    if len(moves) > MAX_PLIES:
                        raise _BadToken(causes.TOO_MANY_MOVES(most=MAX_PLIES // 2))
                    follower = follower if moves[-1].move else None
                    if follower:
                        follower(len(moves), board)
            except _BadToken as cause:
                raise self._numbering.explained(cause.message, token.start()) from None
        self._numbering.settle()
        if token and token.lastgroup == "remark" and self._is_only_moves(token["remark"]):
            raise BadMovetext(causes.MOVES_IN_REMARK(), token.start())

    def _is_only_moves(self, remark: str) -> bool:
        words = [read_word(word, self._alphabet) for word in words_of(_BETWEEN_MOVES.sub(" ", remark))]
        return all(words) and any(word.sans for word in words if word)

    def _warn(self, cause: Message, offset: int) -> None:
        if len(self.warnings) < _MAX_WARNINGS:
            self.warnings.append((cause, offset))

    def _take_number(self, token: re.Match[str]) -> None:
        has_ellipsis = token[0].endswith(("..", "…"))
        self._numbering.take(self.board, int(token["number"]), token.start(), has_ellipsis=has_ellipsis)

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
            raise self._bad_token(causes.OUT_OF_PLACE, written=token[0])

    def _judge(self, line: list[Ply], nags: tuple[int, ...]) -> None:
        """A verdict that stands before any move has nothing to belong to."""
        if line:
            line[-1].nags.extend(nag for nag in nags if nag not in line[-1].nags)

    def _branch(self, opened: re.Match[str], line: list[Ply], opening: list[str], depth: int) -> None:
        if depth > MAX_NESTING:
            raise BadMovetext(causes.DEEP_SIDE_LINES(most=MAX_NESTING), opened.start())
        if not line:
            self._warn(causes.EARLY_SIDE_LINE(), opened.start())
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
                    self._take_word(token, line, is_main=False)
                else:
                    self._annotate(token, line, opening, depth)
            except _BadToken as cause:
                self._warn(causes.IN_SIDE_LINE(cause=cause.message), token.start())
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

    def _take_word(self, token: re.Match[str], line: list[Ply], *, is_main: bool) -> bool:
        """Whether it was a move."""
        text = token[0]
        word = read_word(text, self._alphabet)
        if word is None:
            raise self._bad_token(causes.NO_MOVE, written=text[:40])
        is_null = word.sans == (NULL_MOVE,)
        if is_null and self._stands_for_whites_move(token):
            return False
        if word.sans:
            if self._has_side_lines:
                self._previous = self.board.copy(stack=False)
            line.append(self._pass() if is_null else self._play(text, word))
            if word.claims and is_main:
                self._check_claims(token, word.claims, line[-1].san)
        if word.nags:
            self._judge(line, word.nags)
        return bool(word.sans)

    def _check_claims(self, token: re.Match[str], claims: str, san: str) -> None:
        for sign in claims:
            if sign not in san:
                self._warn(_FALSE_CLAIMS[sign](written=token[0]), token.start())

    def _stands_for_whites_move(self, dashes: re.Match[str]) -> bool:
        """With Black to move, `4. --- Nd4` is an older way to write `4... Nd4`."""
        follows_number = _WHITES_NUMBER.search(self._text, max(dashes.start() - 3, 0), dashes.start())
        is_whole_turn = _NEXT_NUMBER.match(self._text, dashes.end())
        return self.board.turn == chess.BLACK and bool(follows_number) and not is_whole_turn

    def _pass(self) -> Ply:
        if self.board.is_check():
            raise self._bad_token(causes.PASS_IN_CHECK)
        self.board.push(chess.Move.null())
        return Ply(chess.Move.null(), NULL_MOVE)

    def _play(self, text: str, word: Word) -> Ply:
        board = self.board
        try:
            san = word.sans[0] if len(word.sans) == 1 else self._only_legal(word.sans)
            move = board.parse_san(san)
        except chess.AmbiguousMoveError:
            raise self._bad_token(causes.AMBIGUOUS, written=text) from None
        except ValueError:
            raise self._bad_token(causes.ILLEGAL, written=text) from None
        return Ply(move, board.san_and_push(move))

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

    def _bad_token(self, wording: Wording, **values: str) -> _BadToken:
        side, number = chess.COLOR_NAMES[self.board.turn], self._numbering.due(self.board)
        return _BadToken(wording(side=side, number=number, **values))


def _never_closed(opened: re.Match[str]) -> BadMovetext:
    return BadMovetext(causes.OPEN_SIDE_LINE(), opened.start())
