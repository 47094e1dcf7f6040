"""Reading a move as a person types it."""

import re

import chess

from appliance.rules.moves import IllegalMove, read_move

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
            raise IllegalMove(f"more than one piece can play {text}; name its square too") from None
        except ValueError:
            if _lacks_only_its_promotion(board, spelling):
                raise IllegalMove(f"say what the pawn becomes, as in {spelling}=Q") from None
    raise IllegalMove(f"{typed.strip()} is not a legal move here; moves look like e4, Nf3, O-O or e2e4")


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
