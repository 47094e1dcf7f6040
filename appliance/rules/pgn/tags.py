"""What a game's tags mean."""

import re

import chess

from appliance.rules.diagrams import read_diagram
from appliance.rules.pgn import causes
from appliance.rules.positions import ImpossiblePosition, read_position
from appliance.words import Explained

ROSTER = {
    "Event": "?",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "?",
    "White": "?",
    "Black": "?",
    "Result": "*",
}
"""The seven tags that every exported game has, with their values when unknown."""

_OTHERS = (
    "FEN SetUp Variant ECO Opening Variation WhiteElo BlackElo TimeControl Termination Annotator PlyCount "
    "EventDate UTCDate UTCTime Time Board"
)
_USUAL_CASE = {name.lower(): name for name in [*ROSTER, *_OTHERS.split()]}

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_RESULT_SIGNS = str.maketrans({**dict.fromkeys(DASHES + ":", "-"), " ": None, "½": "1/2", ",": "."})
_RESULTS = {
    **dict.fromkeys(["1-0", "+-", "+/-", "+--", "1-0ff", "1-0f", "1f-0f"], "1-0"),
    **dict.fromkeys(["0-1", "-+", "-/+", "--+", "0-1ff", "0-1f", "0f-1f"], "0-1"),
    **dict.fromkeys(["1/2-1/2", "1/2", "0.5-0.5", "=", "=-=", "draw"], "1/2-1/2"),
    **dict.fromkeys(["*", "", "?"], "*"),
}

_STANDARD = {"", "?", "standard", "chess", "normal", "classical", "fromposition"}
_CHESS960 = re.compile(r"(chess)?960|fischer+andom(chess)?|frc|freestyle(chess)?")
_USUAL_BACK_RANK = 518


class BadTag(Explained):
    """The message gives the reason."""


def usual_case(name: str) -> str:
    return _USUAL_CASE.get(name.lower(), name)


def read_result(text: str) -> str | None:
    return _RESULTS.get(text) or _RESULTS.get(text.translate(_RESULT_SIGNS).lower())


def settle_start(tags: dict[str, str], *, diagrams: bool = False) -> chess.Board:
    """The starting position. The tags that describe it are rewritten in their standard form."""
    if tags.keys().isdisjoint(("Variant", "FEN", "SetUp")):
        return chess.Board()
    variant = re.sub(r"[\s_-]", "", tags.get("Variant", "")).lower()
    chess960 = bool(_CHESS960.fullmatch(variant))
    if not chess960 and variant not in _STANDARD:
        raise BadTag(causes.OTHER_VARIANT(variant=tags["Variant"]))

    fen = tags.get("FEN", "").strip("? ")
    if not fen and not chess960:
        if tags.pop("SetUp", None) == "1":
            raise BadTag(causes.NO_FEN())
        tags.pop("FEN", None)
        return chess.Board()

    fen = fen or chess.STARTING_FEN
    try:
        read = read_diagram if diagrams else read_position
        board = read(fen, chess960=chess960 or _shows_chess960(read(fen, chess960=True), fen))
    except ImpossiblePosition as reason:
        raise BadTag(causes.INVALID_FEN(reason=reason.message)) from None
    if board.chess960:
        tags["Variant"] = "Chess960"
    tags["SetUp"] = "1"
    tags["FEN"] = board.fen()
    return board


def _shows_chess960(board: chess.Board, fen: str) -> bool:
    """A careless `KQkq` in a middlegame would also pass for Chess960's rights, so it does not count."""
    if board.chess960_pos(ignore_counters=True) not in (None, _USUAL_BACK_RANK):
        return True
    rights = "".join(fen.split()[2:3])
    return bool(rights.strip("KQkq-")) and board.has_chess960_castling_rights()
