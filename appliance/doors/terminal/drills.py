"""The day's drills."""

import time
from typing import Any

import chess
from textual.app import ComposeResult

from appliance.doors.terminal.board_page import BoardPage, Commands
from appliance.doors.terminal.followed_game import ms_since
from appliance.doors.terminal.page import label
from appliance.features.training import DrillCard, DrillMarking, DrillQueue

LONGEST_THINK_MS = 86_400_000


class Drills(BoardPage):
    heading = "Today's drills"

    def __init__(self) -> None:
        super().__init__()
        self._queue = DrillQueue([], practice=False, waiting=0)
        self._finished = 0
        self._shown_at = 0.0
        self._moves: list[str] = []
        self._is_answered = False

    def panel(self) -> ComposeResult:
        yield label("progress")
        yield label("question", "Loading...")
        yield label("marking")

    def on_mount(self) -> None:
        self.terminal.attempt(self._load())

    def commands(self) -> Commands:
        if self._is_answered:
            return dict.fromkeys(("", "next"), self._next)
        if not self.board.is_open:
            return {}
        return {"hint": lambda: self._ask("training.hint"), "show": lambda: self._ask("training.reveal")}

    def why_closed(self) -> str:
        return "Press Enter to go on." if self._is_answered else "There is no position to solve just now."

    def play(self, move: chess.Move) -> None:
        think_ms = min(ms_since(self._shown_at), LONGEST_THINK_MS)
        self._ask("training.answer", move=move.uci(), thinkMs=think_ms)

    async def _load(self) -> None:
        self._queue = await self.terminal.server.call("training.queue")
        self._show_card()

    def _next(self) -> None:
        self._is_answered = False
        self._finished += 1
        self._queue.cards.pop(0)
        self._queue.waiting -= 1
        if self._queue.cards:
            self._show_card()
        else:
            self.terminal.attempt(self._load())

    def _show_card(self) -> None:
        self.write("marking", "")
        if self._queue.cards:
            card = self._queue.cards[0]
            self._moves = []
            position = _position_of(card, [])
            last_move = chess.Move.from_uci(card.last_move) if card.last_move else None
            self.board.orientation = position.turn
            self.board.show(position, last_move, is_open=True)
            self._shown_at = time.monotonic()
            self.write("progress", f"{self._finished} done, {max(1, self._queue.waiting)} to go")
            self.write("question", card.prompt)
        elif self._finished:
            self.write("progress", f"{self._finished} done")
            self.write("question", "That is all for today.")
        else:
            self.write("question", "Nothing is due today. Drills come from the mistakes in your games.")
        self.show_commands()

    def _ask(self, operation: str, **fields: Any) -> None:
        self.board.is_open = False  # One try at a time.
        self.terminal.attempt(self._mark(self._queue.cards[0], operation, fields))

    async def _mark(self, card: DrillCard, operation: str, fields: dict[str, Any]) -> None:
        try:
            marking: DrillMarking = await self.terminal.server.call(
                operation, cardId=card.card_id, moves=self._moves, practice=self._queue.practice, **fields
            )
        finally:
            self.board.is_open = True
        self.write("marking", marking.words)
        self.board.choose(chess.parse_square(marking.square) if marking.square else None)
        self._moves = marking.moves
        position = _position_of(card, marking.moves)
        if marking.outcome == "more":
            self.board.show(position, position.peek(), is_open=True)
            self._shown_at = time.monotonic()
            reply = _position_of(card, marking.moves[:-1]).san(position.peek())
            self.write("marking", f"{marking.san} is right, and the reply is {reply}. What comes next?")
        elif marking.answer:
            self.board.show(position, position.peek(), is_open=False)
            self._is_answered = True
            self.say("Press Enter to go on.")
        self.show_commands()


def _position_of(card: DrillCard, moves: list[str]) -> chess.Board:
    position = chess.Board(card.fen, chess960=card.variant == "chess960")
    for uci in moves:
        position.push_uci(uci)
    return position
