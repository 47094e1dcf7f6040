"""The statements that store a game. Each may safely run twice."""

import chess

from appliance.core.time_source import Instant
from appliance.play.state import Change, GameState, Record, side_of
from appliance.rules.endings import pgn_result
from appliance.storage.driver import Statement, Values

_INSERT_GAME = """
    INSERT INTO games (
        id, version, changed_at, disposable, engine_state, draw_offer, rematch_offer, rematch_id,
        result, termination, ended_at, final_fen, chess960, initial_fen, autoplay, started_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
    ON CONFLICT DO NOTHING"""

_UPDATE_GAME = """
    UPDATE games SET
        version = $2, changed_at = $3, disposable = $4, engine_state = $5, draw_offer = $6,
        rematch_offer = $7, rematch_id = $8, result = $9, termination = $10, ended_at = $11, final_fen = $12
    WHERE id = $1"""

_SAVE_SEAT = """
    INSERT INTO seats (
        game_id, color, player_id, started_at, holder, holder_name,
        search_ms, level, opponent, offered_draw_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
    ON CONFLICT (game_id, color) DO UPDATE SET
        holder = $5, holder_name = $6, search_ms = $7, level = $8, opponent = $9, offered_draw_at = $10"""

_SAVE_MOVE = """
    INSERT INTO moves (game_id, ply, uci, played_at, version) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (game_id, ply) DO UPDATE SET uci = $3, played_at = $4, version = $5"""


def for_new_game(state: GameState) -> list[Statement]:
    record = state.record
    fixed = (record.chess960, record.initial_fen, record.autoplay, record.started_at)
    changing = _changing_columns(record, state.version, state.changed_at)
    return [Statement(_INSERT_GAME, changing + fixed), *_seats(record)]


def for_change(state: GameState, change: Change, now: Instant) -> list[Statement]:
    game_id, version = state.record.id, state.version + 1
    statements = []
    if change.keep_plies is not None:
        erase_moves = "DELETE FROM moves WHERE game_id = $1 AND ply > $2"
        statements.append(Statement(erase_moves, (game_id, change.keep_plies)))
    if change.ply:
        statements.append(Statement(_SAVE_MOVE, (game_id, state.ply_count + 1, change.ply.uci, now, version)))
    if change.record is not state.record or not change.ply:
        statements.append(Statement(_UPDATE_GAME, _changing_columns(change.record, version, now)))
        # Also what makes the write fail, as it should, if the game's row has gone.
        statements.extend(_seats(change.record))
    if change.rematch:
        statements.extend(for_new_game(change.rematch))
    return statements


def for_erasing(game_id: str) -> list[Statement]:
    return [Statement("DELETE FROM games WHERE id = $1", (game_id,))]


def _changing_columns(record: Record, version: int, now: Instant) -> Values:
    return (
        record.id,
        version,
        now,
        not record.holders,
        record.engine_state.value,
        None if record.draw_offer is None else side_of(record.draw_offer),
        None if record.rematch_offer is None else side_of(record.rematch_offer),
        record.rematch_id,
        pgn_result(record.ending),
        record.ending.termination.value if record.ending else None,
        record.ended_at,
        record.final_fen,
    )


def _seats(record: Record) -> list[Statement]:
    statements = []
    for color in chess.COLORS:
        seat, computer = record.seat(color), record.seat(color).computer
        identity = (
            record.id,
            side_of(color),
            seat.player_id,
            record.started_at,
            seat.holder,
            seat.holder_name,
        )
        strength = (computer.search_ms, computer.level, computer.opponent) if computer else (None, None, None)
        statements.append(Statement(_SAVE_SEAT, (*identity, *strength, seat.offered_draw_at)))
    return statements
