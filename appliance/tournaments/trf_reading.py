"""Makes a tournament that can be continued from a TRF file. For a worker process."""

import re
import time
from contextlib import suppress
from datetime import date
from typing import NamedTuple, get_args

import msgspec
from msgspec.structs import replace

from appliance.core.errors import InvalidRequest, TooLarge
from appliance.core.text_files import guess_encoding
from appliance.play.state import Side
from appliance.tournaments import points
from appliance.tournaments.points import ABSENCE_MARKS, MARKS, PAIRING_BYE, Outing
from appliance.tournaments.state import (
    MAX_ENTRANTS,
    MAX_ROUND_ROBIN_ENTRANTS,
    MAX_ROUNDS,
    USUAL_SCORING,
    Absence,
    Board,
    Entrant,
    Format,
    Round,
    Scoring,
    TieBreak,
    Tournament,
    TournamentSettings,
)
from appliance.tournaments.trf_lines import Line, PlayerLine, read_player, records

_KEPT_HEADERS = ("022", "032", "052", "102", "112", "122", "132")
_RESULTS = {marks: result for result, marks in MARKS.items()}
_ABSENCES = {mark: absence for absence, mark in ABSENCE_MARKS.items()}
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
_NOT_FOLLOWED = {
    ("XXA", "250"): "The file accelerates some pairings. The rounds to come are not accelerated.",
    ("XXP", "260"): "The file keeps some players apart. Check each proposal, and swap them by hand.",
    ("013", "310"): "Teams were left out. Each player is paired and ranked alone.",
    ("299",): "The file adjusts some scores. Those adjustments were left out.",
}

Records = dict[str, list[Line]]


class Imported(NamedTuple):
    state: Tournament
    """Without an id or a director."""
    notes: list[str]


def read_trf(raw: bytes) -> Imported:
    found = records(_decode(raw))
    players = _players(found)
    notes = [note for codes, note in _NOT_FOLLOWED.items() if found.keys() & codes]
    if list(players) != list(range(1, len(players) + 1)):
        notes.append("The start numbers had gaps, so the players were numbered again, in the same order.")
    if (declared := _value(found, "062").partition(" ")[0].lstrip("0")) not in ("", str(len(players))):
        notes.append(f"The file says that it has {declared[:10]} players, but lists {len(players)}.")
    listed, next_id = _rounds(players)
    planned = _planned_rounds(found, players, len(listed), notes)
    rounds = _begun(listed, notes)
    withdrawn = {
        int(number) for line in found.get("XXZ", ()) for number in re.findall(r"\d{1,4}", line.value)
    }
    absences = _absences(found, players, len(listed))
    entrants = tuple(
        Entrant(
            number, player.name, None, player.rating, number in withdrawn, absences[number], player.details
        )
        for number, player in players.items()
    )
    settings = TournamentSettings(
        name=_value(found, "012")[:100] or "Imported tournament",
        format=_format(found, len(players), listed, notes),
        day=_day(found, notes),
        rounds=planned,
        on_server=False,
        tie_breaks=_tie_breaks(found, notes),
        scoring=_scoring(found, players, len(rounds), notes),
        is_public=False,
        is_open_to_join=False,
    )
    has_byes = any(board.black is None for played in rounds for board in played.boards)
    if has_byes and settings.format != "swiss" and settings.scoring.bye:
        notes.append("The file gives points for a round's rest. In a round robin here, it scores nothing.")
    headers = [line for code in _KEPT_HEADERS for line in found.get(code, ())[:10] if line.value]
    state = Tournament("", settings, (), 0, entrants=entrants, rounds=rounds, next_id=next_id)
    kept = tuple(line.text for line in headers if line.text.isprintable())
    return Imported(replace(state, first_color=_first_color(found), trf_headers=kept), notes)


def _decode(raw: bytes) -> str:
    if encoding := guess_encoding(raw):
        return raw.decode(encoding, errors="replace").replace("\x00", "")
    raise InvalidRequest("This is not a text file, so it cannot be TRF.")


def _value(found: Records, *codes: str) -> str:
    return next((line.value for code in codes for line in found.get(code, ()) if line.value), "")


