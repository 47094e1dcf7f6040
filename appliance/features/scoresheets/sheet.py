"""A draft, and whether its moves can be played."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import chess

from appliance.features.scoresheets import shapes
from appliance.features.scoresheets.shapes import SheetMisfit, SheetStatus, SheetTags, SheetWriting
from appliance.foundation.core.time_source import Instant, as_datetime
from appliance.words import Message, say


def blank_writing() -> SheetWriting:
    return SheetWriting(SheetTags(), [])


@dataclass(frozen=True)
class Sheet:
    id: str
    owner_id: str
    initial_fen: str
    chess960: bool
    writing: SheetWriting
    version: int = 0
    """0 until it is saved."""
    status: SheetStatus = "open"
    is_reopened: bool = False
    changed_at: Instant = 0

    def start(self) -> chess.Board:
        return chess.Board(self.initial_fen, chess960=self.chess960)

    def reply(self) -> shapes.Scoresheet:
        return shapes.Scoresheet(
            sheet_id=self.id,
            version=self.version,
            status=self.status,
            is_reopened=self.is_reopened,
            initial_fen=self.initial_fen,
            chess960=self.chess960,
            writing=self.writing,
            changed_at=as_datetime(self.changed_at),
            misfit=play_out(self.start(), self.writing.moves),
        )

    def summary(self) -> shapes.SheetSummary:
        writing = self.writing
        return shapes.SheetSummary(
            self.id,
            self.version,
            self.is_reopened,
            writing.tags,
            len(writing.moves),
            as_datetime(self.changed_at),
        )


async def reply_with(sheet: Sheet) -> shapes.Scoresheet:
    """It plays the moves out, and there may be thousands."""
    return await asyncio.to_thread(sheet.reply)


def play_out(board: chess.Board, written: Sequence[str]) -> SheetMisfit | None:
    """Play the moves on the board, for as long as they fit."""
    for ply, san in enumerate(written, start=1):
        if fault := _play(board, san):
            return SheetMisfit(ply, fault)
    return None


def _play(board: chess.Board, san: str) -> Message | None:
    number = f"{board.fullmove_number}{'.' if board.turn == chess.WHITE else '...'}"
    try:
        move = board.parse_san(san)
    except chess.AmbiguousMoveError:
        return say("{number} {move, move} could be played by more than one piece.", number=number, move=san)
    except chess.IllegalMoveError:
        return say("{number} {move, move} is not legal.", number=number, move=san)
    except chess.InvalidMoveError:
        move = chess.Move.null()
    if not move:
        return say("{number} {move, move} is not a move.", number=number, move=san)
    # People often leave the x out, but one with nothing to take means that an earlier move is wrong.
    if "x" in san and not board.is_capture(move):
        return say("{number} {move, move} has nothing to take.", number=number, move=san)
    board.push(move)
    return None
