"""Reads a collection file for the importer, a batch at a time. It may run in another process."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from appliance.features.library.exchange import checking
from appliance.features.library.exchange.file_format import Game
from appliance.features.library.games.preparing import Prepared, prepare_text
from appliance.features.library.imports.import_reading import Batch, reported
from appliance.rules.pgn import BrokenGame


@dataclass(kw_only=True)
class Opening(Batch[Prepared]):
    """The first batch, which has no games. It comes only once the whole file has been checked."""

    checked: checking.Checked


def batches(path: Path) -> Generator[Batch[Prepared] | None, None, None]:
    with path.open("rb") as file:
        text = yield from checking.find_text(file)
        checked = yield from checking.check(text)
        yield Opening("utf_8", [], checked=checked)
        places = {line: place for place, line in enumerate(checked.game_lines, start=1)}
        batch: Batch[Prepared] = Batch("utf_8", [])
        for number, line in checking.lines_of(text):
            if number not in places:
                continue
            _take(batch, places[number], number, msgspec.json.decode(line, type=Game).pgn)
            if batch.is_full:
                batch.progress = places[number] / len(places)
                yield batch
                batch = Batch("utf_8", [])
            else:
                yield None
        batch.progress, batch.is_last = 1, True
        yield batch


def _take(batch: Batch[Prepared], place: int, line: int, pgn: str) -> None:
    batch.count += 1
    batch.characters += len(pgn)
    try:
        batch.games.append(prepare_text(pgn))
        batch.lines.append(line)
    except BrokenGame as broken:
        batch.problems.append(reported(replace(broken.problem, game=place, line=line)))
