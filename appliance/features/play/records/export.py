"""Any game's history and PGN, whether it was played here, imported or entered."""

import uuid
from dataclasses import dataclass, replace
from itertools import zip_longest

import chess

from appliance.features.play import shapes, views
from appliance.features.play.records.scores import Score, Scores
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.core.wire import Attachment
from appliance.foundation.helper import Helper
from appliance.rules.clock import TimeControl
from appliance.rules.endings import UNFINISHED
from appliance.rules.pgn import PgnGame, clock_comment, line_of, read_one_game, write_game
from appliance.rules.positions import side_name
from appliance.rules.sides import side_of
from appliance.words import untranslated

_RESULTS: dict[str, shapes.Result] = {"1-0": "white_wins", "0-1": "black_wins", "1/2-1/2": "draw"}


@dataclass
class Exporter:
    scores: Scores
    helper: Helper

    async def pgn(self, score: Score, plies: int | None = None) -> str:
        if plies is not None and plies > len(score.ucis):
            raise InvalidField("ply", untranslated(f"the game has only {len(score.ucis)} plies"))
        cut_at = None if plies == len(score.ucis) else plies
        if score.kept_pgn and cut_at is None:
            return score.kept_pgn
        return await self.helper.run(len(score.kept_pgn or " ".join(score.ucis)), _pgn, score, cut_at)


operations = Operations[Exporter]()


@operations.add("games.history", "GET /games/{gameId}/history", Access.VISITOR, Tokens.ANY, etag=True)
async def history(exporter: Exporter, caller: Caller, request: shapes.GameRequest) -> shapes.History:
    """Every move, with the position after it."""
    score = await exporter.scores.seen_by(caller, str(request.game_id))
    return await exporter.helper.run(len(" ".join(score.ucis)), _history, replace(score, kept_pgn=None))


@operations.add("games.pgn", "GET /games/{gameId}/pgn", Access.VISITOR, Tokens.ANY, etag=True)
async def pgn(exporter: Exporter, caller: Caller, request: shapes.PgnRequest) -> Attachment:
    """The game as a PGN file."""
    score = await exporter.scores.seen_by(caller, str(request.game_id))
    # A library game's id begins with the time, so its end tells it from others.
    name = f"{as_datetime(score.played_at):%Y-%m-%d}-{score.id[:8]}" if score.record else score.id[-8:]
    return Attachment(
        f"rookhall-{name}.pgn", "application/x-chess-pgn", await exporter.pgn(score, request.ply)
    )


def _history(score: Score) -> shapes.History:
    board, moves = score.start(), []
    plies = zip_longest(score.ucis, score.moved_at, score.clocks_ms)
    for number, (uci, moved_at, clock_ms) in enumerate(plies, start=1):
        mover, san = side_of(board.turn), board.san_and_push(chess.Move.from_uci(uci))
        moved = as_datetime(moved_at or score.played_at)
        moves.append(shapes.HistoryMove(number, uci, san, board.fen(), mover, moved, clock_ms))
    if score.record:
        return shapes.History(**views.heading(score.record), moves=moves)
    return shapes.History(
        game_id=score.id,
        variant="chess960" if score.chess960 else "standard",
        initial_fen=score.initial_fen,
        result="stalemate" if board.is_stalemate() else _RESULTS.get(score.result),
        pgn_result=score.result,
        rated=False,
        start_time_utc=as_datetime(score.played_at),
        players=shapes.Players(_player(score, chess.WHITE), _player(score, chess.BLACK)),
        moves=moves,
        is_reference=score.is_reference,
    )


def _player(score: Score, color: chess.Color) -> shapes.Player:
    player = score.player(color)
    return shapes.Player(
        id=str(uuid.uuid5(uuid.UUID(score.id), side_of(color))),
        color=1 if color == chess.WHITE else 2,
        type=shapes.HUMAN,
        claimed_by=player.user_id,
        name=player.name,
        rating=player.rating,
    )


def _pgn(score: Score, cut_at: int | None) -> str:
    game = read_one_game(score.kept_pgn) if score.kept_pgn else played_game(score)
    if score.record and score.chess960 and score.initial_fen == chess.STARTING_FEN:
        del game.tags["FEN"], game.tags["SetUp"]  # As python-chess writes Chess960's usual position.
    if cut_at is not None:
        del game.moves[cut_at:]
        game.tags["Result"] = UNFINISHED
        game.tags.pop("PlyCount", None)
    return write_game(game, whole_comments=not score.kept_pgn)


def played_game(score: Score) -> PgnGame:
    """With its clocks, and a last comment that names its outcome. Too slow for the event loop."""
    game = PgnGame(tags_of(score), line_of(score.start(), map(chess.Move.from_uci, score.ucis)))
    for ply, left_ms in zip(game.moves, score.clocks_ms, strict=True):
        if left_ms is not None:
            ply.comments.append(clock_comment(left_ms))
    if score.record and score.record.ending:
        (game.moves[-1] if game.moves else game).comments.append(score.record.ending.in_words())
    return game


def tags_of(score: Score) -> dict[str, str]:
    record = score.record
    assert record, "Only a game that was played here has a record."
    started, control = as_datetime(record.started_at), record.time_control
    tags = {
        "Event": f"{'Rated' if record.is_rated else 'Casual'} {f'{control.speed} ' if control else ''}game",
        "Site": "Rookhall",
        "Date": f"{started:%Y.%m.%d}",
        "Round": "-",
        "Result": score.result,
    }
    if score.chess960 or score.initial_fen != chess.STARTING_FEN:
        tags |= {"FEN": score.initial_fen, "SetUp": "1"}
    if score.chess960:
        tags["Variant"] = "Chess960"
    tags |= {"UTCDate": f"{started:%Y.%m.%d}", "UTCTime": f"{started:%H:%M:%S}", "GameId": record.id}
    if control and not control.has_odds:
        tags["TimeControl"] = control.as_text()
    for color in (chess.WHITE, chess.BLACK):
        side, seat = side_name(color), record.seat(color)
        tags[side] = seat.name or "?"
        if seat.is_bot and seat.is_human:
            tags[f"{side}Title"] = "BOT"
        if control and control.has_odds:
            tags[f"{side}TimeControl"] = TimeControl(control.budget(color), control.budget(color)).as_text()
        if seat.rating is not None:
            tags[f"{side}Elo"] = str(seat.rating)
        if seat.rating_change is not None:
            tags[f"{side}RatingDiff"] = f"{seat.rating_change:+}"
    return tags