def _players(found: Records) -> dict[int, PlayerLine]:
    lines = found.get("001", [])
    if not lines:
        raise InvalidRequest("This file has no players: no line starts with 001. Is it a TRF file?")
    if len(lines) > MAX_ENTRANTS:
        raise TooLarge(f"The file has {len(lines)} players, and a tournament takes at most {MAX_ENTRANTS}.")
    players: dict[int, PlayerLine] = {}
    for player in map(read_player, lines):
        if player.start_number in players or not player.start_number:
            raise player.line.refusal(f"start number {player.start_number} is 0, or is used twice.")
        if max(player.rounds, default=0) > MAX_ROUNDS:
            raise player.line.refusal(f"it has over {MAX_ROUNDS} rounds.")
        players[player.start_number] = player
    return dict(sorted(players.items()))


def _rounds(players: dict[int, PlayerLine]) -> tuple[tuple[Round, ...], int]:
    """With the next free id. Columns after the last one with a game in it only announce byes."""
    with_games = [n for player in players.values() for n, outing in player.rounds.items() if outing.opponent]
    rounds, next_id = [], max(players) + 1
    for number in range(1, max(with_games, default=0) + 1):
        boards = [board for player in players.values() if (board := _board(player, number, players))]
        boards.sort(key=lambda board: (board.black is None, min(board.players)))
        seated = [
            replace(board, id=next_id + index, table=index + 1 if board.black else None)
            for index, board in enumerate(boards)
        ]
        rounds.append(Round(tuple(seated)))
        next_id += len(boards)
    return tuple(rounds), next_id


def _begun(rounds: tuple[Round, ...], notes: list[str]) -> tuple[Round, ...]:
    """A round robin's file may list its whole schedule, and here one round is played at a time."""
    with_results = [n for n, one in enumerate(rounds, start=1) if any(board.result for board in one.boards)]
    latest = max(with_results, default=0)
    if len(rounds) <= latest + 1:
        return rounds
    notes.append(f"Rounds from {latest + 1} on have no results, and will be paired here one at a time.")
    return rounds[:latest]


def _board(player: PlayerLine, number: int, players: dict[int, PlayerLine]) -> Board | None:
    """Each game is on both of its players' lines, and is taken from White's."""
    own = player.rounds.get(number, Outing("Z"))
    if own.opponent is None:
        return Board(0, player.start_number) if own.mark == PAIRING_BYE else None
    rival = players.get(own.opponent)
    if rival is None or rival is player:
        raise player.line.refusal(f"in round {number}, {player.name} has no opponent number {own.opponent}.")
    theirs = rival.rounds.get(number, Outing("Z"))
    disagreement = f"{player.name} and {rival.name} (line {rival.line.number}) disagree in round {number} on"
    if theirs.opponent != player.start_number:
        raise player.line.refusal(f"{disagreement} who played whom.")
    if own.mark + theirs.mark not in _RESULTS:
        raise player.line.refusal(f"{disagreement} the result.")
    # A forfeit is often written without colours.
    is_colorless = own.color is theirs.color is None
    if own.color == theirs.color and not (is_colorless and own.mark in "+-"):
        raise player.line.refusal(f"{disagreement} who had White.")
    is_white = player.start_number < own.opponent if is_colorless else own.color == "w" or theirs.color == "b"
    if not is_white:
        return None
    return Board(
        0, player.start_number, own.opponent, _RESULTS[own.mark + theirs.mark], is_unrated=own.is_unrated
    )


def _absences(found: Records, players: dict[int, PlayerLine], paired: int) -> dict[int, dict[int, Absence]]:
    absences = {
        start: {n: _ABSENCES[outing.mark] for n, outing in player.rounds.items() if outing.mark in _ABSENCES}
        for start, player in players.items()
    }
    for start, player in players.items():
        # Some programs let a director give out the pairing's bye before the round is paired.
        given = [n for n, outing in player.rounds.items() if n > paired and outing.mark == PAIRING_BYE]
        absences[start] |= dict.fromkeys(given, "full")
    for line in found.get("240", ()):
        byes = re.fullmatch(r"([FHZ]?) ?(\d{1,3})((?: \d{1,4})*)", line.value.upper(), re.ASCII)
        if not byes or not {*map(int, byes[3].split())} <= players.keys():
            raise line.refusal("a list of byes needs F, H or Z, a round, and start numbers from this file.")
        for start in map(int, byes[3].split()):
            absences[start][int(byes[2])] = _ABSENCES[byes[1] or "Z"]
    return absences


