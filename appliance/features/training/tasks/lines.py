"""Marks a move or a line. No second solution is called wrong."""

import asyncio
from dataclasses import dataclass

import chess
from msgspec.structs import replace

from appliance.features.play import FairPlay
from appliance.features.review import GOOD_WITHIN_POINTS, Analyst, Variation, Verdict, about_move
from appliance.features.training import sentences
from appliance.features.training.tasks import mates
from appliance.features.training.tasks.adviser import Adviser
from appliance.features.training.tasks.refuting import plain_refutation, up_to_the_point
from appliance.features.training.tasks.shapes import Marking, TaskAnswer
from appliance.features.training.tasks.solution import LINE_PLIES, Solution, mates_within
from appliance.features.training.tasks.task import ASTRAY, Attempt, Task
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Forbidden, InvalidRequest
from appliance.rules.moves import board_after
from appliance.words import Message


@dataclass
class LineRules:
    """All that it tells is engine help, so the rules of fair play apply."""

    adviser: Adviser
    analyst: Analyst
    fair_play: FairPlay

    async def mark(self, attempt: Attempt[Solution], move: chess.Move) -> Marking:
        caller, board, rest = attempt.caller, attempt.board, await self._rest(attempt)
        san = board.san(move)
        is_old_mistake = not attempt.moves and move.uci() == attempt.old_mistake
        line = _line_known_to_be_right(board, rest, move)
        if not line and rest.mate_in and not is_old_mistake:
            line = await self._mate_after(caller, board, move, rest.mate_in)
        if line:
            return self._right(attempt, rest, line)

        needs_engine = rest.engine_lines and not (rest.is_prescribed or rest.mate_in)
        if not self.analyst.has_engine and (is_old_mistake or not needs_engine):
            self.fair_play.require_allowed(caller, board_after(board, move))
            refutation = await asyncio.to_thread(plain_refutation, board, move, rest.mate_in)
            return _refuted(attempt, sentences.IS_NOT_THE_MOVE(move=san), refutation)
        if rest.mate_in and not is_old_mistake:
            tried = await self.adviser.line_from(caller, board, move, self.analyst.effort.nodes)
            if tried.is_mating:
                return _refuted(attempt, sentences.MATES_SLOWLY(move=san), tried.ucis.split()[1:2])

        verdict = await self.adviser.verdict(caller, board, move, _known_lines(rest))
        if is_old_mistake or rest.mate_in or not _is_as_good(verdict, rest):
            return self._wrong(attempt, rest, move, verdict, is_old_mistake=is_old_mistake)
        if rest.is_exact:
            wording = sentences.IS_NOT_THE_COACHS if rest.is_prescribed else sentences.IS_NOT_MAIN
            return attempt.marking("other", wording(move=san))
        if rest.is_prescribed:
            return attempt.marking("wrong", sentences.IS_NOT_THE_COACHS(move=san), is_close=True)
        return self._right(attempt, rest, (move.uci(), *verdict.reply))

    async def hint(self, attempt: Attempt[Solution]) -> Marking:
        origin = chess.Move.from_uci((await self._rest(attempt)).line[0]).from_square
        piece = chess.piece_name(attempt.board.piece_type_at(origin) or chess.PAWN)
        square = chess.square_name(origin)
        return attempt.marking("hinted", sentences.HINT(piece=piece, square=square), square=square)

    async def reveal(self, attempt: Attempt[Solution]) -> Marking:
        rest = await self._rest(attempt)
        answer = self._answer(attempt.caller, attempt.board, rest.line, rest.plies)
        played = rest.line[: min(rest.plies, len(answer.line))]
        wording = sentences.THE_MOVES_ARE if len(played) > 1 else sentences.THE_MOVE_IS
        told = wording(move=" ".join(answer.line[: len(played)]))
        message = sentences.side_by_side(told, rest.lesson_message)
        return attempt.marking("shown", message, *played, answer=answer)

    def answer_if_fair(self, caller: Caller, task: Task[Solution]) -> TaskAnswer | None:
        try:
            self.fair_play.require_allowed(caller, task.board())
        except Forbidden:
            return None
        return self._answer(caller, task.board(), task.goal.line, task.goal.plies)

    async def _rest(self, attempt: Attempt[Solution]) -> Solution:
        """What is left to play. The moves so far are checked, as the caller may have made them up."""
        caller, rest, board = attempt.caller, attempt.task.goal, attempt.task.board()
        self.fair_play.require_allowed(caller, attempt.board)
        played = attempt.board.move_stack
        if len(played) % 2 or len(played) >= rest.plies:
            raise InvalidRequest(ASTRAY)
        for move, reply in zip(played[::2], played[1::2], strict=True):
            line: tuple[str, ...] | None = rest.line
            if rest.mate_in and move.uci() != rest.line[0]:
                line = _line_known_to_be_right(board, rest, move)
                line = line or await self._mate_after(caller, board, move, rest.mate_in)
            if not line or line[:2] != (move.uci(), reply.uci()):
                raise InvalidRequest(ASTRAY)
            board.push(move)
            board.push(reply)
            mate_in = rest.mate_in - 1 if rest.mate_in else None
            rest = replace(rest, line=line[2:], engine_lines=(), mate_in=mate_in, plies=rest.plies - 2)
            if not rest.line:  # The engine's line stopped short of its mate.
                best, *_ = await self.analyst.lines(caller, board)
                rest = replace(rest, line=tuple(best.ucis.split()))
        if not rest.line:
            raise InvalidRequest(ASTRAY)
        return rest

    async def _mate_after(
        self, caller: Caller, board: chess.Board, move: chess.Move, within: int
    ) -> tuple[str, ...] | None:
        if within <= mates.SURE_WITHIN or not self.analyst.has_engine:
            return await asyncio.to_thread(mates.mate_after, board, move, within)
        tried = await self.adviser.line_from(caller, board, move)
        return tuple(tried.ucis.split()) if mates_within(tried, within) else None

    def _right(self, attempt: Attempt[Solution], rest: Solution, line: tuple[str, ...]) -> Marking:
        caller, board = attempt.caller, attempt.board
        answer = self._answer(caller, board, line, rest.plies)
        is_expected = line[0] == rest.line[0]
        # Any other good move has made the point, but a mate must be seen through.
        if rest.plies > 1 and len(line) > 1 and (is_expected or rest.mate_in):
            self.fair_play.require_allowed(caller, board_after(board, chess.Move.from_uci(line[0])))
            praise = sentences.IS_RIGHT_SO_FAR(move=answer.san)
            question = (
                sentences.MATE_IN(moves=rest.mate_in - 1) if rest.mate_in else sentences.FIND_NEXT_MOVE()
            )
            return attempt.marking("more", praise, *line[:2], reply=line[1], prompt_message=question)
        if answer.san.endswith("#"):
            praise = sentences.IS_MATE(move=answer.san)
        elif is_expected:
            praise = sentences.IS_THE_MOVE(move=answer.san)
        else:
            praise = sentences.WORKS_TOO(move=answer.san, answer=board.san(chess.Move.from_uci(rest.line[0])))
        message = sentences.side_by_side(praise, rest.lesson_message)
        return attempt.marking("right", message, line[0], answer=answer)

    def _wrong(
        self,
        attempt: Attempt[Solution],
        rest: Solution,
        move: chess.Move,
        verdict: Verdict,
        *,
        is_old_mistake: bool,
    ) -> Marking:
        san, after = attempt.board.san(move), board_after(attempt.board, move)
        if verdict.is_close and not is_old_mistake:
            # A coach's answer need not be the stronger of the two.
            wording = sentences.IS_NOT_THE_COACHS if rest.is_prescribed else sentences.IS_CLOSE
            return attempt.marking("wrong", wording(move=san), is_close=True)
        why = _why_wrong(san, verdict, rest, is_old_mistake=is_old_mistake)
        refutation = up_to_the_point(after, verdict.reply)
        return _refuted(attempt, why, self.fair_play.fair_part_of(attempt.caller, after, refutation))

    def _answer(self, caller: Caller, board: chess.Board, line: tuple[str, ...], plies: int) -> TaskAnswer:
        shown = self.fair_play.fair_part_of(caller, board, line[: max(plies, LINE_PLIES)])
        ahead = board.copy(stack=False)
        sans = [ahead.san_and_push(chess.Move.from_uci(uci)) for uci in shown]
        return TaskAnswer(line[0], sans[0], sans)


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


def _known_lines(solution: Solution) -> tuple[Variation, ...]:
    """They save a search."""
    if solution.mate_in and not solution.engine_lines:
        return (Variation(" ".join(solution.line), mate=solution.mate_in),)
    return solution.engine_lines


def _why_wrong(san: str, verdict: Verdict, solution: Solution, *, is_old_mistake: bool) -> Message:
    if verdict.comment_message:
        return about_move(san, verdict.comment_message)
    if is_old_mistake:
        return sentences.IS_OLD_MISTAKE(move=san)
    if solution.mate_in:
        return sentences.LETS_MATE_SLIP(move=san)
    return sentences.THERE_IS_BETTER(move=san)


def _refuted(attempt: Attempt[Solution], why: Message, refutation: list[str]) -> Marking:
    return attempt.marking("wrong", why, reply=next(iter(refutation), None), refutation=refutation or None)
