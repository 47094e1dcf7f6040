"""Sets puzzles and marks answers. All that it tells is engine help, so the rules of fair play apply."""

from dataclasses import dataclass
from typing import Any

import chess
from msgspec.structs import replace

from appliance.features.play import FairPlay
from appliance.features.review import (
    GOOD_WITHIN_POINTS,
    MISTAKE_POINTS,
    Analyst,
    Variation,
    Verdict,
    about_move,
)
from appliance.features.training import sentences
from appliance.features.training.puzzle import LINE_PLIES, Puzzle, Solution, mates_within
from appliance.features.training.shapes import Marking, NewPuzzleRequest, Outcome, PuzzleAnswer
from appliance.foundation.core.access import Caller
from appliance.foundation.core.boards import requested_board, requested_move
from appliance.foundation.core.errors import Forbidden, InvalidMove, InvalidRequest
from appliance.rules.endings import automatic_ending
from appliance.words import Message, say

ENGINE_LINES = 3


def board_after(board: chess.Board, move: chess.Move) -> chess.Board:
    after = board.copy(stack=False)
    after.push(move)
    return after


@dataclass
class Examiner:
    analyst: Analyst
    fair_play: FairPlay

    async def set_puzzle(
        self, caller: Caller, request: NewPuzzleRequest, *, is_prescribed: bool = False
    ) -> Puzzle:
        board = requested_board(request.fen, chess960=request.variant == "chess960")
        if automatic_ending(board):
            raise InvalidRequest(say("The game is over in this position, so there is no move to find."))
        self.fair_play.require_allowed(caller, board)
        wanted = requested_move(board, request.move) if request.move else None
        solution = replace(await self._solution(caller, board, wanted), is_prescribed=is_prescribed)
        return Puzzle(board.fen(), board.chess960, solution, " ".join(request.note.split()) or None)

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
            answer = await self._line_from(caller, board, wanted)
        mate_in = answer.mate if answer.is_mating else None
        return Solution(tuple(answer.ucis.split()[:LINE_PLIES]), tuple(lines), mate_in)

    async def _line_from(self, caller: Caller, board: chess.Board, move: chess.Move) -> Variation:
        """Best play that starts with the move, scored for the mover."""
        after = board_after(board, move)
        self.fair_play.require_allowed(caller, after)
        reply, *_ = await self.analyst.lines(caller, after)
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

    async def mark(
        self, caller: Caller, puzzle: Puzzle, move: chess.Move, *, known_to_be_wrong: str | None = None
    ) -> Marking:
        board, solution = puzzle.board(), puzzle.solution
        self.fair_play.require_allowed(caller, board)
        san, is_old_mistake = board.san(move), move.uci() == known_to_be_wrong
        if line := _line_known_to_be_right(board, solution, move):
            return self._right(caller, puzzle, line)
        needs_engine = solution.engine_lines and not (solution.is_prescribed or solution.mate_in == 1)
        if not self.analyst.has_engine and (is_old_mistake or not needs_engine):
            return _marking("wrong", sentences.IS_NOT_THE_MOVE(move=san))

        if solution.mate_in and not is_old_mistake:
            tried = await self._line_from(caller, board, move)
            if mates_within(tried, solution.mate_in):
                return self._right(caller, puzzle, tuple(tried.ucis.split()))
            if tried.is_mating:
                return _marking("wrong", sentences.MATES_SLOWLY(move=san))

        verdict = await self.verdict(caller, board, move, solution.engine_lines)
        if is_old_mistake or solution.mate_in or not _is_as_good(verdict, solution):
            return _wrong(san, verdict, solution, is_old_mistake=is_old_mistake)
        if solution.is_exact:
            return _marking("other", sentences.IS_NOT_MAIN(move=san))
        if solution.is_prescribed:
            return _marking("wrong", sentences.IS_NOT_THE_COACHS(move=san), is_close=True)
        return self._right(caller, puzzle, (move.uci(), *verdict.reply))

    def hint(self, caller: Caller, puzzle: Puzzle) -> Marking:
        board = puzzle.board()
        self.fair_play.require_allowed(caller, board)
        origin = chess.Move.from_uci(puzzle.solution.line[0]).from_square
        piece, square = chess.piece_name(board.piece_type_at(origin) or chess.PAWN), chess.square_name(origin)
        return _marking("hinted", sentences.HINT(piece=piece, square=square), square=square)

    def reveal(self, caller: Caller, puzzle: Puzzle) -> Marking:
        self.fair_play.require_allowed(caller, puzzle.board())
        answer = self._answer(caller, puzzle, puzzle.solution.line)
        message = sentences.side_by_side(sentences.THE_MOVE_IS(move=answer.san), puzzle.lesson)
        return _marking("shown", message, answer=answer)

    def answer_if_fair(self, caller: Caller, puzzle: Puzzle) -> PuzzleAnswer | None:
        try:
            return self.reveal(caller, puzzle).answer
        except Forbidden:
            return None

    def _right(self, caller: Caller, puzzle: Puzzle, line: tuple[str, ...]) -> Marking:
        answer = self._answer(caller, puzzle, line)
        expected = self._answer(caller, puzzle, puzzle.solution.line)
        if answer.san.endswith("#"):
            praise = sentences.IS_MATE(move=answer.san)
        elif answer.move == expected.move:
            praise = sentences.IS_THE_MOVE(move=answer.san)
        else:
            praise = sentences.WORKS_TOO(move=answer.san, answer=expected.san)
        return _marking("right", sentences.side_by_side(praise, puzzle.lesson), answer=answer)

    def _answer(self, caller: Caller, puzzle: Puzzle, line: tuple[str, ...]) -> PuzzleAnswer:
        board = puzzle.board()
        shown = self.fair_play.fair_part_of(caller, board, line[:LINE_PLIES])
        sans = [board.san_and_push(chess.Move.from_uci(uci)) for uci in shown]
        return PuzzleAnswer(line[0], sans[0], sans)


