"""Games as callers see them."""

from typing import Any

import chess

from appliance.core.errors import InvalidField
from appliance.core.time_source import as_datetime
from appliance.core.wire import Attachment
from appliance.play import shapes
from appliance.play.state import EngineState, GameState, Record, Side, side_of
from appliance.rules.endings import Ending, Termination, pgn_result
from appliance.rules.pgn import write_pgn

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


def game(state: GameState) -> shapes.Game:
    record, board = state.record, state.board
    last_move = None
    if state.ucis:
        last_move = shapes.LastMove(move=state.ucis[-1], player_color=side_of(not board.turn))
    return shapes.Game(
        game_id=record.id,
        version=state.version,
        variant=_variant(record),
        autoplay=record.autoplay,
        initial_fen=record.initial_fen,
        fen=board.fen(),
        turn=side_of(board.turn),
        state=_status(record),
        moves=state.ucis.copy(),
        san=state.sans.copy(),
        players=_players(record),
        last_move=last_move,
        termination=record.ending.termination if record.ending else None,
        draw_offer=_optional_side(record.draw_offer),
        rematch_offer=_optional_side(record.rematch_offer),
        rematch_id=record.rematch_id,
    )


def last_move_played(state: GameState) -> shapes.MovePlayed:
    return shapes.MovePlayed(
        game_id=state.record.id, ply=state.ply_count, move=state.ucis[-1], version=state.version
    )


def history(state: GameState) -> shapes.History:
    board = state.board.root()
    moves = []
    for index, move in enumerate(state.board.move_stack):
        mover = board.turn
        board.push(move)
        moves.append(
            shapes.HistoryMove(
                move_number=index + 1,
                move_uci=state.ucis[index],
                san=state.sans[index],
                fen_after_move=board.fen(),
                player_color=side_of(mover),
                move_time_utc=as_datetime(state.played_at[index]),
            )
        )
    return shapes.History(**_heading(state.record), moves=moves)


def summary(record: Record, fen: str, ply_count: int) -> shapes.GameSummary:
    return shapes.GameSummary(**_heading(record), final_fen=fen, move_count=ply_count)


def pgn(state: GameState, plies: int | None) -> Attachment:
    record = state.record
    if plies is None:
        plies = state.ply_count
    if plies > state.ply_count:
        raise InvalidField("ply", f"the game has only {state.ply_count} plies")
    started = as_datetime(record.started_at)
    tags = {
        "Event": "Casual game",
        "Site": "Rookhall",
        "Date": f"{started:%Y.%m.%d}",
        "Round": "-",
        "White": record.white.name or "?",
        "Black": record.black.name or "?",
        "UTCDate": f"{started:%Y.%m.%d}",
        "UTCTime": f"{started:%H:%M:%S}",
        "GameId": record.id,
    }
    ending = record.ending if plies == state.ply_count else None
    return Attachment(
        filename=f"rookhall-{started:%Y-%m-%d}-{record.id[:8]}.pgn",
        media_type="application/x-chess-pgn",
        text=write_pgn(state.board_after(plies), tags, ending),
    )


def _heading(record: Record) -> dict[str, Any]:
    return {
        "game_id": record.id,
        "variant": _variant(record),
        "initial_fen": record.initial_fen,
        "result": _result(record.ending) if record.ending else None,
        "pgn_result": pgn_result(record.ending),
        "termination": record.ending.termination if record.ending else None,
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
        return _STATUS_OF_RESULT[_result(record.ending)]
    return _STATUS_OF_ENGINE[record.engine_state]


def _result(ending: Ending) -> shapes.Result:
    if ending.winner is not None:
        return "white_wins" if ending.winner == chess.WHITE else "black_wins"
    return "stalemate" if ending.termination is Termination.STALEMATE else "draw"


def _variant(record: Record) -> shapes.Variant:
    return "chess960" if record.chess960 else "standard"


def _optional_side(color: chess.Color | None) -> Side | None:
    return None if color is None else side_of(color)
