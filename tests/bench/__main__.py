"""`make bench`: the real server, with its default durability and clocks on, over loopback."""

import argparse
import asyncio
import resource
import tempfile
from pathlib import Path

import uvloop

from tests.bench import (
    analysis,
    crowds,
    games,
    growth,
    library,
    puzzle_stock,
    reference,
    review_method,
    reviews,
    sentences,
    tactics,
    teaching,
    throughput,
    tournaments,
)
from tests.bench.run import Run

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        throughput.throughput,
        throughput.latency,
        crowds.federation,
        crowds.spectators,
        crowds.engines,
        teaching.teaching,
        growth.growth,
        library.importing,
        library.library,
        reference.reference_import,
        reference.reference_million,
        puzzle_stock.puzzle_stock,
        reviews.review,
        reviews.review_queue,
        analysis.analysis,
        reviews.review_wait,
        reviews.review_class,
        review_method.review_cost,
        review_method.review_quality,
        tactics.themes,
        sentences.review_sentences,
        tournaments.pairing,
        tournaments.results,
    )
}
LONGEST_SECONDS = 1500


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("pgn", nargs="?", type=Path, help="games to play; else seeded legal ones")
    parser.add_argument("--only", action="append", choices=BENCHMARKS, help="may be given more than once")
    parser.add_argument("--reference-games", type=int, default=1_000_000, help="fewer, for a quick trial")
    parser.add_argument("--puzzles", type=Path, help="a CSV of Lichess's puzzles, for `themes`")
    options = parser.parse_args()
    scores = list(games.from_file(options.pgn) if options.pgn else games.seeded(400))
    if not scores:
        parser.error(f"{options.pgn} holds no game from the usual starting position")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))

    # Not in /tmp, which is often in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        run = Run(scores, Path(folder), options.reference_games, options.puzzles)
        for name in options.only or BENCHMARKS:
            print(f"{name}: {BENCHMARKS[name].__doc__}", flush=True)
            uvloop.run(asyncio.wait_for(BENCHMARKS[name](run), LONGEST_SECONDS))
    print(f"Missed: {'; '.join(run.missed)}." if run.missed else "Every target was met.")


main()
