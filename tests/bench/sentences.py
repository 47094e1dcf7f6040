"""How many of beginners' errors the review explains."""

import random

import chess

from appliance.features.play.records.scores import Contestant, Score
from appliance.features.review.analysis.examining import Examination
from appliance.features.review.analysis.searching import Searcher
from appliance.features.review.findings import Effort
from appliance.features.review.verdicts import sentences
from appliance.features.review.verdicts.grading import Grade
from appliance.features.review.verdicts.report import report
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.engine.pool import EnginePool, Priority, Ticket, find_engine
from appliance.foundation.engine.roster import BUILT_IN
from appliance.foundation.engine.searches import careless_move
from appliance.rules.endings import automatic_ending

WEAKEST = BUILT_IN[:3]
MOST_PLIES = 80
# Lower seeds are for trying out changes, which must not be chosen by the games that judge them.
SEEDS = range(100, 108)
VAGUE = {sentences.LOSES_MATERIAL.id, sentences.MISSES_MATERIAL.id}


async def review_sentences(run):
    """The share of errors that get a sentence, in seeded games between the three weakest opponents."""
    moves = [move for game in await examined_games(SEEDS) for move in report(*game).moves]
    blunders = [move for move in moves if move.grade is Grade.BLUNDER]
    serious = [move for move in moves if move.grade in (Grade.MISTAKE, Grade.BLUNDER)]
    for name, errors, least in (("Blunders", blunders, 0.9), ("Mistakes and blunders", serious, 0.8)):
        told = sum(bool(move.comment) for move in errors)
        is_met = told >= least * len(errors) > 0
        run.report(f"{name} with a sentence", _share(told, len(errors)), f"{least:.0%}", is_met)
    said = [move.comment_message.id for move in serious if move.comment_message]
    vague = sum(message_id in VAGUE for message_id in said)
    run.report('Of those, only "material"', _share(vague, len(said)), "10% or less", vague <= len(said) / 10)


async def examined_games(seeds):
    """Each game with its findings. With one engine, every run gives the same."""
    engines, games = EnginePool(find_engine(""), 1, TimeSource()), []
    try:
        for seed in seeds:
            ticket = Ticket(Priority.REVIEW, "", session=str(seed))
            ucis = await engines.run(lambda uci, seed=seed: _weak_game(uci, random.Random(seed)), 60, ticket)
            examination = Examination(chess.Board(), Effort.standard())
            examination.follow(ucis)
            async for _ in examination.complete(Searcher(engines, ticket)):
                pass
            game = Score(str(seed), chess.STARTING_FEN, False, ucis, Contestant("?"), Contestant("?"), "*", 0)
            games.append((game, examination.findings))
    finally:
        await engines.close()
    return games


async def _weak_game(uci, chance):
    board, players = chess.Board(), chance.choices(WEAKEST, k=2)
    while board.ply() < MOST_PLIES and not automatic_ending(board):
        board.push(await careless_move(uci, board, players[board.turn].temperature, chance))
    return [move.uci() for move in board.move_stack]


def _share(part, whole):
    return f"{part} of {whole}, {part / whole:.0%}"
