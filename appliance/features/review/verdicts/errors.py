"""An error with the engine's lines around it, and the kinds of thing that can be said of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import chess

from appliance.features.review.verdicts.grading import Grade, clamped_cp
from appliance.features.review.verdicts.judging import Judgement
from appliance.words import Message


class Theme(StrEnum):
    ALLOWED_MATE = "allowedMate"
    MISSED_MATE = "missedMate"
    ALLOWED_DRAW = "allowedDraw"
    MISSED_DRAW = "missedDraw"
    HANGING_PIECE = "hangingPiece"
    ALLOWED_FORK = "allowedFork"
    ALLOWED_PIN = "allowedPin"
    ALLOWED_SKEWER = "allowedSkewer"
    ALLOWED_PROMOTION = "allowedPromotion"
    ALLOWED_ATTACK = "allowedAttack"
    LOST_MATERIAL = "lostMaterial"
    MISSED_CAPTURE = "missedCapture"
    MISSED_FORK = "missedFork"
    MISSED_PIN = "missedPin"
    MISSED_SKEWER = "missedSkewer"
    MISSED_PROMOTION = "missedPromotion"
    MISSED_ATTACK = "missedAttack"
    MISSED_MATERIAL = "missedMaterial"
    MISSED_PRINCIPLE = "missedPrinciple"

    @property
    def is_a_missed_chance(self) -> bool:
        """Its sentence may name the better move."""
        return self.startswith("missed")


class Explanation(NamedTuple):
    theme: Theme
    sentence: Message


@dataclass
class Error:
    board: chess.Board
    move: chess.Move
    after: chess.Board
    judgement: Judgement
    better: list[chess.Move]
    """From `board`."""
    reply: list[chess.Move]
    """From `after`."""

    @property
    def played(self) -> list[chess.Move]:
        return [self.move, *self.reply]

    @property
    def better_san(self) -> str:
        return self.board.san(self.better[0])

    @property
    def reply_san(self) -> str:
        return self.after.san(self.reply[0])

    @property
    def drop_in_cp(self) -> int:
        return clamped_cp(self.judgement.before) - clamped_cp(self.judgement.after)

    @property
    def is_serious(self) -> bool:
        return self.judgement.grade in (Grade.MISTAKE, Grade.BLUNDER)
