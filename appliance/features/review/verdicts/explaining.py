"""One plain sentence about an error, or none where the engine's lines do not prove one."""

import chess

from appliance.features.review.findings import Variation
from appliance.features.review.verdicts import endings, losses, pressure, principles
from appliance.features.review.verdicts.errors import Error, Explanation
from appliance.features.review.verdicts.judging import Judgement

_WEIGHTIEST_FIRST = (
    endings.about_the_end,
    endings.about_perpetual_check,
    losses.about_material,
    losses.about_a_gift,
    endings.about_a_repetition,
    losses.about_a_promotion,
    losses.about_a_piece_at_length,
    principles.about_the_opening,
    losses.about_a_small_gain,
    losses.about_the_way_to_take,
    pressure.about_an_attack,
    principles.about_a_sound_move,
)


def explain(
    board: chess.Board, move: chess.Move, judgement: Judgement, better: Variation, reply: Variation
) -> Explanation | None:
    after = board.copy()
    after.push(move)
    error = Error(board, move, after, judgement, better.moves, reply.moves)
    if not (error.better and error.reply):
        return endings.about_the_end(error)
    return next(filter(None, (about(error) for about in _WEIGHTIEST_FIRST)), None)