def keeps_up_with(best: Variation, line: Variation, *, mate_in: int | None) -> bool:
    if mate_in:
        return mates_within(line, mate_in)
    return best.win_percent - line.win_percent <= GOOD_WITHIN_POINTS


def _line_known_to_be_right(
    board: chess.Board, solution: Solution, move: chess.Move
) -> tuple[str, ...] | None:
    if move.uci() == solution.line[0]:
        return solution.line
    if board_after(board, move).is_checkmate():
        return (move.uci(),)
    if solution.is_prescribed and not solution.mate_in:
        return None
    lines = solution.engine_lines
    for line in lines:
        if line.first == move.uci() and keeps_up_with(lines[0], line, mate_in=solution.mate_in):
            return tuple(line.ucis.split())
    return None


def _is_as_good(verdict: Verdict, solution: Solution) -> bool:
    """A mate that is not asked for need not be found, so long as the win is kept and nothing given away."""
    has_mate = any(line.is_mating for line in solution.engine_lines)
    return verdict.is_good or (has_mate and verdict.loss <= GOOD_WITHIN_POINTS and not verdict.comment)


def _wrong(san: str, verdict: Verdict, solution: Solution, *, is_old_mistake: bool) -> Marking:
    if verdict.is_close and not is_old_mistake:
        # A coach's answer need not be the stronger of the two.
        wording = sentences.IS_NOT_THE_COACHS if solution.is_prescribed else sentences.IS_CLOSE
        return _marking("wrong", wording(move=san), is_close=True)
    why = _why_wrong(san, verdict, solution, is_old_mistake=is_old_mistake)
    return _marking("wrong", why, reply=next(iter(verdict.reply), None))


def _why_wrong(san: str, verdict: Verdict, solution: Solution, *, is_old_mistake: bool) -> Message:
    if verdict.comment_message:
        return about_move(san, verdict.comment_message)
    if is_old_mistake:
        return sentences.IS_OLD_MISTAKE(move=san)
    if solution.mate_in:
        return sentences.LETS_MATE_SLIP(move=san)
    return sentences.THERE_IS_BETTER(move=san)


def _marking(outcome: Outcome, message: Message, **fields: Any) -> Marking:
    return Marking(outcome=outcome, words=message.english, message=message, **fields)
