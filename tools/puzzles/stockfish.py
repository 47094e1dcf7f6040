"""Searches that always give the same answer: one thread, a node limit and a cleared hash."""

from collections.abc import Callable
from dataclasses import dataclass

import chess
import chess.engine

from tools.puzzles.cache import Cache, Result

MATE = 100_000
"""A mate in n moves scores this less n."""

CLASSICAL_SCALE = 1.75
"""Stockfish 15.1 divides its scores by 361 for the network's sake. A classical pawn is worth 208."""


@dataclass(frozen=True)
class Effort:
    nodes: int
    network: bool = False
    """The classical evaluation is ten times as fast in a generic build, and sees the same tactics."""
    cached: bool = False


PLAY = Effort(600)
SCREEN = Effort(4_000)
CHECK = Effort(200_000, cached=True)
SECOND_OPINION = Effort(20_000, network=True, cached=True)


@dataclass(frozen=True)
class Choice:
    score: int
    """In centipawns, for the side that moves."""
    moves: list[chess.Move]
    """The move, and the best reply if there is one."""


class Stockfish:
    def __init__(self, engine: chess.engine.SimpleEngine, cache: Cache) -> None:
        engine.configure({"Threads": 1, "Hash": 2})
        self._name = engine.id["name"]
        self._engine = engine
        self._cache = cache
        self._game = object()

    def forget(self) -> None:
        """Clears the hash before the next move is played."""
        self._game = object()

    def cached(self, key: str, work_out: Callable[[], Result]) -> Result:
        """What is played afterwards does not depend on whether the cache knew the answer."""
        self.forget()
        result = self._cache.get(f"{self._name}/{key}", work_out)
        self.forget()
        return result

    def play(self, board: chess.Board, among: list[chess.Move] | None = None) -> Choice:
        played = self._engine.play(
            board.copy(stack=False),
            chess.engine.Limit(nodes=PLAY.nodes),
            game=self._game,
            options=self._options(PLAY),
            info=chess.engine.INFO_SCORE,
            root_moves=among,
        )
        assert played.move
        return Choice(_centipawns(played.info["score"], PLAY), [played.move])

    def best_two(self, board: chess.Board, effort: Effort) -> list[Choice]:
        if effort.cached:
            key = f"{effort.nodes}/{effort.network}/{board.fen()}"
            found = self.cached(key, lambda: self._search(board, effort))
        else:
            found = self._search(board, effort)
        return [
            Choice(score, [chess.Move.from_uci(uci) for uci in line.split()]) for line, score in found.items()
        ]

    def _search(self, board: chess.Board, effort: Effort) -> dict[str, int]:
        self.forget()
        lines = self._engine.analyse(
            board.copy(stack=False),
            chess.engine.Limit(nodes=effort.nodes),
            multipv=2,
            game=self._game,
            options=self._options(effort),
        )
        return {
            " ".join(move.uci() for move in line["pv"][:2]): _centipawns(line["score"], effort)
            for line in lines
        }

    def _options(self, effort: Effort) -> dict[str, bool]:
        # From 16.1 on, Stockfish has only its network.
        return {"Use NNUE": effort.network} if "Use NNUE" in self._engine.options else {}


def _centipawns(score: chess.engine.PovScore, effort: Effort) -> int:
    value = score.relative.score(mate_score=MATE)
    return value if effort.network or score.is_mate() else round(value * CLASSICAL_SCALE)
