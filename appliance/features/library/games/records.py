"""A library game in the forms in which the rest of the server knows games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import chess
import msgspec

from appliance.features.library.games.service import pgn_of, tags_in
from appliance.features.library.games.store import GameStore
from appliance.features.library.games.tag_values import instant_of, known, rating_of, time_control_of
from appliance.features.library.viewers import Viewers
from appliance.features.play import Contestant, Score
from appliance.foundation.core.access import Caller
from appliance.foundation.core.time_source import Instant
from appliance.foundation.helper import Helper
from appliance.foundation.storage import Row
from appliance.rules.pgn import BrokenGame, read_one_game

PGN_TYPE = "application/x-chess-pgn"
SCORE_COLUMNS = "owner_id, added_at, own_side, tags, ucis, clocks"


def score_of(row: Row) -> Score:
    players = {row["own_side"]: row["owner_id"]}
    return replace(
        score_from(row["id"], tags_in(row), row["ucis"].split(), players, row["added_at"]),
        clocks_ms=msgspec.json.decode(row["clocks"]) if row["clocks"] else (),
        owner_id=row["owner_id"],
    )


def score_from(
    game_id: str,
    tags: Mapping[str, str],
    ucis: Sequence[str],
    user_ids: Mapping[str, str],
    undated_at: Instant,
) -> Score:
    """`user_ids` is by side, as w or b."""
    white, black = (
        Contestant(known(tags, side) or "?", user_ids.get(letter), rating_of(tags, side))
        for side, letter in (("White", "w"), ("Black", "b"))
    )
    return Score(
        id=game_id,
        initial_fen=tags.get("FEN", chess.STARTING_FEN),
        chess960=tags.get("Variant") == "Chess960",
        ucis=ucis,
        white=white,
        black=black,
        result=tags["Result"],
        played_at=instant_of(tags) or undated_at,
        time_control=time_control_of(tags),
    )


@dataclass
class Records:
    store: GameStore
    viewers: Viewers
    helper: Helper

    async def row(self, game_id: str, caller: Caller | None) -> Row | None:
        """Of a game in someone's library, if the caller may see it."""
        row = await self.store.whole(game_id)
        if row is None or row["owner_id"] is None:
            return None
        return row if caller is None or await self.viewers.may_see(caller, game_id, row["owner_id"]) else None

    async def score(self, game_id: str, caller: Caller | None) -> Score | None:
        row = await self.row(game_id, caller)
        return replace(score_of(row), kept_pgn=pgn_of(row)) if row else None

    async def replayed(self, after_id: str, limit: int) -> dict[str, str | None]:
        """A page of everyone's games, each with its damage, if it has any."""
        damage: dict[str, str | None] = {}
        async for rows in self.store.texts(await self.store.owned_ids(after_id, limit)):
            games = {row["id"]: (pgn_of(row), row["ucis"]) for row in rows}
            damage |= await self.helper.run(sum(row["size"] for row in rows), _damage_in, games)
        return damage


def _damage_in(games: Mapping[str, tuple[str, str]]) -> dict[str, str | None]:
    damage: dict[str, str | None] = {}
    for game_id, (pgn, ucis) in games.items():
        try:
            agrees = read_one_game(pgn).ucis == ucis.split()
            damage[game_id] = None if agrees else "its text and its list of moves differ"
        except BrokenGame as broken:
            damage[game_id] = broken.problem.message.english
    return damage
