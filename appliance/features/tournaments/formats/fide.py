"""The one door to gacrux, whose classes are no promised API. What takes TRF is for a worker process."""

from collections.abc import Iterable
from itertools import combinations
from typing import Any, NamedTuple


class Placing(NamedTuple):
    rank: int
    start_number: int
    tie_breaks: list[float | None]


class Ranking(NamedTuple):
    placings: list[Placing]
    rules: str | None = None
    """The date of the edition of FIDE's tie-break rules, which the tournament's day decides."""


def pair_dutch(
    trf: str, round_number: int, absent: set[int], apart: Iterable[tuple[int, int]] = ()
) -> list[tuple[int, int | None]] | None:
    """Start numbers in board order, with the bye last. None if the rules allow no pairing."""
    from gacrux.gacruxexeptions import GacruxNoLegalPairing

    engine = _dutch_engine(trf, round_number, absent)
    engine.tournament["prohibited"] = [
        {"firstRound": round_number, "lastRound": round_number, "competitors": pair} for pair in apart
    ]
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    pairs = [pair for bracket in brackets if bracket for pair in bracket["pairs"]]
    pairs.sort(key=lambda pair: (not pair["b"], pair["board"]))
    return [(pair["w"], pair["b"] or None) for pair in pairs]


def possible_pairs(trf: str, round_number: int, absent: set[int]) -> list[tuple[int, int]]:
    """All that the Dutch system's absolute rules allow, the lower start number first. 0 is the bye."""
    engine = _dutch_engine(trf, round_number, absent)
    crosstable = engine.get_crosstable(engine.experimental, False, 0)
    _, edges = crosstable.init_engine(
        engine.tournament, round_number, engine.nummeets, engine.topcolor, engine.rank
    )
    pairs = combinations(range(engine.numcompetitors + 1), 2)
    return [(one, other) for one, other in pairs if edges[one][other]["canmeet"]]


def rank(trf: str, rounds: int, tie_breaks: list[str], *, is_swiss: bool) -> Ranking:
    from gacrux.tiebreak import tiebreak

    tournament = _read(trf)
    options = {
        "tiebreak": ["PTS", *tie_breaks],
        "swiss": is_swiss,
        "pre_determined": not is_swiss,
        "check": False,
    }
    result = tiebreak(tournament, rounds, options).compute_tiebreaks(tournament, options)
    placings = [
        Placing(
            row["rank"],
            row["cid"],
            [None if value is None else float(value) for value in row["tiebreakScore"][1:]],
        )
        for row in result["competitors"]
    ]
    return Ranking(sorted(placings), result["rules"])


def berger_table(players: int) -> list[list[tuple[int, int]]]:
    """Each round's White and Black. In an odd field, the number after the last stands for the rest."""
    from gacrux.berger import bergertables

    rounds = bergertables(players)["pairing"].values()
    return [[(pair["white"], pair["black"]) for pair in boards.values()] for boards in rounds]


def _dutch_engine(trf: str, round_number: int, absent: set[int]) -> Any:
    from gacrux.pairingdutch import pairing_dutch

    tournament = _read(trf)
    for competitor in tournament["competitors"]:
        competitor["present"] = competitor["cid"] not in absent
    # Without a top colour, gacrux tosses a coin, and two directors would see different proposals.
    return pairing_dutch(tournament, round_number, {"experimental": [], "verbose": 0, "top_color": "w"})


def _read(trf: str) -> Any:
    from gacrux.trf2json import trf2json

    reader = trf2json()
    reader.parse_file(trf, 0)
    if reader.get_status():
        raise ValueError(f"gacrux cannot read the tournament: {reader.chessjson['status']}")
    return reader.get_tournament(1)
