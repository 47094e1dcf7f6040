"""How a TRF file scores wins, draws, losses and byes."""

import re
from collections.abc import Iterator

import msgspec

from appliance.features.tournaments.formats import points
from appliance.features.tournaments.state import USUAL_SCORING, Scoring
from appliance.features.tournaments.trf import remarks
from appliance.features.tournaments.trf.lines import PlayerRecord, Records
from appliance.foundation.core.errors import InvalidRequest
from appliance.words import Message, say

_COMMON_SCORINGS = [
    Scoring(win, draw, loss, bye)
    for win, draw, loss in ((1.0, 0.5, 0.0), (3.0, 1.0, 0.0), (3.0, 2.0, 1.0), (2.0, 1.0, 0.0))
    for bye in (win, draw, 0.0)
]
_SCORING_NAMES = {
    "162": {"W": "win", "D": "draw", "L": "loss", "P": "bye"},
    "XXS": {"W": "win", "WW": "win", "D": "draw", "WD": "draw", "L": "loss", "WL": "loss", "PAB": "bye"},
    "BB": {"W": "win", "D": "draw", "L": "loss", "U": "bye"},
}
_FIXED_SCORES = {
    "162": {"A": "Z", "Z": "Z"},
    "XXS": {"BW": "1", "BD": "=", "BL": "0", "FW": "+", "FL": "-", "FPB": "F", "HPB": "H", "ZPB": "Z"},
    "BB": {"Z": "Z", "F": "-"},
}
"""What a file can give points of its own, and here follows from the scoring: the mark of each."""
_OUTCOMES = {
    "Z": "absence",
    "-": "forfeitLoss",
    "+": "forfeitWin",
    "F": "fullBye",
    "H": "halfBye",
    "1": "blackWin",
    "=": "blackDraw",
    "0": "blackLoss",
}


def read_scoring(
    found: Records, players: dict[int, PlayerRecord], paired: int, notes: list[Message]
) -> Scoring:
    """The one that the file declares or, failing that, the one that explains its points."""

    def unexplained(scoring: Scoring) -> list[str]:
        names = []
        for player in players.values():
            so_far = [outing for number, outing in player.rounds.items() if number <= paired]
            # Programs differ on whether a bye that is still to come counts already.
            sums = points.total(so_far, scoring), points.total(list(player.rounds.values()), scoring)
            if player.points and player.points not in sums:
                names.append(player.name)
        return names

    declared = _declared_scoring(found)
    candidates = [declared] if declared else _COMMON_SCORINGS
    scoring = next((fit for fit in candidates if not unexplained(fit)), declared or USUAL_SCORING)
    for family, letters, value in _declared_points(found):
        mark = _FIXED_SCORES[family].get(letters)
        if mark and value != (here := points.worth(mark, scoring)):
            in_file = min(value, 10**9)  # Enough digits make infinity, which JSON has no number for.
            notes.append(remarks.OTHER_POINTS(outcome=_OUTCOMES[mark], inFile=in_file, here=here))
    if names := unexplained(scoring):
        notes.append(remarks.UNEXPLAINED_POINTS(names=names[:5]))
    return scoring


def _declared_points(found: Records) -> Iterator[tuple[str, str, float]]:
    """The family of the record, the letters of a result, and its points."""
    for code in ("BBW", "BBD", "BBL", "BBU", "BBZ", "BBF", "XXS", "162"):
        family = "BB" if code.startswith("BB") else code
        for line in found.get(code, ())[:20]:
            for letters, value in re.findall(r"\b([A-Z]+)[ =]*(\d+\.?\d*)", line.text[len(family) :].upper())[
                :20
            ]:
                yield family, letters, float(value)


def _declared_scoring(found: Records) -> Scoring | None:
    values = {
        name: value
        for family, letters, value in _declared_points(found)
        if (name := _SCORING_NAMES[family].get(letters))
    }
    if not values:
        return None
    usual = {"win": 1, "draw": 0.5, "loss": 0, "bye": values.get("win", 1)}
    try:
        return msgspec.convert(usual | values, Scoring)
    except msgspec.ValidationError:
        raise InvalidRequest(
            say("The file's scoring cannot be used: points must be halves, from 0 to 5.")
        ) from None
