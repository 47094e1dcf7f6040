"""A task as an exercise."""

from collections.abc import Iterable
from typing import Any

import chess

from appliance.features.training import Aim, Solution, Targets, Task
from appliance.features.worksheets.notation import passing_move, written_line
from appliance.features.worksheets.shapes import Exercise
from appliance.rules.sides import side_of
from appliance.words import Message, say

_ONE_WAY = say("That is one of the shortest ways.")


def exercise_of(task: Task[Any], method: Message | None = None) -> Exercise:
    """`method` is the answer to a task that is played out. It may search, so call it in a thread."""
    board, answers = task.board(), _answers(task)
    explanations = [method] if method and not answers else []
    if isinstance(task.goal, Targets):
        explanations = [_ONE_WAY]
    return Exercise(
        fen=task.fen,
        orientation=side_of(board.turn),
        prompt=task.prompt,
        last_move=passing_move(board),
        stars=list(task.goal.squares) if isinstance(task.goal, Targets) else [],
        marks=[],
        answers=answers,
        explanations=explanations,
    )


def _answers(task: Task[Any]) -> list[str]:
    """Where several moves are right, whoever marks the sheet needs them all."""
    board, goal = task.board(), task.goal
    if isinstance(goal, Aim):
        return sorted(board.san(move) for move in board.legal_moves if not goal.objection(board, move))
    if isinstance(goal, Targets):
        return [_line(task, goal.hunt(board).shortest_way() or [])]
    if not isinstance(goal, Solution):
        return []
    if goal.mate_in == 1:
        return sorted(san for san in map(board.san, board.legal_moves) if san.endswith("#"))
    return [_line(task, map(chess.Move.from_uci, goal.line[: goal.plies]))]


def _line(task: Task[Any], moves: Iterable[chess.Move]) -> str:
    board, played = task.board(), []
    for move in moves:
        played.append((board.turn, board.san(move)))
        task.goal.play(board, move)
    return written_line(played)
