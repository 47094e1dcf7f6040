"""Homework from a PGN file, in which each game is a task and its main line the answer."""

import re
from pathlib import Path

from msgspec.structs import replace

from appliance.features.homework.shapes import MOST_TASKS
from appliance.features.training import LONGEST_NOTE, MOST_LINE_PLIES, Solution, Task, mate_after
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
    return [Task(game.start().fen(), _solution(game), game.chess960, _note(game)) for game in games]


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


def _solution(game: PgnGame) -> Solution:
    board, ucis = game.start(), game.ucis
    # A last move of the opponent's leaves the pupil nothing to find.
    asked = Solution.of_line(board, ucis if len(ucis) % 2 else ucis[:-1])
    is_forced = asked.mate_in and mate_after(board, game.played[0].move, asked.mate_in)
    mate_in = asked.mate_in if is_forced else None
    return replace(asked, line=tuple(ucis), mate_in=mate_in, is_prescribed=True, is_exact=True)


def _note(game: PgnGame) -> str | None:
    """The comment before the first move, without its arrows and clocks."""
    words = " ".join(_COMMAND.sub(" ", " ".join(game.comments)).split())
    return (words[: LONGEST_NOTE - 1] + "…" if len(words) > LONGEST_NOTE else words) or None
