"""The moves of a game, and the position that they lead to."""

import chess


class Line:
    """Does no work until someone asks for it, since most moves are never wanted as SAN or FEN."""

    __slots__ = ("_board", "_on_trial", "_sans", "turn", "ucis")

    def __init__(self, start: chess.Board) -> None:
        self.turn = start.turn
        self.ucis: list[str] = []
        self._board = start
        self._sans: list[str] = []
        self._on_trial: chess.Move | None = None

    @property
    def board(self) -> chess.Board:
        """The position after the moves that have been played. Copy it to keep or change it."""
        if self._on_trial:
            self._board.pop()
            self._on_trial = None
        return self._board

    def board_if(self, move: chess.Move) -> chess.Board:
        """The position that a legal move would lead to, good until the line is next used.

        The move is left on the board, and taken off only if someone looks before it is played.
        """
        board = self.board
        board.push(move)
        self._on_trial = move
        return board

    def play(self, move: chess.Move, uci: str) -> None:
        if self._on_trial is not move:
            self.board.push(move)
        self._on_trial = None
        self.turn = not self.turn
        self.ucis.append(uci)

    def board_after(self, plies: int) -> chess.Board:
        board = self.board.copy()
        for _ in range(len(self.ucis) - plies):
            board.pop()
        return board

    def cut_to(self, plies: int) -> None:
        self._board = self.board_after(plies)
        self.turn = self._board.turn
        del self.ucis[plies:], self._sans[plies:]

    def sans(self) -> list[str]:
        board = self.board
        unnamed = [board.pop() for _ in range(len(self.ucis) - len(self._sans))]
        self._sans.extend(board.san_and_push(move) for move in reversed(unnamed))
        return self._sans.copy()
