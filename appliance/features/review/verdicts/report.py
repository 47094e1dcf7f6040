"""Turns a game and the engine's findings into what a player reads."""

from typing import Any

import chess
from chess.engine import Cp, Score

from appliance.features.play import Score as GameScore
from appliance.features.review.findings import Finding, Findings
from appliance.features.review.openings import LONGEST_PLIES, opening_of
from appliance.features.review.shapes import Accuracy, Evaluation, Phase, Review, ReviewedMove
from appliance.features.review.verdicts import grading
from appliance.features.review.verdicts.explaining import explain
from appliance.features.review.verdicts.judging import Judgement, judge
from appliance.features.review.verdicts.praising import Praise, praise
from appliance.features.review.verdicts.principles import LAST_OPENING_MOVE
from appliance.rules.position_key import position_key
from appliance.rules.sides import side_of

SHOWN_PLIES = 8
MOST_ENDGAME_PIECES = 6
TIME_TROUBLE_SHARE = 0.1


def report(game: GameScore, findings: Findings, *, is_done: bool = True) -> Review:
    """It takes some milliseconds, so a server runs it in a thread."""
    moves, keys = [], []
    praised: dict[chess.Color, tuple[Praise, ReviewedMove]] = {}
    board = game.start()
    for index, uci in enumerate(game.ucis):
        move, before, after = chess.Move.from_uci(uci), findings[index], findings[index + 1]
        if before and after:
            judgement = judge(board, move, before, after)
            moves.append(_reviewed(board, move, judgement, before, after, with_words=is_done))
            moves[-1].spent_ms, moves[-1].in_time_trouble = _timing(game, index)
            earned = praise(board, move, judgement, after.best) if is_done else None
            if earned and (board.turn not in praised or earned.merit > praised[board.turn][0].merit):
                praised[board.turn] = earned, moves[-1]
        board.push(move)
        if index < LONGEST_PLIES:
            keys.append(position_key(board))
    for earned, reviewed in praised.values():
        reviewed.praise = earned.sentence
    review = Review(
        game_id=game.id,
        status="done" if is_done else "running",
        progress=1 if is_done else progress_of(findings),
        moves=moves,
        opening=opening_of(keys),
    )
    if first := findings[0]:
        start = game.start()
        score = Cp(grading.OPENING_CP) if start == chess.Board() else first.best.score
        review.start = Evaluation(**evaluation(score, start.turn))
        if is_done:
            review.accuracy = _accuracy(review.start, moves, start.turn)
    return review


def evaluation(score: Score, color: chess.Color) -> dict[str, Any]:
    """The fields of an `Evaluation`, from that side's score."""
    white = score if color == chess.WHITE else -score
    return {"cp": white.score(), "mate": white.mate(), "win_chance": round(grading.win_percent(white), 2)}


def phase_of(board: chess.Board) -> Phase:
    pieces = (board.occupied & ~board.pawns & ~board.kings).bit_count()
    if pieces <= MOST_ENDGAME_PIECES:
        return "endgame"
    return "opening" if board.fullmove_number <= LAST_OPENING_MOVE else "middlegame"


def _reviewed(
    board: chess.Board,
    move: chess.Move,
    judgement: Judgement,
    before: Finding,
    after: Finding,
    *,
    with_words: bool,
) -> ReviewedMove:
    reviewed = ReviewedMove(
        **evaluation(after.best.score, not board.turn),
        ply=len(board.move_stack) + 1,
        color=side_of(board.turn),
        uci=move.uci(),
        san=board.san(move),
        best=before.best.first,
        best_san=board.san(before.best.moves[0]),
        grade=judgement.grade,
        loss=round(judgement.loss, 2),
        phase=phase_of(board),
        confirmed=before.is_confirmed,
    )
    if judgement.grade.is_error:
        reviewed.line = before.best.ucis.split()[:SHOWN_PLIES]
        reviewed.reply = after.best.ucis.split()[:SHOWN_PLIES]
        if with_words and (explanation := explain(board, move, judgement, before.best, after.best)):
            reviewed.theme, reviewed.comment_message = explanation
            reviewed.comment = explanation.sentence.english
    return reviewed


def _timing(game: GameScore, index: int) -> tuple[int | None, bool]:
    """How long the move took, and whether it was begun with under a tenth of the starting time."""
    control = game.time_control
    if index < 2 or index >= len(game.clocks_ms) or (control and control.days):
        return None, False
    had, has = game.clocks_ms[index - 2], game.clocks_ms[index]
    if had is None or has is None:
        return None, False
    if control is None:
        return (had - has if had >= has else None), False
    white_moves_first = game.initial_fen.split()[1] == "w"
    budget = control.budget(white_moves_first == (index % 2 == 0))
    return max(had - has + 1000 * budget.increment, 0), had < TIME_TROUBLE_SHARE * budget.starting_ms


def _accuracy(start: Evaluation, moves: list[ReviewedMove], first: chess.Color) -> Accuracy:
    chances = [start.win_chance, *(move.win_chance for move in moves)]
    figures = grading.game_accuracies(chances, [move.loss for move in moves])
    rounded = [None if figure is None else round(figure, 1) for figure in figures]
    return Accuracy(*(rounded if first == chess.WHITE else reversed(rounded)))


def progress_of(findings: Findings) -> float:
    """Confirmations, which come last, take about a seventh of the time."""
    searched = [finding for finding in findings if finding]
    confirmed = sum(finding.is_confirmed for finding in searched)
    return round(0.85 * len(searched) / len(findings) + min(0.03 * confirmed, 0.14), 2)
