"""Reads players from a pasted list: a class list, with a rating beside any name."""

import re

from appliance.classes import class_list
from appliance.tournaments.shapes import EntrantList, NewEntrant

_RATING_AT_THE_END = re.compile(r"(?P<name>.*[^\d\s])\s+[(\[]?(?P<rating>[1-3]\d{3}|[1-9]\d\d)[)\]]?")
_RATING_HEADING = re.compile(r"(\w+ )?(rating|rtg[in]?|elo|dwz|grade)", re.IGNORECASE)
_RATING = re.compile(r"([1-3][,. ]?\d{3}|[1-9]\d\d)([.,]0{1,2})?")


def read_entrant_list(text: str) -> EntrantList:
    found = class_list.read_class_list(text)
    column = _rating_column(found)
    players: dict[str, NewEntrant] = {}
    for name, row in zip(found.names, found.rows, strict=True):
        player = NewEntrant(name, _rating(row[column]) if column is not None else None)
        if column is not None and player.rating is None and row[column].strip("0-"):
            found.notes.append(f'{name} has no rating, as "{row[column][:20]}" is not one.')
        if player.rating is None and (typed := _RATING_AT_THE_END.fullmatch(name)):
            player = NewEntrant(typed["name"].rstrip(" ,;:-"), int(typed["rating"]))
        players.setdefault(player.name.casefold(), player)
    return EntrantList(list(players.values()), found.notes)


def _rating(cell: str) -> int | None:
    found = _RATING.fullmatch(cell)
    return int(re.sub(r"\D", "", found[1])) if found else None


def _rating_column(found: class_list.ClassList) -> int | None:
    """Under headings, only one that says so: a year of birth looks like a rating."""
    columns = range(len(found.columns))
    if found.has_headings:
        return next((index for index in columns if _RATING_HEADING.fullmatch(found.columns[index])), None)
    likely = [index for index in columns if any(_rating(row[index]) for row in found.rows)]
    return likely[0] if len(likely) == 1 else None
