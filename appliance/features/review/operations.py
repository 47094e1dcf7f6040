"""Operations that ask the engine about games and positions."""

import asyncio
from dataclasses import dataclass
from itertools import islice

import chess

from appliance.features.play import Assistance, FairPlay, GameRequest, Scores
from appliance.features.review import openings, shapes
from appliance.features.review.analysis.analyst import Analyst
from appliance.features.review.analysis.stepping import Look, Steps
from appliance.features.review.findings import Effort, Variation
from appliance.features.review.service import Reviews
from appliance.features.review.verdicts.report import evaluation
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.boards import requested_board
from appliance.foundation.core.errors import GameConflict, InvalidField
from appliance.foundation.core.operations import Operations
from appliance.rules.moves import IllegalMove, read_move
from appliance.rules.position_key import position_key
from appliance.words import say, untranslated


@dataclass
class EngineHelp:
    reviews: Reviews
    analyst: Analyst
    steps: Steps
    assistance: Assistance
    scores: Scores
    fair_play: FairPlay


reviewing = Operations[Reviews]()
operations = Operations[EngineHelp]()


@reviewing.add("review.request", "POST /games/{gameId}/review", Access.VISITOR, Scope.STUDY_READ, status=202)
async def request_review(reviews: Reviews, caller: Caller, request: shapes.ReviewRequest) -> shapes.Review:
    """Queue a finished game's review. Asking again is harmless, and redoes a stale or failed one."""
    is_deep = request.effort == "deep"
    return await reviews.request(caller, str(request.game_id), deep=is_deep, redo=request.redo)


@reviewing.add("review.get", "GET /games/{gameId}/review", Access.VISITOR, Tokens.ANY)
async def get_review(reviews: Reviews, caller: Caller, request: GameRequest) -> shapes.Review:
    """A game's review, or as much as there is of it. 404 if nobody has asked for one."""
    return await reviews.get(caller, str(request.game_id))


@reviewing.add("review.cancel", "DELETE /games/{gameId}/review", Access.VISITOR, Scope.STUDY_WRITE)
async def cancel_review(reviews: Reviews, caller: Caller, request: GameRequest) -> None:
    """Stop a review that is queued or running. A finished one stays."""
    await reviews.cancel(caller, str(request.game_id))


@operations.add("review.try", "POST /games/{gameId}/review/tries", Access.VISITOR, Scope.STUDY_READ)
async def try_move(engine_help: EngineHelp, caller: Caller, request: shapes.TryRequest) -> shapes.Verdict:
    """Judge another move in place of that ply of a reviewed game."""
    score = await engine_help.scores.seen_by(caller, str(request.game_id))
    findings = await engine_help.reviews.findings(score)
    if findings is None:
        raise GameConflict(say("This game has not been reviewed yet."))
    if request.ply > len(score.ucis):
        raise InvalidField("ply", untranslated(f"the game has only {len(score.ucis)} plies"))
    board, _ = next(islice(score.turns(), request.ply - 1, None))
    known = findings[request.ply - 1]
    return await engine_help.analyst.verdict(caller, board, request.move, known.lines if known else ())


@operations.add("analysis.evaluate", "GET /analysis", Access.VISITOR, Scope.STUDY_READ)
async def evaluate(
    engine_help: EngineHelp, caller: Caller, request: shapes.AnalysisRequest
) -> shapes.Analysis:
    """The engine's best lines. Refused during one's own game, and on the position of a running one."""
    board = requested_board(request.fen, chess960=request.variant == "chess960")
    engine_help.fair_play.require_allowed(caller, board)
    look = await _look(engine_help, caller, board, request)
    # The game may have reached this position while the engine thought.
    engine_help.fair_play.require_allowed(caller, board)
    await engine_help.assistance.note_analysis(caller.identity, board)
    return shapes.Analysis(
        [_engine_line(engine_help.fair_play, caller, board, line) for line in look.lines],
        depth=min((line.depth for line in look.lines if line.depth), default=None),
        is_cut_short=look.is_cut_short,
    )


@operations.add("analysis.opening", "GET /opening", Access.VISITOR, Tokens.ANY)
async def opening(
    engine_help: EngineHelp, caller: Caller, request: shapes.OpeningRequest
) -> shapes.OpeningName:
    """The name of the opening that these moves reach."""
    board, keys = chess.Board(), []
    for uci in request.moves.split()[: openings.LONGEST_PLIES]:
        try:
            board.push(read_move(board, uci))
        except IllegalMove as error:
            raise InvalidField("moves", error.message) from None
        keys.append(position_key(board))
    named = await asyncio.to_thread(openings.openings_by_key)
    for ply, key in reversed(list(enumerate(keys, 1))):
        if key in named:
            return shapes.OpeningName(named[key], ply)
    return shapes.OpeningName()


@operations.add("games.hint", "POST /games/{gameId}/hint", Access.VISITOR, Scope.PLAY)
async def hint(engine_help: EngineHelp, caller: Caller, request: GameRequest) -> shapes.Hint:
    """The engine's move, against the computer. The game then does not count for the practice rating."""
    async with engine_help.assistance.hinting(str(request.game_id), caller.identity) as board:
        engine_help.fair_play.require_allowed(caller, board)
        best, *_ = await engine_help.analyst.lines(caller, board)
    return shapes.Hint(best.first, board.san(best.moves[0]))


async def _look(
    engine_help: EngineHelp, caller: Caller, board: chess.Board, request: shapes.AnalysisRequest
) -> Look:
    if request.effort == "glance":
        return await engine_help.steps.glance(caller, board, request.lines)
    standard = engine_help.analyst.effort
    nodes = {
        "quick": standard.nodes,
        "standard": standard.confirming_nodes,
        "deep": Effort.deep(standard.nodes).confirming_nodes,
    }[request.effort]
    if request.gives_way:
        return await engine_help.steps.look_deeper(caller, board, request.lines, nodes)
    return Look(await engine_help.analyst.lines(caller, board, count=request.lines, nodes=nodes))


def _engine_line(
    fair_play: FairPlay, caller: Caller, board: chess.Board, line: Variation
) -> shapes.EngineLine:
    ahead, ucis = board.copy(stack=False), fair_play.fair_part_of(caller, board, line.ucis.split())
    sans = [ahead.san_and_push(chess.Move.from_uci(uci)) for uci in ucis]
    return shapes.EngineLine(**evaluation(line.score, board.turn), moves=ucis, san=sans)
