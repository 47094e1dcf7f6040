"""A game with a clock, on python-chess alone and one action at a time."""

import copy
import itertools
from dataclasses import dataclass, field

import chess

CLOCK_MS, INCREMENT_MS = 60_000, 1000
LEAST_AFTER_A_TAKEBACK_MS = 3000
# Few pieces, so that mates, repetitions and dead draws all come up.
START = "7k/5p2/6K1/8/8/8/8/R6N w - - 90 80"
FLAG = ("flag", None, None)


@dataclass
class Model:
    board: chess.Board = field(default_factory=lambda: chess.Board(START))
    banks: list[int] = field(default_factory=lambda: [CLOCK_MS, CLOCK_MS])
    ending: tuple[str, str] | None = None
    draw_offer: bool | None = None
    takeback_offer: bool | None = None
    must_move_before_offering: set[bool] = field(default_factory=set)

    @property
    def is_running(self):
        return not self.ending and len(self.board.move_stack) >= 2

    def do(self, kind, color, move):
        """Whether the server should accept it."""
        return not self.ending and bool(
            getattr(self, kind.replace(" ", "_").replace("offer", "asked"))(color, move)
        )

    def flag(self, *_):
        if self.is_running and self.banks[self.board.turn] <= 0:
            winner = not self.board.turn
            if self.board.has_insufficient_material(winner):
                return self.end(None, "timeout_vs_insufficient_material")
            return self.end(winner, "timeout")
        return False

    def move(self, color, move):
        ply, uci = move
        played = [past.uci() for past in self.board.move_stack]
        if ply <= len(played):
            return played[ply - 1] == uci and color == (ply % 2 == 1)
        if (ply, color) != (len(played) + 1, self.board.turn) or chess.Move.from_uci(
            uci
        ) not in self.board.legal_moves:
            return False
        if self.flag():
            return False
        self.banks[color] += INCREMENT_MS if self.is_running else 0
        self.board.push_uci(uci)
        self.must_move_before_offering.discard(color)
        self.draw_offer = self.draw_offer if self.draw_offer == color else None
        self.takeback_offer = None
        self.end_by_rule()
        return True

    def end_by_rule(self):
        board = self.board
        if board.is_checkmate():
            self.end(not board.turn, "checkmate")
        elif board.is_stalemate():
            self.ending = ("stalemate", "stalemate")
        elif board.is_insufficient_material():
            self.end(None, "insufficient_material")
        elif board.is_repetition():
            self.end(None, "threefold_repetition")
        elif board.is_fifty_moves():
            self.end(None, "fifty_move_rule")

    def resign(self, color, _):
        return self.end(not color, "resignation")

    def draw_asked(self, color, _):
        if self.draw_accept(color, _):
            return True
        if color in self.must_move_before_offering:
            return False
        self.must_move_before_offering.add(color)
        self.draw_offer = color
        return True

    def draw_accept(self, color, _):
        return self.draw_offer == (not color) and self.end(None, "agreement")

    def draw_decline(self, color, _):
        if self.draw_offer != (not color):
            return False
        self.draw_offer = None
        return True

    def takeback_asked(self, color, _):
        if self.takeback_offer == (not color) or self.plies_back(color) > len(self.board.move_stack):
            return False
        self.takeback_offer = color
        return True

    def takeback_accept(self, color, _):
        if self.takeback_offer != (not color):
            return False
        for _ in range(self.plies_back(not color)):
            self.board.pop()
            bank = self.banks[self.board.turn]
            if self.is_running:
                self.banks[self.board.turn] = max(bank - INCREMENT_MS, min(bank, LEAST_AFTER_A_TAKEBACK_MS))
        self.draw_offer = self.takeback_offer = None
        self.must_move_before_offering.clear()
        return True

    def plies_back(self, color):
        return 2 if self.board.turn == color else 1

    def end(self, winner, termination):
        self.ending = ({True: "white wins", False: "black wins", None: "draw"}[winner], termination)
        return True

    def as_seen(self):
        offers = [
            None if self.ending or offer is None else "bw"[offer]
            for offer in (self.draw_offer, self.takeback_offer)
        ]
        banks = [max(bank, 0) for bank in self.banks]
        return [move.uci() for move in self.board.move_stack], self.ending or ("ongoing", None), offers, banks


def outcomes(model, actions, accepted):
    """Each model that some order of the actions leads to, with the server's answers as they were."""
    numbered = [*zip(actions, accepted, strict=True), (FLAG, None)]
    for order in itertools.permutations(numbered):
        candidate = copy.deepcopy(model)
        if all(_agrees(candidate, action, answer) for action, answer in order):
            candidate.flag()
            yield candidate


def _agrees(model, action, answer):
    kind, color, move = action
    if model.ending and kind == "move" and move[0] <= len(model.board.move_stack):
        return model.move(color, move) == answer  # A stored move can be sent again even after the end.
    done = model.do(*action)
    return answer is None or done == answer
