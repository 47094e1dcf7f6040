"""What the engine says about a task's moves. It is engine help, so the rules of fair play apply."""

from dataclasses import dataclass

import chess
from msgspec.structs import replace

from appliance.features.play import FairPlay
from appliance.features.review import MISTAKE_POINTS, Analyst, Variation, Verdict
from appliance.features.training.tasks.shapes import NewTaskRequest
from appliance.features.training.tasks.solution import LINE_PLIES, Solution
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.access import Caller
from appliance.foundation.core.boards import requested_board, requested_move
from appliance.foundation.core.errors import InvalidMove, InvalidRequest
from appliance.rules.endings import automatic_ending
from appliance.rules.moves import board_after
from appliance.words import say

ENGINE_LINES = 3


@dataclass
class Adviser:
    analyst: Analyst
    fair_play: FairPlay

    async def set_task(
        self, caller: Caller, request: NewTaskRequest, *, is_prescribed: bool = False
    ) -> Task[Solution]:
        board = requested_board(request.fen, chess960=request.variant == "chess960")
        if automatic_ending(board):
            raise InvalidRequest(say("The game is over in this position, so there is no move to find."))
        self.fair_play.require_allowed(caller, board)
        wanted = requested_move(board, request.move) if request.move else None
        solution = replace(await self._solution(caller, board, wanted), is_prescribed=is_prescribed)
        return Task(board.fen(), solution, board.chess960, " ".join(request.note.split()) or None)

    async def _solution(self, caller: Caller, board: chess.Board, wanted: chess.Move | None) -> Solution:
        if wanted and not self.analyst.has_engine:
            return Solution((wanted.uci(),), mate_in=1 if board_after(board, wanted).is_checkmate() else None)
        lines = await self.analyst.lines(caller, board, count=ENGINE_LINES)
        answer = lines[0]
        if wanted and wanted.uci() != answer.first:
            if (await self.verdict(caller, board, wanted, tuple(lines))).loss >= MISTAKE_POINTS:
                san = board.san(wanted)
                raise InvalidMove(
                    say("The engine finds that {move, move} is a mistake. Choose another answer.", move=san)
                )
            answer = await self.line_from(caller, board, wanted)
        mate_in = answer.mate if answer.is_mating else None
        return Solution(tuple(answer.ucis.split()[:LINE_PLIES]), tuple(lines), mate_in)

    async def line_from(
        self, caller: Caller, board: chess.Board, move: chess.Move, nodes: int | None = None
    ) -> Variation:
        """Best play that starts with the move, scored for the mover."""
        after = board_after(board, move)
        self.fair_play.require_allowed(caller, after)
        reply, *_ = await self.analyst.lines(caller, after, nodes=nodes)
        ucis = f"{move.uci()} {reply.ucis}".strip()
        if reply.mate is None:
            return Variation(ucis, cp=-(reply.cp or 0))
        return Variation(ucis, mate=1 - reply.mate if reply.mate <= 0 else -reply.mate)

    async def verdict(
        self, caller: Caller, board: chess.Board, move: chess.Move, known: tuple[Variation, ...] = ()
    ) -> Verdict:
        """It holds the best reply, which makes it help in the next position too."""
        self.fair_play.require_allowed(caller, board)
        self.fair_play.require_allowed(caller, board_after(board, move))
        return await self.analyst.verdict(caller, board, move.uci(), known)
