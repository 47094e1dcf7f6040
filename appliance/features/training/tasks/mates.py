"""Short forced mates, found by the rules alone, so that marking them needs no engine."""

import chess

SURE_WITHIN = 3
"""A mate in up to this many moves is always found. A longer one is found only if it is all checks."""
MOST_CHECKS = 5_000
"""Bounds the search for a longer one."""


def mate_after(board: chess.Board, move: chess.Move, within: int) -> tuple[str, ...] | None:
    """If the move mates in so many moves, itself included: the line, against the longest defence."""
    return _Search(board, within).after(move, within)


def mate_from(board: chess.Board, within: int) -> tuple[str, ...] | None:
    """The quickest mate for the side to move."""
    return _Search(board, within).quickest(within)


def defence_to(board: chess.Board, move: chess.Move, within: int) -> chess.Move | None:
    """A reply after which there is no mate in time."""
    search = _Search(board, within)
    search.board.push(move)
    for reply in search.replies():
        search.board.push(reply)
        if search.quickest(within - 1) is None:
            return reply
        search.board.pop()
    return None


class _Search:
    def __init__(self, board: chess.Board, within: int) -> None:
        self.board = board.copy(stack=False)
        self._only_checks = within > SURE_WITHIN
        self._checks_left = MOST_CHECKS

    def replies(self) -> list[chess.Move]:
        """Captures first, as they most often spoil a mate."""
        return sorted(self.board.legal_moves, key=self.board.is_capture, reverse=True)

    def quickest(self, within: int) -> tuple[str, ...] | None:
        moves = list(self.board.legal_moves)
        checks = [move for move in moves if self.board.gives_check(move)]
        quiet = [] if self._only_checks else [move for move in moves if move not in checks]
        for length in range(1, within + 1):
            for move in checks if length == 1 else checks + quiet:
                if line := self.after(move, length):
                    return line
        return None

    def after(self, move: chess.Move, within: int) -> tuple[str, ...] | None:
        if self._only_checks:
            self._checks_left -= 1
            if self._checks_left < 0:
                return None
        self.board.push(move)
        rest = () if self.board.is_checkmate() else self._longest_defence(within - 1)
        self.board.pop()
        return None if rest is None else (move.uci(), *rest)

    def _longest_defence(self, within: int) -> tuple[str, ...] | None:
        if within == 0:
            return None
        lines = []
        for reply in self.replies():
            self.board.push(reply)
            line = self.quickest(within)
            self.board.pop()
            if line is None:
                return None
            lines.append((reply.uci(), *line))
        return max(lines, key=len, default=None)
