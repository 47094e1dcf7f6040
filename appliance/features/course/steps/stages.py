"""The stages, in order.

Results are stored by a level's id, which is its stage's and its number. So add a level only at a stage's end.
"""

from dataclasses import dataclass

from appliance.features.course.steps import aims
from appliance.features.course.steps.levels import Collect, Level, OneMove
from appliance.words import Message, say


@dataclass(frozen=True)
class Stage:
    id: str
    title: Message
    lesson: Message
    levels: tuple[Level, ...]

    @property
    def level_ids(self) -> list[str]:
        return [f"{self.id}-{number}" for number in range(1, len(self.levels) + 1)]


STAGES = (
    Stage(
        "rook",
        say("The rook"),
        say("The rook moves in straight lines."),
        (
            Collect("Rd2", "d7", par=1),
            Collect("Rb3", "g3 g7", par=2),
            Collect("Rg2", "c6", par=2),
            Collect("Rc2", "c7 f7 f4 a4", par=4),
            Collect("Ra1 Rh8", "a5 d5 h3 e3", par=4),
        ),
    ),
    Stage(
        "bishop",
        say("The bishop"),
        say("The bishop moves diagonally, and stays on its colour."),
        (
            Collect("Bc2", "g6", par=1),
            Collect("Bf1", "b5 e8", par=2),
            Collect("Bd2", "d6", par=2),
            Collect("Bc1", "g5 d8 a5 c3", par=4),
            Collect("Bc1 Bf1", "f4 c7 c4 f7", par=4),
        ),
    ),
    Stage(
        "queen",
        say("The queen"),
        say("The queen moves like a rook or like a bishop."),
        (
            Collect("Qd1", "d5 g8", par=2),
            Collect("Qb2", "f6 f2 c5", par=3),
            Collect("Qe2", "d7", par=2),
            Collect("Qd1", "h5 e8 a4 a7", par=4),
            Collect("Qa1", "d4 d7 g7 g2 b2", par=5),
        ),
    ),
    Stage(
        "king",
        say("The king"),
        say("The king takes one step, any way he likes."),
        (
            Collect("Ke2", "e3 f4", par=2),
            Collect("Kc3", "f6", par=3),
            Collect("Ke1", "d2 d3 e4 f4 g3", par=5),
            Collect("Kd4", "c5 e6 f4", par=5),
        ),
    ),
    Stage(
        "knight",
        say("The knight"),
        say("The knight jumps in an L: two squares, then one to the side."),
        (
            Collect("Nd3", "e5", par=1),
            Collect("Nb1", "c3 e4", par=2),
            Collect("Ng1", "f3 d4 b5 c7", par=4),
            Collect("Nd4 pc5 pd5 pe5 pc4 pe4 pc3 pd3 pe3", "e6 g5", par=2),
            Collect("Nc2", "e6", par=2),
            Collect("Nb2", "d3 e5 e7", par=4),
        ),
    ),
    Stage(
        "pawn",
        say("The pawn"),
        say("A pawn steps forward: one square, or two at first. It takes diagonally."),
        (
            Collect("Pd3", "d4 d5", par=2),
            Collect("Pe2", "e5", par=2),
            Collect("Pd4 pd5 pe5", "e5", par=1),
            Collect("Pc2 pd5 pe6", "d5 e6", par=3),
            Collect("Pb2 Pg2 pc5 pf4", "c5 f4", par=4),
        ),
    ),
    Stage(
        "taking",
        say("Taking pieces", context="a stage of the first steps: capturing"),
        say("To take a piece, move onto its square."),
        (
            Collect("Rc2 pc6 ng6", "c6 g6", par=2),
            Collect("Bb2 rf6 nd8 pa5", "f6 d8 a5", par=3),
            Collect("Nc3 pd5 bf6 rg8", "d5 f6 g8", par=3),
            Collect("Qd1 pd4 ng7 bb7 rb3", "d4 g7 b7 b3", par=4),
            Collect("Ra1 Bf1 na6 pe6 bh3 rc4", "a6 e6 h3 c4", par=4),
        ),
    ),
    Stage(
        "careful",
        say("Watch out!"),
        say("Do not stop where Black can take you."),
        (
            Collect("Rb2 pg3", "f7", par=2, is_guarded=True),
            Collect("Rb2 be4", "g7", par=3, is_guarded=True),
            Collect("Bd2 rb8", "d6", par=2, is_guarded=True),
            Collect("Nc2 pc5", "f5", par=2, is_guarded=True),
            Collect("Qg1 rb6 ng6", "b6 g6", par=2, is_guarded=True),
        ),
    ),
    Stage(
        "free",
        say("Free pieces", context="a stage of the first steps: pieces that nobody guards"),
        say("If you take a guarded piece, Black takes back."),
        (
            OneMove(aims.FREE_PIECE, "Kb1 Rd4 kh8 nd7 bg4"),
            OneMove(aims.FREE_PIECE, "Kh2 Bd4 ke8 pa7 nb6 ng7"),
            OneMove(aims.FREE_PIECE, "Kg1 Pg2 Ne4 kg8 pg7 bf6 rc5"),
            OneMove(aims.FREE_PIECE, "Kh2 Qd1 kg8 pe6 nd5 pb5 ra4 bh5"),
            OneMove(aims.FREE_PIECE, "Kg1 Rc1 Be2 kg8 pb7 nc6 ph5"),
        ),
    ),
    Stage(
        "defending",
        say("Defending", context="a stage of the first steps"),
        say("Move away, guard, block, or take the attacker."),
        (
            OneMove(aims.KEEP_SAFE, "Kg1 Pg2 Nd4 kg8 pg7 pe6", after="e5"),
            OneMove(aims.KEEP_SAFE, "Kg1 Pe4 Pf2 kh8 pe5 ng8", after="Nf6"),
            OneMove(aims.KEEP_SAFE, "Kh1 Ra1 Pd4 kh7 pg7 ph6 pd5 bd8", after="Bb6"),
            OneMove(aims.KEEP_SAFE, "Kh1 Ra1 Nc4 kh7 pg6 ph6 bc7", after="Be5"),
            OneMove(aims.KEEP_SAFE, "Kg1 Ra1 Nb1 Pa2 Pc2 Pd2 kg8 pf7 pg7 bd6", after="Be5"),
        ),
    ),
    Stage(
        "check",
        say("Check", context="a stage of the first steps: attacking the king"),
        say("An attack on the king is called check."),
        (
            OneMove(aims.CHECK, "Kg1 Ra2 ke7"),
            OneMove(aims.CHECK, "Kg1 Pg2 Bf1 ke8 pf7"),
            OneMove(aims.CHECK, "Kg1 Pg2 Ne4 kg8 ph7"),
            OneMove(aims.CHECK, "Kf4 Pe5 Pd5 kf7"),
            OneMove(aims.CHECK, "Kg1 Qd1 Pd2 ke8 pd7 pe7 rd8"),
            OneMove(aims.CHECK, "Kg1 Re1 Ne4 ke8 pd7 pf7"),
        ),
    ),
    Stage(
        "escape",
        say("Out of check"),
        say("When your king is in check, you must save him."),
        (
            OneMove(aims.RUN, "Ke1 Pa2 kg8 ra8", after="Re8+"),
            OneMove(aims.BLOCK, "Kg1 Pf2 Pg2 Ph2 Bc4 kh8 re8", after="Re1+"),
            OneMove(aims.TAKE_CHECKER, "Kh1 Rg1 Pg2 Ph2 Bc5 kg8 ng4", after="Nf2+"),
            OneMove(aims.TAKE_CHECKER, "Kh1 Pa2 kg8 qg6", after="Qg2+"),
            OneMove(aims.BLOCK, "Ke1 Qd1 Bf1 Nb1 Pb2 Pc2 Pe2 Pf2 kg8 bf8 pa5", after="Bb4+"),
        ),
    ),
    Stage(
        "mate",
        say("Checkmate"),
        say("Check with no way out is checkmate. You win!"),
        (
            OneMove(aims.MATE, "Kg1 Rd1 kg8 pf7 pg7 ph7"),
            OneMove(aims.MATE, "Kg1 Ra7 Rb2 kf8"),
            OneMove(aims.MATE, "Ke6 Rh2 ke8"),
            OneMove(aims.MATE, "Kd6 Qh7 kd8"),
            OneMove(aims.MATE, "Kg1 Qh4 Bd3 kg8 rf8 pf7 pg7"),
            OneMove(aims.MATE, "Kg1 Qd4 Nf5 kg8 rf8 pf7 pg7 ph7"),
        ),
    ),
    Stage(
        "castling",
        say("Castling"),
        say("King and rook move together, if neither has moved yet."),
        (
            OneMove(aims.CASTLE, "Ke1 Rh1 Pf2 Pg2 Ph2 ke8"),
            OneMove(aims.CASTLE, "Ke1 Ra1 Pa2 Pb2 Pc2 ke8"),
            OneMove(aims.CASTLE, "Ke1 Ra1 Rh1 Ng1 Pb2 Pc2 Pf2 Pg2 ke8"),
            OneMove(aims.CASTLE_CAREFULLY, "Ke1 Ra1 Rh1 Pb2 Pc2 Pg2 Ph2 kg8 rf8"),
        ),
    ),
    Stage(
        "promotion",
        say("A new queen"),
        say("At the far end, a pawn becomes a queen, rook, bishop or knight."),
        (
            Collect("Pe6", "e8", par=2),
            Collect("Pb7", "b8 g3 g7", par=3),
            Collect("Pd7", "d8 f7 e5", par=3),
            OneMove(aims.MATE, "Kg1 Pc7 kg8 pf7 pg7 ph7"),
        ),
    ),
    Stage(
        "passing",
        say("En passant"),
        say("If a pawn runs two squares and lands beside yours, take it as if it had moved one."),
        (
            OneMove(aims.EN_PASSANT, "Kg1 Pe5 kg8 pd7", after="d5"),
            OneMove(aims.EN_PASSANT, "Kg1 Pb5 kg8 pc7 pb6", after="c5"),
            OneMove(aims.EN_PASSANT, "Kg1 Pe5 kb8 pd5 pf7", after="f5"),
            OneMove(aims.EN_PASSANT, "Kg1 Pc5 Pe5 Pg5 kg8 pd7 ph5", after="d5"),
        ),
    ),
    Stage(
        "stalemate",
        say("Stalemate"),
        say("No move and no check is stalemate. Nobody wins."),
        (
            OneMove(aims.STALEMATE, "Kc2 Qg2 Pa2 kh8 pa3"),
            OneMove(aims.STALEMATE, "Ke5 Pd7 Pa4 kd8 pa5"),
            OneMove(aims.STALEMATE, "Kc6 Rh7 ka8"),
            OneMove(aims.MATE, "Kf7 Qb1 kh8"),
            OneMove(aims.MATE, "Kb6 Qf4 ka8"),
        ),
    ),
    Stage(
        "values",
        say("What pieces are worth"),
        say("Pawn 1, knight 3, bishop 3, rook 5, queen 9."),
        (
            OneMove(aims.MOST_POINTS, "Kg1 Pd4 kg8 pc5 ne5"),
            OneMove(aims.MOST_POINTS, "Kh2 Pg2 Nd4 kg8 bb5 re6"),
            OneMove(aims.MOST_POINTS, "Kh2 Pg2 Bd4 Rf1 kg8 rb6 qf6"),
            OneMove(aims.MOST_POINTS, "Kh2 Rd4 kg8 pa4 bd7 pg4"),
            OneMove(aims.MOST_POINTS, "Kg1 Pg2 Qe4 Nc3 kg8 rb5 nh4 pe7"),
        ),
    ),
    Stage(
        "fork",
        say("The fork"),
        say("Attack two pieces, and Black can save only one."),
        (
            OneMove(aims.FORK, "Kg1 Pg2 Nd5 ke8 ra8"),
            OneMove(aims.FORK, "Kg1 Pe4 Pd4 kg8 nd6 nf6"),
            OneMove(aims.FORK, "Kg3 Pf3 Bf1 kg8 ra2"),
            OneMove(aims.FORK, "Kg1 Rd1 kg7 nb7"),
            OneMove(aims.FORK, "Kh2 Qd1 kg8 pg7 ph7 ra8"),
        ),
    ),
    Stage(
        "more-mates",
        say("More checkmates"),
        say("Look at every check. Can the king get out?"),
        (
            OneMove(aims.MATE, "Kg1 Ng5 kh8 rg8 pg7 ph7"),
            OneMove(aims.MATE, "Kg1 Rb7 Nf6 kh8"),
            OneMove(aims.MATE, "Kg6 Be6 Bf2 kh8"),
            OneMove(aims.MATE, "Kc7 Pb6 ka8 pa7"),
            OneMove(aims.MATE, after="e4 f6 d4 g5"),
            OneMove(aims.MATE, after="e4 e5 Bc4 Nc6 Qh5 Nf6"),
        ),
    ),
    Stage(
        "opening",
        say("Starting a game"),
        say("Take the middle, bring out your pieces, and castle."),
        (
            OneMove(aims.CENTRE_PAWN),
            OneMove(aims.KNIGHT_OUT, after="e4 e5"),
            OneMove(aims.BISHOP_OUT, after="e4 e5 Nf3 Nc6"),
            OneMove(aims.CASTLE, after="e4 e5 Nf3 Nc6 Bc4 Bc5"),
            OneMove(aims.STOP_MATE, after="e4 e5 Nc3 Bc5 Bc4 Qh4"),
            OneMove(aims.FREE_PIECE, after="e4 e5 Nf3 Qg5"),
        ),
    ),
)
LEVELS = {
    level_id: (stage, level)
    for stage in STAGES
    for level_id, level in zip(stage.level_ids, stage.levels, strict=True)
}
