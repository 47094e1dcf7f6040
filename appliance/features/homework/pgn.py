"""Homework from a PGN file, in which each game is a task and its main line the answer."""

import re
from pathlib import Path

from appliance.features.homework.shapes import MOST_TASKS
from appliance.features.training import LONGEST_NOTE, MOST_LINE_PLIES, Solution, Task
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.foundation.core.text_files import text_files
from appliance.rules.pgn import PgnGame, Problem, read_games
from appliance.words import say

MOST_BYTES = 1_000_000
TOO_MANY = say("One piece of homework can have {most, number} positions.", most=MOST_TASKS)

_COMMAND = re.compile(r"\[%[^\[\]]*\]")


def read_tasks(path: Path) -> list[Task[Solution]]:
    """For a worker process. One unfit game refuses the file, so that no homework is set with gaps."""
    games: list[PgnGame] = []
    with text_files(path, ".pgn", most_bytes=MOST_BYTES) as contents:
        for file in contents.files:
            for number, game in enumerate(read_games(file.pieces()), 1):
                games.append(_checked(number, game))
                if len(games) > MOST_TASKS:
                    raise TooLarge(TOO_MANY)
    if not games:
        raise InvalidRequest(say("The file holds no games."))
    return [_task(game) for game in games]


def _checked(number: int, game: PgnGame | Problem) -> PgnGame:
    if isinstance(game, Problem):
        raise InvalidRequest(
            say("In game {game}, line {line}: {cause}.", game=number, line=game.line, cause=game.message)
        )
    if not game.played:
        raise InvalidRequest(say("Game {game} has no moves, so it has no answer.", game=number))
    if len(game.played) > MOST_LINE_PLIES:
        most = MOST_LINE_PLIES // 2
        raise TooLarge(
            say("Game {game} is too long. An answer can have {most} moves.", game=number, most=most)
        )
    return game


def _task(game: PgnGame) -> Task[Solution]:
    """Its note is the comment before the first move, without its arrows and clocks."""
    board, note = game.start(), as_note(_COMMAND.sub(" ", " ".join(game.comments)))
    return Task(board.fen(), Solution.of_coachs_line(board, game.ucis), game.chess960, note)


def as_note(comment: str) -> str | None:
    words = " ".join(comment.split())
    return (words[: LONGEST_NOTE - 1] + "…" if len(words) > LONGEST_NOTE else words) or None
