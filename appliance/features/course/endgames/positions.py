"""The positions. The solver has White in each. Results are stored by id, so never change one."""

from typing import Literal, NamedTuple

from appliance.features.training import AgainstEngine, Task
from appliance.words import Message, say


class Endgame(NamedTuple):
    id: str
    title: Message
    placement: str
    aim: Literal["mate", "promote", "hold"]
    within: int
    method: Message

    @property
    def task(self) -> Task[AgainstEngine]:
        return Task(f"{self.placement} w - - 0 1", AgainstEngine(self.aim, self.within), heading=self.title)


class Group(NamedTuple):
    title: Message
    endgames: list[Endgame]


_MATES = [
    Endgame(
        "two-rooks",
        say("Two rooks"),
        "8/8/8/4k3/8/8/8/R3K2R",
        "mate",
        20,
        say(
            "One rook makes a wall that the king cannot cross. The other gives check on the next row. "
            "Take turns, like climbing a ladder. If the king comes near a rook, slide it far away along "
            "its row."
        ),
    ),
    Endgame(
        "queen-finish",
        say("The queen's last steps"),
        "k7/8/8/2Q5/8/8/8/6K1",
        "mate",
        15,
        say(
            "First shut the king in at the edge, but always leave it a square to move to. With no move "
            "and no check, it is stalemate. Then walk your own king close, and give mate."
        ),
    ),
    Endgame(
        "queen",
        say("King and queen"),
        "8/8/8/4k3/8/8/8/3QK3",
        "mate",
        30,
        say(
            "Put your queen a knight's jump from the king, and follow it to the edge. Stop while it still "
            "has two squares. Then bring your own king, and give mate."
        ),
    ),
    Endgame(
        "rook-finish",
        say("The rook's last steps"),
        "4k3/R7/8/3K4/8/8/8/8",
        "mate",
        20,
        say(
            "Your rook keeps the king on the edge. Give check only when the two kings face each other. If "
            "the king would step away, make a waiting move with the rook along its row."
        ),
    ),
    Endgame(
        "rook",
        say("King and rook"),
        "8/8/8/4k3/8/8/8/R3K3",
        "mate",
        45,
        say(
            "Use the rook to shut the king in a box. Make the box smaller when you safely can. When you "
            "cannot, bring your king closer. At the edge, give check when the kings face each other."
        ),
    ),
    Endgame(
        "two-bishops",
        say("Two bishops"),
        "8/4k3/8/3BB3/4K3/8/8/8",
        "mate",
        45,
        say(
            "Side by side, two bishops make a wall. Push the king to the edge with your own king's help, "
            "and then into a corner. Leave it a square to move to until you give mate."
        ),
    ),
]

_SQUARE = [
    Endgame(
        "outrun",
        say("Run, pawn, run!"),
        "8/8/8/8/8/6k1/P7/K7",
        "promote",
        10,
        say(
            "Picture a square that reaches from your pawn to the last row. If the king cannot step into "
            "that square, it cannot catch the pawn. Remember that a pawn's first move can be two steps."
        ),
    ),
    Endgame(
        "catch",
        say("Catch the pawn"),
        "7k/8/8/1p6/8/6K1/8/8",
        "hold",
        10,
        say(
            "Picture a square that reaches from the pawn to your first row. Step into it with your king. "
            "The square shrinks each time the pawn moves, so stay inside."
        ),
    ),
    Endgame(
        "shoulder",
        say("Block the way"),
        "8/8/8/5k2/8/1P1K4/8/8",
        "promote",
        20,
        say(
            "Black's king is near enough to catch the pawn, so the pawn needs help. Put your own king in "
            "the way. Then the pawn can walk up behind that shield."
        ),
    ),
    Endgame(
        "two-goals",
        say("Two goals at once"),
        "7K/8/k1P5/7p/8/8/8/8",
        "hold",
        10,
        say(
            "Your king seems too far from both pawns. Walk along the diagonal, which brings it nearer to "
            "both at once. Then either catch Black's pawn, or help your own to become a queen."
        ),
    ),
]

