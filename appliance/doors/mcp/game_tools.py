"""Tools about one game and its review."""

import asyncio
from typing import Annotated
from uuid import UUID

import chess
from msgspec import Meta

from appliance.doors.mcp.position_tools import picture
from appliance.doors.mcp.toolbox import Club, Json, Toolbox, ToolFailed, only
from appliance.features.review import Grade
from appliance.foundation.core.errors import GameConflict, InvalidField, NotFound
from appliance.foundation.core.wire import Request
from appliance.rules.pgn import read_one_game
from appliance.words import untranslated

POLL_SECONDS = 0.5
POLLS_WHILE_QUEUED = 4
POLLS_WHILE_RUNNING = 40

_EVALUATION = ("cp", "mate", "winChance")

tools = Toolbox()


class WhichGame(Request):
    game_id: UUID


class WhichMove(WhichGame):
    ply: Annotated[int, Meta(ge=1, description="The half-move, from 1, as `get_game` lists it.")]


@tools.reading
async def get_game(club: Club, request: WhichGame) -> Json:
    """A game as PGN, with its review: opening, accuracy, and each inaccuracy, mistake and blunder.
    A finished game that has no review is queued for one. If that is not done yet, ask again later."""
    pgn = await club.ask("games.pgn", gameId=request.game_id)
    try:
        review = await _review(club, request.game_id)
    except ToolFailed as refusal:
        return {"pgn": pgn["text"], "review": {"status": "unavailable", "problem": str(refusal)}}
    summary = only(review, "status", "problem", "opening", "accuracy")
    if review["status"] == "done":
        summary["errors"] = [
            only(move, "ply", "color", "san", "grade", "bestSan", "loss", "theme")
            for move in review["moves"]
            if Grade(move["grade"]).is_error
        ]
    return {"pgn": pgn["text"], "review": summary}


@tools.reading
async def explain_mistake(club: Club, request: WhichMove) -> Json:
    """Why one move of a game was bad, or was not: the position, the evaluation before and after, the
    better line, the line that punishes it, and a sentence. `loss` is in points of win chance."""
    pgn = (await club.ask("games.pgn", gameId=request.game_id))["text"]
    plies, board = await club.work_on(pgn, _length_and_position_before, request.ply)
    if request.ply > plies:
        raise InvalidField("ply", untranslated(f"the game has only {plies} half-moves"))
    review = await _review(club, request.game_id)
    if review["status"] != "done":
        raise GameConflict(untranslated(f"The review's status is {review['status']}. {review['problem']}"))
    moves = {move["ply"]: move for move in review["moves"]}
    move, before = moves[request.ply], moves.get(request.ply - 1) or review.get("start", {})
    after = board.copy(stack=False)
    after.push_uci(move["uci"])
    return picture(board.fen(), "chess960" if board.chess960 else "standard") | {
        "played": board.variation_san([after.peek()]),
        **only(move, "grade", "loss", "theme", "comment", "phase", "inTimeTrouble"),
        "before": only(before, *_EVALUATION),
        "after": only(move, *_EVALUATION),
        "betterLine": _in_san(board, move.get("line") or [move["best"]]),
        "punishment": _in_san(after, move.get("reply", [])),
    }


async def _review(club: Club, game_id: UUID) -> Json:
    """Waits a little, since an assistant cannot."""
    try:
        review: Json = await club.ask("review.get", gameId=game_id)
    except ToolFailed as refusal:
        if refusal.code != NotFound.code:
            raise
        review = await club.ask("review.request", gameId=game_id)
    patience = {"queued": POLLS_WHILE_QUEUED, "running": POLLS_WHILE_RUNNING}
    polls = 0
    while polls < patience.get(review["status"], 0):
        await asyncio.sleep(POLL_SECONDS)
        review = await club.ask("review.get", gameId=game_id)
        polls += 1
    if review["status"] != "done":
        review.setdefault("problem", "Ask again later. Reviews are made only while the server runs.")
    return review


def _length_and_position_before(pgn: str, ply: int) -> tuple[int, chess.Board]:
    game = read_one_game(pgn)
    return len(game.played), game.board_after(ply - 1).copy(stack=False)


def _in_san(board: chess.Board, ucis: list[str]) -> str:
    return board.variation_san(map(chess.Move.from_uci, ucis))
