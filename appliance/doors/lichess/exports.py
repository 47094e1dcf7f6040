"""Exporting and importing games."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from typing import Literal
from uuid import UUID

import msgspec

from appliance.doors.lichess import dialect
from appliance.doors.lichess.exchange import Answer, Exchange, NotAdmitted, Route, as_line
from appliance.doors.lichess.game_records import Flags, GameRecord
from appliance.doors.lichess.people import find_player
from appliance.doors.web.responses import JSON, Body
from appliance.doors.web.streams import NDJSON, send_download
from appliance.features.library import MAX_PGN_BODY_BYTES, AnnotatedGame, ImportedGame
from appliance.features.play import ExportedGame
from appliance.features.review import LONGEST_PLIES, Review
from appliance.foundation.core.errors import Forbidden, GameNotFound, NotFound
from appliance.foundation.core.wire import Download, Stream
from appliance.words import untranslated

PGN = "application/x-chess-pgn"


class _FlagsForOne(Flags, kw_only=True):
    clocks: bool = True
    evals: bool = True
    opening: bool = True
    division: bool = True


class _PlayerQuery(Flags, kw_only=True):
    since: int | None = None
    until: int | None = None
    max: int | None = None
    vs: str | None = None
    rated: bool | None = None
    color: Literal["white", "black"] | None = None
    perf_type: str | None = None
    ongoing: bool = False
    finished: bool = True
    analysed: bool | None = None
    sort: Literal["dateAsc", "dateDesc"] = "dateDesc"

    @property
    def status(self) -> str | None:
        if not self.finished:
            return "ongoing"
        return None if self.ongoing else "finished"


class _ImportForm(msgspec.Struct):
    pgn: str


async def import_game(exchange: Exchange) -> Answer:
    exchange.admit("library.importGame")
    form = await exchange.form(_ImportForm, MAX_PGN_BODY_BYTES)
    kept: ImportedGame = await exchange.call("library.importGame", pgn=form.pgn)
    return {"id": kept.game_id, "url": f"{exchange.origin}/analysis?game={kept.game_id}"}


async def one_game(exchange: Exchange) -> Answer:
    return await _send_one(exchange, exchange.path_id)


async def current_game(exchange: Exchange) -> Answer:
    """The game at which they sit now, or else their newest unfinished one, or else their last."""
    player = await find_player(exchange, exchange.path("name"))
    if player.playing:
        return await _send_one(exchange, player.playing)
    for status in ("ongoing", "finished"):
        stream: Stream[ExportedGame] = await exchange.call(
            "players.export", username=player.username, status=status, most=1
        )
        if games := [game async for game in stream.items]:
            return await _send_one(exchange, games[0].summary.game_id)
    raise NotFound(untranslated(f"{player.username} has no game to show."))


async def games_by_id(exchange: Exchange) -> Answer:
    game_ids = []
    for text in await exchange.comma_list():
        with suppress(ValueError):  # Like any other unknown id, it is left out.
            game_ids.append(str(UUID(text)))
    return await _send(exchange, _by_id(exchange, game_ids), exchange.query(Flags))


async def games_of_player(exchange: Exchange) -> Answer:
    query = exchange.query(_PlayerQuery)
    stream: Stream[ExportedGame] = await exchange.call(
        "players.export",
        username=exchange.path("name"),
        since=query.since,
        until=query.until,
        most=query.max,
        against=query.vs,
        rated=query.rated,
        color=query.color and dialect.SIDES[query.color],
        kinds=query.perf_type,
        status=query.status,
        reviewed=query.analysed,
        oldestFirst=query.sort == "dateAsc",
    )
    records = (await asyncio.to_thread(GameRecord.of_played, game) async for game in stream.items)
    return await _send(exchange, records, query)


async def _by_id(exchange: Exchange, game_ids: list[str]) -> AsyncGenerator[GameRecord, None]:
    stream: Stream[ExportedGame] = await exchange.call("games.export", gameIds=game_ids)
    not_played = dict.fromkeys(game_ids)
    async for game in stream.items:
        not_played.pop(game.summary.game_id, None)
        yield await asyncio.to_thread(GameRecord.of_played, game)
    for game_id in not_played:
        try:
            kept: AnnotatedGame = await exchange.call_at_the_allowed_pace("library.game", gameId=game_id)
        except (GameNotFound, NotAdmitted):
            continue
        # An annotated game may be very long.
        yield await asyncio.to_thread(GameRecord.of_imported, game_id, kept.pgn)


async def _completed(exchange: Exchange, record: GameRecord, flags: Flags) -> GameRecord:
    call = exchange.call_at_the_allowed_pace
    if flags.opening and record.facts["variant"] == "standard":
        record.named = await call("analysis.opening", moves=" ".join(record.game.ucis[:LONGEST_PLIES]))
    if flags.need_the_review:
        # A review that fair play holds back must not cost the game, or the rest of the export.
        with suppress(NotFound, GameNotFound, Forbidden):
            review: Review = await call("review.get", gameId=record.facts["id"])
            record.review = review if review.status == "done" else None
    return record


async def _send_one(exchange: Exchange, game_id: str) -> Answer:
    flags = exchange.query(_FlagsForOne)
    records = [record async for record in _by_id(exchange, [game_id])]
    if not records:
        raise GameNotFound
    record = await _completed(exchange, records[0], flags)
    if exchange.accepts(JSON):
        return await asyncio.to_thread(record.as_json, flags)
    pgn = await asyncio.to_thread(record.as_pgn, flags)
    return Body(pgn.encode(), PGN).respond(exchange.request)


async def _send(exchange: Exchange, records: AsyncGenerator[GameRecord, None], flags: Flags) -> Answer:
    is_json = exchange.accepts(NDJSON)

    def written(record: GameRecord) -> bytes:
        return as_line(record.as_json(flags)) if is_json else record.as_pgn(flags).encode()

    async def pieces() -> AsyncGenerator[bytes, None]:
        async with aclosing(records):
            async for record in records:
                await _completed(exchange, record, flags)
                yield await asyncio.to_thread(written, record)

    name, media_type = ("games.ndjson", NDJSON) if is_json else ("games.pgn", f"{PGN}; charset=utf-8")
    return await send_download(exchange.request, Download(name, media_type, pieces()))


ROUTES: list[Route] = [
    ("POST /api/import", import_game),
    ("GET /game/export/{id}", one_game),
    ("GET /api/user/{name}/current-game", current_game),
    ("GET /api/games/user/{name}", games_of_player),
    ("POST /api/games/export/_ids", games_by_id),
]
