"""Games as callers see them."""

from typing import Any, cast

import chess

from appliance.features.play import shapes
from appliance.features.play.commands import timing
from appliance.features.play.state import EngineState, GameState, Origin, Record
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.storage.steady_time import SteadyTime
from appliance.rules.clock import DAY_MS, TimeControl
from appliance.rules.endings import Ending, Termination, pgn_result
from appliance.rules.sides import optional_side, side_of

_STATUS_OF_ENGINE: dict[EngineState, shapes.Status] = {
    EngineState.IDLE: "ongoing",
    EngineState.THINKING: "pending",
    EngineState.STUCK: "stuck",
}
_STATUS_OF_RESULT: dict[shapes.Result, shapes.Status] = {
    "white_wins": "white wins",
    "black_wins": "black wins",
    "draw": "draw",
    "stalemate": "stalemate",
}


def game(state: GameState, steady: SteadyTime) -> shapes.Game:
    record, board, now = state.record, state.board, steady.now()
    last_move = None
    if state.line.ucis:
        last_move = shapes.LastMove(move=state.line.ucis[-1], player_color=side_of(not board.turn))
    players, first_move_seconds = _players(record), timing.first_move_seconds(state)
    if state.watch.away_since:
        players.white.claim_in_ms = _claim_in_ms(state, chess.WHITE, now)
        players.black.claim_in_ms = _claim_in_ms(state, chess.BLACK, now)
    return shapes.Game(
        game_id=record.id,
        version=state.version,
        variant=_variant(record),
        autoplay=record.autoplay,
        initial_fen=record.initial_fen,
        fen=board.fen(),
        turn=side_of(board.turn),
        state=_status(record),
        moves=state.line.ucis.copy(),
        san=state.line.sans(),
        players=players,
        last_move=last_move,
        termination=_termination(record),
        draw_offer=optional_side(record.draw_offer),
        clock=_clock(state, steady),
        rated=record.is_rated,
        speed=record.speed,
        paused=record.is_paused,
        in_tournament=record.origin is Origin.TOURNAMENT,
        in_simul=record.origin is Origin.SIMUL,
        abort_in_ms=_ms_until(timing.abort_time(state), now),
        first_move_ms=None if first_move_seconds is None else round(first_move_seconds * 1000),
        takeback_offer=optional_side(record.takeback_offer),
        rematch_offer=optional_side(record.rematch_offer),
        rematch_id=record.rematch_id,
    )


def last_move_played(state: GameState) -> shapes.MovePlayed:
    """As of the moment of the move."""
    ucis = state.line.ucis
    played = shapes.MovePlayed(state.record.id, len(ucis), ucis[-1], state.version)
    if state.banks:
        played.black_ms, played.white_ms = state.banks
        if not state.has_started:
            played.abort_in_ms = _ms_until(timing.abort_time(state), state.watch.started)
    return played


def preview(state: GameState, steady: SteadyTime) -> shapes.Preview:
    record = state.record
    return shapes.Preview(
        game_id=record.id,
        state=_status(record),
        fen=state.board.fen(),
        ply_count=state.ply_count,
        last_move=state.line.ucis[-1] if state.line.ucis else None,
        players=_players(record),
        clock=_clock(state, steady),
        rated=record.is_rated,
        paused=record.is_paused,
        in_simul=record.origin is Origin.SIMUL,
        termination=_termination(record),
    )


def clock_terms(control: TimeControl | None) -> shapes.ClockTerms | None:
    return shapes.ClockTerms(*_terms(control)) if control else None


def summary(record: Record, fen: str, ply_count: int) -> shapes.GameSummary:
    return shapes.GameSummary(**heading(record), final_fen=fen, move_count=ply_count)


def heading(record: Record) -> dict[str, Any]:
    return {
        "game_id": record.id,
        "variant": _variant(record),
        "initial_fen": record.initial_fen,
        "result": _result(record.ending) if record.ending and not record.ending.is_abort else None,
        "pgn_result": pgn_result(record.ending),
        "termination": _termination(record),
        "aborted": record.ending is not None and record.ending.is_abort,
        "rated": record.is_rated,
        "speed": record.speed,
        "time_control": clock_terms(record.time_control),
        "start_time_utc": as_datetime(record.started_at),
        "end_time_utc": as_datetime(record.ended_at) if record.ended_at else None,
        "players": _players(record),
    }


def _players(record: Record) -> shapes.Players:
    return shapes.Players(white=_player(record, chess.WHITE), black=_player(record, chess.BLACK))


def _player(record: Record, color: chess.Color) -> shapes.Player:
    seat = record.seat(color)
    player = shapes.Player(
        id=seat.player_id,
        color=1 if color == chess.WHITE else 2,
        type=shapes.HUMAN if seat.is_human else shapes.COMPUTER,
        claimed_by=seat.holder,
        name=seat.name,
        bot=seat.is_bot and seat.is_human,
        rating=seat.rating,
        provisional=seat.is_provisional,
        rating_change=seat.rating_change,
    )
    if computer := seat.computer:
        player.level, player.search_time, player.opponent = (
            computer.level,
            computer.search_ms,
            computer.opponent,
        )
    return player


def _status(record: Record) -> shapes.Status:
    if record.ending:
        return "aborted" if record.ending.is_abort else _STATUS_OF_RESULT[_result(record.ending)]
    return _STATUS_OF_ENGINE[record.engine_state]


def _result(ending: Ending) -> shapes.Result:
    if ending.winner is not None:
        return "white_wins" if ending.winner == chess.WHITE else "black_wins"
    return "stalemate" if ending.termination is Termination.STALEMATE else "draw"


def _variant(record: Record) -> shapes.Variant:
    return "chess960" if record.chess960 else "standard"


def _termination(record: Record) -> shapes.Termination | None:
    if record.ending is None or record.ending.is_abort:
        return None
    return cast(shapes.Termination, record.ending.termination.value)


def _terms(control: TimeControl) -> tuple[int, int, int | None, int | None, int | None]:
    if control.days:
        return control.days * DAY_MS // 1000, 0, None, None, control.days
    return (*control.white, *control.black, None) if control.has_odds else (*control.white, None, None, None)


def _clock(state: GameState, steady: SteadyTime) -> shapes.Clock | None:
    control, banks = state.record.time_control, timing.banks_at(state, steady.now())
    if control is None or banks is None:
        return None
    running = None if steady.is_stopped else optional_side(state.running_color)
    return shapes.Clock(
        *_terms(control), white_ms=max(banks.white, 0), black_ms=max(banks.black, 0), running=running
    )


def _claim_in_ms(state: GameState, color: chess.Color, now: float) -> int | None:
    if not timing.is_shown_absent(state, color, now):
        return None
    return _ms_until(timing.claim_time(state, color), now)


def _ms_until(due: float | None, now: float) -> int | None:
    return None if due is None else max(round((due - now) * 1000), 0)
