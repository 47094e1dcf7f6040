"""Our themes and ratings beside Lichess's, on a file of its puzzles."""

import csv
import hashlib
import itertools
import statistics

import chess

from appliance.rules.tactics import estimated_rating, themes_of

THEMES = ("fork", "pin", "skewer", "hangingPiece", "discoveredAttack")
LEAST_PRECISION, LEAST_RECALL = 0.95, 0.90
MOST_PUZZLES = 20_000


async def themes(run):
    """Precision and recall of the themes, on the half of the --puzzles file that is never tuned on."""
    if run.puzzles is None:
        print("  Left out: give --puzzles a CSV of Lichess's puzzles.")
        return
    with run.puzzles.open(encoding="utf-8", newline="") as file:
        rows = list(itertools.islice(filter(_is_held_out, csv.DictReader(file)), MOST_PUZZLES))
    puzzles = [_puzzle(row) for row in rows]
    ours = [themes_of(*puzzle) for puzzle in puzzles]
    theirs = [row["Themes"].split() for row in rows]
    run.report("Puzzles", len(rows))
    for theme in THEMES:
        given, labelled = _having(theme, ours), _having(theme, theirs)
        _report_share(run, f"{theme}, precision", len(given & labelled), len(given), LEAST_PRECISION)
        _report_share(run, f"{theme}, recall", len(given & labelled), len(labelled), LEAST_RECALL)
    estimates = [estimated_rating(*puzzle) for puzzle in puzzles]
    _report_ratings(run, estimates, [int(row["Rating"]) for row in rows])


def _is_held_out(row):
    """Try changes on the other half, where this byte is even."""
    return hashlib.sha256(row["PuzzleId"].encode()).digest()[0] % 2 == 1


def _puzzle(row):
    board = chess.Board(row["FEN"])
    opponents_move, *line = map(chess.Move.from_uci, row["Moves"].split())
    board.push(opponents_move)
    return board, line


def _having(theme, themes_by_puzzle):
    return {number for number, its_themes in enumerate(themes_by_puzzle) if theme in its_themes}


def _report_share(run, measure, agreed, total, least):
    share = agreed / total if total else 0
    run.report(measure, f"{agreed} of {total}, {share:.1%}", f"{least:.0%}", share >= least)


def _report_ratings(run, estimates, ratings):
    error = statistics.fmean(abs(ours - theirs) for ours, theirs in zip(estimates, ratings, strict=True))
    median = statistics.median(ratings)
    of_a_constant = statistics.fmean(abs(median - rating) for rating in ratings)
    run.report("The rating's mean error", f"{error:.0f} points; the best constant's is {of_a_constant:.0f}")
