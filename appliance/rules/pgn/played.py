"""The PGN of a game that is on a board."""

from collections.abc import Mapping, Sequence

import chess
import chess.pgn

from appliance.rules.endings import Ending, pgn_result


def write_pgn(
    board: chess.Board, tags: Mapping[str, str], ending: Ending | None, clocks_ms: Sequence[int | None] = ()
) -> str:
    """The game that led to `board`, closed by a comment that names its outcome."""
    game = chess.pgn.Game.from_board(board)
    for name, value in tags.items():
        # The exporter escapes quotes and backslashes, but a line break would end the tag.
        game.headers[name] = " ".join(value.split())
    game.headers["Result"] = pgn_result(ending)
    for node, left_ms in zip(game.mainline(), clocks_ms, strict=False):
        if left_ms is not None:
            node.set_clock(left_ms // 100 / 10)
    if ending:
        game.end().comments.append(ending.in_words())
    return game.accept(chess.pgn.StringExporter(columns=80)) + "\n\n"