_OPPOSITION = [
    Endgame(
        "king-in-front",
        say("The king leads the way"),
        "4k3/8/4K3/4P3/8/8/8/8",
        "promote",
        12,
        say(
            "Your king is on the sixth row, in front of its pawn. That wins. Step to one side, and bring "
            "the pawn up. Then let your king guard the square where the pawn becomes a queen."
        ),
    ),
    Endgame(
        "opposition",
        say("Take the opposition"),
        "8/4k3/8/8/3K4/4P3/8/8",
        "promote",
        20,
        say(
            "Face the other king, with one square between you. That is the opposition: now it must give "
            "way. When it steps to one side, go forward on the other. Move the king first and the pawn "
            "later."
        ),
    ),
    Endgame(
        "key-squares",
        say("Key squares"),
        "8/8/4k3/8/8/3K4/4P3/8",
        "promote",
        25,
        say(
            "Look two rows in front of your pawn. That square and the two beside it are the key squares. "
            "If your king reaches one, you can win. They move up when the pawn does, so do not hurry with "
            "it."
        ),
    ),
    Endgame(
        "spare-move",
        say("A move to spare"),
        "8/8/3k4/8/3K4/8/3P4/8",
        "promote",
        25,
        say(
            "The kings face each other, and it is your turn. Make one small step with the pawn. Now it is "
            "Black who must give way, and your king goes forward."
        ),
    ),
    Endgame(
        "far-side",
        say("The far side"),
        "5k2/8/8/8/8/2P5/8/3K4",
        "promote",
        30,
        say(
            "The key squares are b5, c5 and d5. Black's king can guard the near ones. So head for the one "
            "that is farthest from it, and leave the pawn where it is until you get there."
        ),
    ),
    Endgame(
        "straight-back",
        say("Step straight back"),
        "8/8/8/8/5k2/4p3/4K3/8",
        "hold",
        10,
        say(
            "Stay in front of the pawn. When you must step back, go straight back. Then, when Black's "
            "king comes forward, you can face it."
        ),
    ),
    Endgame(
        "keep-out",
        say("Keep the king out"),
        "8/8/4p3/4k3/8/8/3K4/8",
        "hold",
        15,
        say(
            "Black's king wants to get two rows in front of its pawn. Face it, with one square between "
            "you. When it steps to the side, step the same way."
        ),
    ),
    Endgame(
        "corner",
        say("The safe corner"),
        "8/8/8/8/7p/6k1/8/4K3",
        "hold",
        10,
        say(
            "A pawn on the edge cannot win if your king reaches the corner in front of it. Hurry there "
            "before you are shut out. Nothing can drive you away."
        ),
    ),
]

_PAWNS = [
    Endgame(
        "two-pawns",
        say("Two pawns together"),
        "8/8/8/2k5/P7/1P6/8/7K",
        "promote",
        25,
        say(
            "If the king takes the pawn at the back, the front one runs away. So the pawns can look after "
            "themselves. Leave them alone, and bring your king to help."
        ),
    ),
    Endgame(
        "breakthrough",
        say("Break through"),
        "7k/ppp5/8/PPP5/8/8/8/7K",
        "promote",
        10,
        say(
            "Push the middle pawn. When it is taken, give up a second pawn to pull the last guard away. "
            "The third pawn then runs to the end."
        ),
    ),
    Endgame(
        "queen-against-pawn",
        say("Queen against pawn"),
        "8/8/1K6/8/Q7/8/4pk2/8",
        "mate",
        45,
        say(
            "Come closer with checks and pins, until the king must stand in front of its pawn. Each time "
            "it does, bring your own king one step nearer. Then win the pawn, and give mate."
        ),
    ),
    Endgame(
        "wrong-bishop",
        say("The wrong bishop"),
        "8/8/8/7p/1b4k1/8/8/5K2",
        "hold",
        12,
        say(
            "This bishop moves on dark squares, and the pawn's corner is light. Get your king to that "
            "corner, and stay on it or next to it. Black can never drive you out."
        ),
    ),
]

_ROOKS = [
    Endgame(
        "rook-trick",
        say("The rook's trick"),
        "R7/P4k2/8/8/8/8/6K1/r7",
        "promote",
        10,
        say(
            "Your rook is in its own pawn's way. Swing it to the far corner. If Black takes the pawn, "
            "give check from the side, and win the rook behind the king."
        ),
    ),
    Endgame(
        "lucena",
        say("Lucena's bridge"),
        "1K1k4/1P6/8/8/8/8/r7/2R5",
        "promote",
        25,
        say(
            "Drive Black's king away with a check. Put your rook on the fourth row. Then walk your king "
            "out, towards the checks, until the rook can block them."
        ),
    ),
    Endgame(
        "back-row",
        say("Guard the back row"),
        "8/8/8/8/8/1pk5/7r/1K4R1",
        "hold",
        12,
        say(
            "Against a pawn that is one file from the edge, you only need to wait. Keep your king in "
            "front of the pawn and your rook on the first row. Black has no room to go round."
        ),
    ),
    Endgame(
        "philidor",
        say("Philidor's defence"),
        "8/8/8/8/3kp3/1R6/7r/4K3",
        "hold",
        20,
        say(
            "Keep your rook on the third row, so that Black's king cannot come in. When the pawn steps "
            "onto that row, go to the far end of the board. Then give checks from behind: the king has "
            "nowhere to hide."
        ),
    ),
]

GROUPS = [
    Group(say("The basic mates"), _MATES),
    Group(say("The pawn's square"), _SQUARE),
    Group(say("Opposition and key squares"), _OPPOSITION),
    Group(say("Pawns and pieces"), _PAWNS),
    Group(say("Rook endings"), _ROOKS),
]
ENDGAMES = {endgame.id: endgame for group in GROUPS for endgame in group.endgames}
