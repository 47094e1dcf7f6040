"""Joins a file's positions to a collection's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from appliance.features.library.collections.service import MOST_POSITIONS
from appliance.features.library.exchange.file_format import Position
from appliance.features.library.imports import stops
from appliance.features.library.shapes import MAX_POSITION_NOTE
from appliance.foundation.core.errors import TooLarge
from appliance.foundation.storage import Row

_GAP = "\n\n"


@dataclass
class Joining:
    new: list[Position] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    """By id, the longer notes of positions that were there already."""


def join(kept: Sequence[Row], brought: Sequence[Position], author: str) -> Joining:
    notes: dict[tuple[str, bool], dict[str, str]] = defaultdict(dict)
    for row in kept:
        notes[_identity(row["fen"], row["chess960"])][row["id"]] = row["note"]
    joining, seen = Joining(), set()
    for position in brought:
        identity, note = _identity(position.fen, position.chess960), position.note
        there, signed = notes[identity], f"{author}: {note}"
        if (identity, note) in seen or any(_holds(one, note, signed) for one in there.values()):
            continue
        seen.add((identity, note))
        position_id, old = next(iter(there.items()), (None, ""))
        longer = f"{old}{_GAP}{signed}" if old else signed
        if position_id and len(longer) <= MAX_POSITION_NOTE:
            there[position_id] = joining.notes[position_id] = longer
        else:
            joining.new.append(position)
    if joining.new and len(kept) + len(joining.new) > MOST_POSITIONS:
        raise TooLarge(stops.TOO_MANY_POSITIONS(most=MOST_POSITIONS))
    return joining


def _identity(fen: str, chess960: bool) -> tuple[str, bool]:
    """Without the move counters."""
    return fen.rsplit(" ", 2)[0], bool(chess960)


def _holds(kept_note: str, note: str, signed: str) -> bool:
    return not note or f"{kept_note}{_GAP}".startswith(f"{note}{_GAP}") or signed in kept_note
