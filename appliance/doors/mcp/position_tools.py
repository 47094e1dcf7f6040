"""Tools about a position."""

import asyncio
from typing import Annotated, Literal

import chess
from msgspec import Meta

from appliance.doors.mcp.toolbox import Club, Json, Toolbox, without
from appliance.features.play import Variant
from appliance.foundation.core.boards import requested_board
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.wire import Request
from appliance.rules.moves import IllegalMove
from appliance.rules.positions import diagram, side_name
from appliance.rules.typed_moves import read_typed_move
from appliance.words import untranslated

tools = Toolbox()


class Position(Request):
    fen: Annotated[str, Meta(max_length=200, description="By default, the start.")] = chess.STARTING_FEN
    moves: Annotated[
        list[Annotated[str, Meta(max_length=20)]],
        Meta(max_length=600, description='Played from `fen` first. SAN or UCI: ["e4", "c7c5"].'),
    ] = []  # noqa: RUF012 (msgspec copies it.)
    variant: Variant = "standard"

    async def board(self) -> chess.Board:
        return await asyncio.to_thread(self._played_out)

    def _played_out(self) -> chess.Board:
        board = requested_board(self.fen, chess960=self.variant == "chess960")
        for index, typed in enumerate(self.moves):
            try:
                board.push(read_typed_move(board, typed))
            except IllegalMove as reason:
                raise InvalidField(f"moves[{index}]", untranslated(str(reason))) from None
        return board


class Search(Position):
    lines: Annotated[int, Meta(ge=1, le=3, description="How many of the best moves.")] = 3
    effort: Literal["quick", "standard", "deep"] = "standard"


@tools.reading
async def legal_moves(club: Club, request: Position) -> Json:
    """Every legal move in a position, with its FEN and a diagram. It needs no engine."""
    board = await request.board()
    return picture(board.fen(), request.variant) | {
        "isCheck": board.is_check(),
        "isCheckmate": board.is_checkmate(),
        "isStalemate": board.is_stalemate(),
        "uciBySan": {board.san(move): move.uci() for move in board.legal_moves},
    }


@tools.reading
async def evaluate(club: Club, request: Search) -> Json:
    """The engine's best lines in a position, best first. `cp` is centipawns and `mate` is moves to mate,
    both from White's view. Refused while the user is playing a game, and for a running game's position."""
    fen = (await request.board()).fen()
    analysis = await club.ask(
        "analysis.evaluate", fen=fen, variant=request.variant, lines=request.lines, effort=request.effort
    )
    return {"fen": fen, "lines": [without(line, "moves") for line in analysis["lines"]]}


def picture(fen: str, variant: Variant) -> Json:
    """Assistants misread a bare FEN."""
    board = chess.Board(fen, chess960=variant == "chess960")
    return {"fen": fen, "toMove": side_name(board.turn), "diagram": diagram(board)}
