"""The moves of a tournament's games, with no names, tags or comments."""

import asyncio
from dataclasses import dataclass
from typing import Annotated

import chess
from msgspec import Meta

from appliance.features.play import Scores
from appliance.features.tournaments.operations.whole import ONE
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.shapes import TournamentRequest
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import PageSize, Reply


class TournamentMovesRequest(TournamentRequest):
    limit: PageSize = 100
    after: Annotated[int, Meta(ge=0, description="The previous page's `nextAfter`.")] = 0


class BoardMoves(Reply):
    board_id: int
    moves: Annotated[str, Meta(description="In UCI, with spaces between.")]
    initial_fen: Annotated[str, Meta(description="Left out for the usual start.")] | None = None


class TournamentMovesPage(Reply):
    games: list[BoardMoves]
    next_after: int | None = None


@dataclass
class Website:
    tournaments: Tournaments
    scores: Scores


operations = Operations[Website]()


@operations.add("tournaments.moves", f"GET {ONE}/moves", Access.VISITOR, Tokens.ANY)
async def list_moves(
    website: Website, caller: Caller, request: TournamentMovesRequest
) -> TournamentMovesPage:
    """The moves of each board that has any, from a screen or from a finished scoresheet."""
    state = await website.tournaments.seen_by(caller, request.tournament_id)
    recorded = sorted(
        (board.id, game_id)
        for board in state.boards()
        if board.id > request.after and (game_id := board.game_id or board.scoresheet_id)
    )
    page = recorded[: request.limit]
    games = []
    for board_id, game_id in page:
        score = await website.scores.find(game_id)
        if score and score.ucis:
            start = None if score.initial_fen == chess.STARTING_FEN else score.initial_fen
            games.append(BoardMoves(board_id, " ".join(score.ucis), start))
        await asyncio.sleep(0)  # Live games go first.
    return TournamentMovesPage(games, page[-1][0] if len(recorded) > len(page) else None)
