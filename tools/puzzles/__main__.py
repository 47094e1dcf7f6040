from contextlib import closing
from pathlib import Path

import chess.engine
import click
import platformdirs

from appliance.foundation.engine.pool import find_engine
from tools.puzzles.cache import Cache
from tools.puzzles.stock import Puzzle, puzzles_of, write
from tools.puzzles.stockfish import Stockfish

SHIPPED = Path(__file__).parents[2] / "appliance/features/puzzles/shipped.csv"
CACHE = platformdirs.user_cache_path("rookhall-puzzles") / "cache.sqlite"
WANTED = {
    "mateIn1": 449,
    "mateIn1-bare": 600,
    "mateIn2": 294,
    "mateIn3": 42,
    "hangingPiece": 400,
    "promotion": 51,
    "fork": 228,
    "fork-mirrored": 98,
    "skewer": 30,
    "skewer-mirrored": 15,
    "pin": 24,
    "pin-mirrored": 18,
    "discoveredAttack": 26,
    "discoveredAttack-mirrored": 18,
}


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option(
    "--want", type=(click.Choice(list(WANTED)), int), multiple=True, help="Only so many from this source."
)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), default=SHIPPED)
@click.option("--cache", type=click.Path(dir_okay=False, path_type=Path), default=CACHE, show_default=True)
def main(seed: int, want: tuple[tuple[str, int], ...], out: Path, cache: Path) -> None:
    """Make the puzzles that Rookhall ships."""
    program = find_engine("")
    if not program:
        raise click.ClickException("Making puzzles needs Stockfish. Install it.")
    puzzles: dict[str, Puzzle] = {}
    with (
        chess.engine.SimpleEngine.popen_uci(program, timeout=120) as engine,
        closing(Cache(cache)) as results,
    ):
        stockfish = Stockfish(engine, results)
        for source, number in want or WANTED.items():
            found = puzzles_of(stockfish, source, seed)
            total = len(puzzles) + number
            while len(puzzles) < total:
                puzzle = next(found)
                puzzles.setdefault(puzzle.id, puzzle)
            click.echo(f"{number} {source}")
    write(puzzles.values(), out)


if __name__ == "__main__":
    main()
