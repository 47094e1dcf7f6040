"""The named computer opponents. No people were measured against them, so they carry no ratings."""

from dataclasses import dataclass

FULL_STRENGTH = 20


@dataclass(frozen=True, slots=True)
class Opponent:
    name: str
    description: str
    search_ms: int
    level: int = 0
    temperature: int | None = None
    """Set for opponents weaker than Stockfish's lowest level: the higher, the more careless."""


ROSTER = (
    Opponent("Chick", "Just learning the moves. A beginner can win.", 400, temperature=400),
    Opponent("Wren", "Gives pieces away, and misses yours.", 400, temperature=200),
    Opponent("Sparrow", "Takes what you leave lying around.", 400, temperature=100),
    Opponent("Robin", "Careful with its pieces, but has no plan.", 400, temperature=50),
    Opponent("Starling", "Plays sensibly, with a slip now and then.", 300, level=0),
    Opponent("Magpie", "Spots forks and pins.", 300, level=4),
    Opponent("Jay", "Solid, and quick to punish a mistake.", 400, level=8),
    Opponent("Jackdaw", "Sees several moves ahead.", 500, level=12),
    Opponent("Falcon", "Hardly ever slips.", 700, level=16),
    Opponent("Raven", "Stockfish at full strength.", 1000, level=FULL_STRENGTH),
)


def find_opponent(name: str) -> Opponent | None:
    wanted = name.strip().casefold()
    return next((opponent for opponent in ROSTER if opponent.name.casefold() == wanted), None)
