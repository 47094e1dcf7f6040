"""Requests and replies about mini-games."""

from typing import Annotated, Self
from uuid import UUID

import chess
from msgspec import Meta

from appliance.features.classes import UserIds
from appliance.features.minigames import rules
from appliance.features.minigames.game import MiniGame
from appliance.features.play import PlyNumber
from appliance.foundation.core.wire import Reply, Request
from appliance.rules.sides import Side


class MiniGamesRequest(Request):
    class_id: UUID


class PairMiniGamesRequest(MiniGamesRequest):
    kind: rules.Kind
    user_ids: Annotated[UserIds, Meta(description="Else every member who is here.")] | None = None


class MiniGameRequest(Request):
    mini_game_id: UUID


class MiniGameMoveRequest(MiniGameRequest):
    ply: PlyNumber
    move: Annotated[str, Meta(max_length=5, description="One of `legal`.")]


class MiniGameStart(Reply):
    kind: rules.Kind
    fen: str


class MiniGameKinds(Reply):
    kinds: list[MiniGameStart]


class MiniGameState(Reply, tag_field="t", tag="miniGame"):
    """Also sent to its players, on the `me` feed. It has no names, as a personal token may follow that."""

    mini_game_id: str
    version: int
    kind: rules.Kind
    white_id: str
    black_id: str
    fen: str
    moves: Annotated[list[str], Meta(description="In UCI.")]
    legal: Annotated[list[str], Meta(description="In UCI. Empty while it is paused or over.")]
    paused: bool
    ending: rules.Reason | None = None
    winner: Side | None = None

    @classmethod
    def of(cls, game: MiniGame) -> Self:
        reason, winner = game.ending or (None, None)
        return cls(
            mini_game_id=game.id,
            version=game.version,
            kind=game.kind,
            white_id=game.white_id,
            black_id=game.black_id,
            fen=game.fen,
            moves=list(game.moves),
            legal=rules.legal_moves(chess.Board(game.fen)) if game.is_running else [],
            paused=game.is_paused,
            ending=reason,
            winner=winner,
        )


class ShownMiniGame(Reply):
    state: MiniGameState
    class_id: str
    start_fen: str
    white: Annotated[str, Meta(description="A real name, for those who may know it.")]
    black: str


class MiniGameBoards(Reply):
    boards: list[MiniGameState]


class MiniGamePairings(Reply):
    mini_game_ids: list[str]
    unpaired: Annotated[list[str], Meta(description="User ids: the odd one out, and anyone still in a game.")]
