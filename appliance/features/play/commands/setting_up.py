"""Turns what a caller asks for into a board, a time control, computers and claims."""

import random

import chess

from appliance.features.play.shapes import MIN_SEARCH_MS, ClockConfig, CreateGameRequest, PlayerConfig
from appliance.features.play.state import Computer
from appliance.foundation.core.boards import requested_board
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.engine.roster import Roster
from appliance.rules.clock import Budget, TimeControl
from appliance.rules.positions import CHESS960_POSITIONS, side_name
from appliance.rules.sides import color_of
from appliance.words import say, untranslated


def starting_board(fen: str | None, *, chess960: bool) -> chess.Board:
    if fen:
        return requested_board(fen, chess960=chess960)
    if chess960:
        return chess.Board.from_chess960_pos(random.randrange(CHESS960_POSITIONS))
    return chess.Board()


def time_control_from(clock: ClockConfig | None) -> TimeControl | None:
    if clock is None:
        return None
    if clock.days:
        if clock != ClockConfig(days=clock.days):
            raise InvalidField(
                "clock.days", untranslated("cannot be given together with an initial time or an increment")
            )
        return TimeControl(days=clock.days)
    white = Budget(clock.initial or 0, clock.increment or 0)
    black = Budget(
        white.initial if clock.black_initial is None else clock.black_initial,
        white.increment if clock.black_increment is None else clock.black_increment,
    )
    if Budget(0, 0) in (white, black):
        raise InvalidField("clock", untranslated("needs an initial time or an increment for each side"))
    return TimeControl(white, black)


def computer_from(config: PlayerConfig, field: str, roster: Roster, *, chess960: bool) -> Computer | None:
    if config.search_time and config.search_time < MIN_SEARCH_MS:
        raise InvalidField(f"{field}.searchTime", untranslated(f"must be 0, or at least {MIN_SEARCH_MS}"))
    if config.is_human:
        return None
    if not config.opponent:
        return Computer(config.search_time or MIN_SEARCH_MS, level=config.level or 0)
    opponent = roster.find(config.opponent)
    if opponent is None:
        names = [known.name for known in roster]
        raise InvalidField(f"{field}.opponent", say("The opponent must be one of {names, or}.", names=names))
    if chess960 and not opponent.plays_chess960:
        raise InvalidField(f"{field}.opponent", say("{name} does not play Chess960.", name=opponent.name))
    if config.level:
        raise InvalidField(f"{field}.level", untranslated("cannot be given together with an opponent"))
    return Computer(config.search_time or opponent.search_ms, opponent=opponent.name)


def colors_to_claim(request: CreateGameRequest) -> list[chess.Color]:
    configs = {chess.WHITE: request.white, chess.BLACK: request.black}
    humans = [color for color, config in configs.items() if config.is_human]
    if request.side is None:
        return humans[:1]
    if request.side == "both":
        return list(configs)
    if request.side == "random":
        return [random.choice(humans or list(configs))]
    color = color_of(request.side)
    if humans and color not in humans:
        raise InvalidField("side", untranslated(f"the computer plays {side_name(color)}"))
    return [color]
