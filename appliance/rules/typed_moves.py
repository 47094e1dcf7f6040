"""Reading a move as it is typed in the terminal or by an assistant, which both speak English."""

import re

import chess

from appliance.rules.moves import IllegalMove, read_move
from appliance.words import untranslated

_UCI = re.compile(r"([a-h][1-8]){2}[qrbn]?", re.IGNORECASE)


def read_typed_move(board: chess.Board, typed: str) -> chess.Move:
    """SAN or UCI. Capitals matter only where `b` could be a pawn or a bishop."""
    text = "".join(typed.split()).rstrip("!?+#")
    if _UCI.fullmatch(text):
        return read_move(board, text)
    for spelling in _spellings(text):
        try:
            if move := board.parse_san(spelling):
                return move
        except chess.AmbiguousMoveError:
            reason = f"more than one piece can play {text}; name its square too"
            raise IllegalMove(untranslated(reason)) from None
        except ValueError:
            if _lacks_only_its_promotion(board, spelling):
                reason = f"say what the pawn becomes, as in {spelling}=Q"
                raise IllegalMove(untranslated(reason)) from None
    reason = f"{typed.strip()} is not a legal move here; moves look like e4, Nf3, O-O or e2e4"
    raise IllegalMove(untranslated(reason))


def _spellings(text: str) -> list[str]:
    if text.startswith(("o", "O", "0")):
        return [text.upper()]
    return [text.capitalize()] if text.startswith("B") else [text.lower(), text.capitalize()]


def _lacks_only_its_promotion(board: chess.Board, san: str) -> bool:
    try:
        board.parse_san(f"{san}=Q")
    except ValueError:
        return False
    return True