def _declared_rounds(found: Records) -> int:
    declared = re.match(r"[0-9]{1,4}", _value(found, "142", "XXR"))
    return int(declared[0]) if declared else len(_value(found, "132").split())


def _planned_rounds(found: Records, players: dict[int, PlayerLine], paired: int, notes: list[str]) -> int:
    planned = _declared_rounds(found)
    if not planned:
        planned = max(paired + 1, *(max(player.rounds, default=0) for player in players.values()))
        notes.append(
            f"The file does not say how many rounds there are. {planned} were set: check the settings."
        )
    return min(max(planned, paired), MAX_ROUNDS)


def _format(found: Records, size: int, rounds: tuple[Round, ...], notes: list[str]) -> Format:
    kind = f"{_value(found, '192')} {_value(found, '092')}".upper()
    if re.search("ROBIN|BERGER|RUNDENTURNIER", kind) and size <= MAX_ROUND_ROBIN_ENTRANTS:
        # Few programs say "double", so the number of rounds has to tell.
        declared = _declared_rounds(found)
        is_double = "DOUBLE" in kind or max(len(rounds), declared) > size + size % 2 - 1
        return "double_round_robin" if is_double else "round_robin"
    if re.search("ROBIN|KNOCK|ARENA|DUBOV|BURSTEIN|DOUBLE|BAKU", kind):
        notes.append(
            "The file's pairing system cannot be continued, so it was opened as a plain Dutch Swiss."
        )
    return "swiss"


def _day(found: Records, notes: list[str]) -> date | None:
    written = _value(found, "042")
    with suppress(ValueError):
        if year_first := re.match(r"(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)", written):
            return date(*map(int, year_first.groups()))
        if day_first := re.match(r"(\d\d?)\. ?(\d\d?)\. ?(\d{4})", written):
            return date(*map(int, reversed(day_first.groups())))
        if past_the_twelfth := re.match(r"(1[3-9]|[23]\d)[-/](\d\d?)[-/](\d{4})", written):
            return date(*map(int, reversed(past_the_twelfth.groups())))
        if re.match("[A-Z][a-z]{2} ", written):
            return date(*time.strptime(written, "%b %d, %Y")[:3])  # As Lichess writes it.
    if written:
        notes.append(f'The date "{written[:30]}" is unclear, so today\'s was set: check the settings.')
    return None


def _first_color(found: Records) -> Side | None:
    written = f"{_value(found, '152')} {_value(found, 'XXC')}".lower().split()
    return "b" if {"b", "black1"} & {*written} else "w" if {"w", "white1"} & {*written} else None


def _tie_breaks(found: Records, notes: list[str]) -> tuple[TieBreak, ...] | None:
    named = [
        code for code in re.split("[ ,]+", _value(found, "212", "202").upper()) if code not in ("", "PTS")
    ]
    offered: dict[str, TieBreak] = {code: code for code in get_args(TieBreak)}
    known = tuple(offered[code] for code in named if code in offered)[:6]
    if left_out := [code[:10] for code in named if code not in known]:
        notes.append(f"These tie-breaks were left out: {', '.join(left_out[:10])}.")
    return known or None


def _scoring(found: Records, players: dict[int, PlayerLine], paired: int, notes: list[str]) -> Scoring:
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
    if names := unexplained(scoring):
        notes.append(
            f"The file's points for {', '.join(names[:5])} do not match the results, which were kept."
        )
    return scoring


def _declared_scoring(found: Records) -> Scoring | None:
    values: dict[str, float] = {}
    for code in ("BBW", "BBD", "BBL", "BBU", "XXS", "162"):
        family = "BB" if code.startswith("BB") else code
        for line in found.get(code, ()):
            for letters, value in re.findall(r"([A-Z]+)[ =]*(\d+\.?\d*)", line.text[len(family) :].upper()):
                if name := _SCORING_NAMES[family].get(letters):
                    values[name] = float(value)
    if not values:
        return None
    usual = {"win": 1, "draw": 0.5, "loss": 0, "bye": values.get("win", 1)}
    try:
        return msgspec.convert(usual | values, Scoring)
    except msgspec.ValidationError:
        raise InvalidRequest(
            "The file's scoring cannot be used: points must be halves, from 0 to 5."
        ) from None
