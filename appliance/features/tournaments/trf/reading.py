"""Makes a tournament that can be continued from a TRF file. For a worker process."""

import re
import time
from contextlib import suppress
from datetime import date
from typing import NamedTuple, get_args

from msgspec.structs import replace

from appliance.features.tournaments.formats.points import ABSENCE_MARKS, MARKS, PAIRING_BYE, Outing
from appliance.features.tournaments.report import days
from appliance.features.tournaments.state import (
    MAX_ENTRANTS,
    MAX_ROUND_ROBIN_ENTRANTS,
    MAX_ROUNDS,
    ROUND_ROBINS,
    Absence,
    Board,
    Entrant,
    Format,
    Round,
    TieBreak,
    Tournament,
    TournamentSettings,
)
from appliance.features.tournaments.teams import league_reading
from appliance.features.tournaments.trf import brackets, remarks
from appliance.features.tournaments.trf.lines import (
    PlayerRecord,
    Records,
    comments,
    national_ids,
    read_player,
    records,
)
from appliance.features.tournaments.trf.pairing_reading import with_pairing_records
from appliance.features.tournaments.trf.scoring import read_scoring
from appliance.features.tournaments.trf.writing import ORIGIN_COMMENT, PLAY_OFF_COMMENT
from appliance.features.tournaments.weeks.postponing import with_gaps_postponed
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.foundation.core.text_files import decode
from appliance.rules.sides import Side
from appliance.words import Message, say

_KEPT_HEADERS = ("022", "032", "052", "102", "112", "122", "132", "222")
_RESULTS = {marks: result for result, marks in MARKS.items()}
_ABSENCES = {mark: absence for absence, mark in ABSENCE_MARKS.items()}
_NOT_FOLLOWED = {
    ("013", "310"): remarks.TEAMS(),
    ("299",): remarks.ADJUSTED_SCORES(),
}


class Imported(NamedTuple):
    state: Tournament
    """Without an id or a director."""
    notes: list[Message]


def read_trf(raw: bytes) -> Imported:
    found = records(decode(raw)[0].replace("\x00", ""))
    players = _players(found)
    notes = [note for codes, note in _NOT_FOLLOWED.items() if found.keys() & codes]
    if list(players) != list(range(1, len(players) + 1)):
        notes.append(remarks.RENUMBERED())
    if (declared := _value(found, "062").partition(" ")[0].lstrip("0")) not in ("", str(len(players))):
        notes.append(remarks.MISCOUNTED(written=declared[:10], count=len(players)))
    listed, next_id = _rounds(players)
    planned = _planned_rounds(found, players, len(listed), notes)
    rounds = _begun(listed, notes)
    withdrawn = {
        int(number) for line in found.get("XXZ", ()) for number in re.findall(r"\d{1,4}", line.value)
    }
    absences = _absences(found, players, len(listed), notes)
    for number in withdrawn & absences.keys():
        # These only repeat the withdrawal, and would outlast a return.
        absences[number] = {
            n: kind for n, kind in absences[number].items() if n <= len(rounds) or kind != "zero"
        }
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
        scoring=read_scoring(found, players, len(rounds), notes),
        is_public=False,
        is_open_to_join=False,
    )
    headers = [line for code in _KEPT_HEADERS for line in found.get(code, ())[:10] if line.value]
    state = Tournament("", settings, (), 0, entrants=entrants, rounds=rounds, next_id=next_id)
    kept = tuple(line.text for line in headers if line.text.isprintable())
    origin_id = _comment(found, ORIGIN_COMMENT)[:36] or None
    state = replace(state, first_color=_first_color(found), trf_headers=kept, origin_id=origin_id)
    for line in found.get("132", ())[:1]:
        state = replace(state, round_days=days.read(line.text, settings.day, planned))
    league = league_reading.read_league(state, found, players, listed, _kind(found))
    if isinstance(league, league_reading.Found):
        notes = [*filter(league_reading.still_holds, notes), *league.notes]
        state = with_pairing_records(league.state, found, notes, is_between_teams=True)
        return Imported(with_gaps_postponed(state), notes)
    if league:
        state = replace(state, settings=replace(state.settings, format="swiss"))
        notes.insert(0, league)
    elif state.format in ROUND_ROBINS:
        state = _as_round_robin(state, found, listed, notes)
    elif re.search("KNOCK", _kind(found)):
        state = _as_knockout(state, found, players, notes)
    state = with_pairing_records(state, found, notes, is_between_teams=_is_between_teams(found))
    has_results = any(board.result for board in state.boards())
    if has_results and state.format != "knockout" and settings.tie_breaks is None:
        notes.append(remarks.NO_TIE_BREAKS())
    return Imported(with_gaps_postponed(state), notes)


def _as_round_robin(
    state: Tournament, found: Records, listed: tuple[Round, ...], notes: list[Message]
) -> Tournament:
    if state.settings.scoring.bye and any(board.black is None for board in state.boards()):
        notes.append(remarks.POINTS_FOR_A_REST())
    schedule = tuple(
        tuple((board.white, board.black) for board in one.boards if board.black) for one in listed
    )
    is_plain_berger = _value(found, "192").upper().startswith("BERGER")
    return replace(state, imported_schedule=schedule, is_plain_berger=is_plain_berger)


def _as_knockout(
    state: Tournament, found: Records, players: dict[int, PlayerRecord], notes: list[Message]
) -> Tournament:
    ranks = {number: player.rank for number, player in players.items()}
    declared = _comment(found, PLAY_OFF_COMMENT)
    rebuilt = brackets.rebuild(state, declared, ranks)
    if rebuilt is None:
        notes.append(remarks.NO_BRACKET())
    elif declared != str(games := rebuilt.settings.play_off_games):
        notes.append(remarks.PLAY_OFF_GAMES_CHOSEN(count=games))
    return rebuilt or state


def _comment(found: Records, opening: str) -> str:
    return next(comments(found, opening), "")


def _kind(found: Records) -> str:
    return f"{_value(found, '192')} {_value(found, '092')}".upper()


def _value(found: Records, *codes: str) -> str:
    return next((line.value for code in codes for line in found.get(code, ()) if line.value), "")


def _players(found: Records) -> dict[int, PlayerRecord]:
    lines = found.get("001", [])
    if not lines:
        raise InvalidRequest(say("This file has no players: no line starts with 001. Is it a TRF file?"))
    if len(lines) > MAX_ENTRANTS:
        raise TooLarge(
            say(
                "The file has {count, number} players, and a tournament takes at most {most, number}.",
                count=len(lines),
                most=MAX_ENTRANTS,
            )
        )
    players: dict[int, PlayerRecord] = {}
    for player in map(read_player, lines):
        if player.start_number in players or not player.start_number:
            raise InvalidRequest(
                say(
                    "Line {line} of the file: start number {number} is 0, or is used twice.",
                    line=player.line.number,
                    number=player.start_number,
                )
            )
        if max(player.rounds, default=0) > MAX_ROUNDS:
            raise InvalidRequest(
                say(
                    "Line {line} of the file: it has over {count, number} rounds.",
                    line=player.line.number,
                    count=MAX_ROUNDS,
                )
            )
        players[player.start_number] = player
    for number, national_id in national_ids(found).items():
        if known := players.get(number):
            players[number] = known._replace(details=replace(known.details, national_id=national_id))
    return dict(sorted(players.items()))


def _rounds(players: dict[int, PlayerRecord]) -> tuple[tuple[Round, ...], int]:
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


def _begun(rounds: tuple[Round, ...], notes: list[Message]) -> tuple[Round, ...]:
    """A round robin's file may list its whole schedule, and here one round is played at a time."""
    with_results = [n for n, one in enumerate(rounds, start=1) if any(board.result for board in one.boards)]
    latest = max(with_results, default=0)
    if len(rounds) <= latest + 1:
        return rounds
    notes.append(remarks.ROUNDS_TO_COME(number=latest + 1))
    return rounds[:latest]


def _board(player: PlayerRecord, number: int, players: dict[int, PlayerRecord]) -> Board | None:
    """Each game is on both of its players' lines, and is taken from White's."""
    own = player.rounds.get(number, Outing("Z"))
    if own.opponent is None:
        return Board(0, player.start_number) if own.mark == PAIRING_BYE else None
    rival = players.get(own.opponent)
    if rival is None or rival is player:
        raise InvalidRequest(
            say(
                "Line {line} of the file: in round {round}, {name} has no opponent number {opponent}.",
                line=player.line.number,
                round=number,
                name=player.name,
                opponent=own.opponent,
            )
        )
    theirs = rival.rounds.get(number, Outing("Z"))
    if theirs.opponent != player.start_number:
        raise _disagreement(player, rival, number, "opponent")
    if own.mark + theirs.mark not in _RESULTS:
        raise _disagreement(player, rival, number, "result")
    # A forfeit is often written without colours.
    is_colorless = own.color is theirs.color is None
    if own.color == theirs.color and not (is_colorless and own.mark in "+-"):
        raise _disagreement(player, rival, number, "colour")
    is_white = player.start_number < own.opponent if is_colorless else own.color == "w" or theirs.color == "b"
    if not is_white:
        return None
    return Board(
        0, player.start_number, own.opponent, _RESULTS[own.mark + theirs.mark], is_unrated=own.is_unrated
    )


def _disagreement(player: PlayerRecord, rival: PlayerRecord, round_number: int, about: str) -> InvalidRequest:
    message = say(
        "Line {line} of the file: {about, select, "
        "opponent {{name} and {rival} (line {rivalLine}) disagree in round {round} on who played whom.} "
        "result {{name} and {rival} (line {rivalLine}) disagree in round {round} on the result.} "
        "other {{name} and {rival} (line {rivalLine}) disagree in round {round} on who had White.}}",
        about=about,
        line=player.line.number,
        name=player.name,
        rival=rival.name,
        rivalLine=rival.line.number,
        round=round_number,
    )
    return InvalidRequest(message)


def _absences(
    found: Records, players: dict[int, PlayerRecord], paired: int, notes: list[Message]
) -> dict[int, dict[int, Absence]]:
    absences = {
        start: {n: _ABSENCES[outing.mark] for n, outing in player.rounds.items() if outing.mark in _ABSENCES}
        for start, player in players.items()
    }
    for start, player in players.items():
        # Some programs let a director give out the pairing's bye before the round is paired.
        given = [n for n, outing in player.rounds.items() if n > paired and outing.mark == PAIRING_BYE]
        absences[start] |= dict.fromkeys(given, "full")
    if "240" in found and _is_between_teams(found):
        notes.append(remarks.TEAM_BYES())
        return absences
    for line in found.get("240", ()):
        byes = re.fullmatch(r"([FHZ]?) ?(\d{1,3})((?: \d{1,4})*)", line.value.upper(), re.ASCII)
        if not byes or not {*map(int, byes[3].split())} <= players.keys():
            raise InvalidRequest(
                say(
                    "Line {line} of the file: a list of byes needs F, H or Z, a round, "
                    "and start numbers from this file.",
                    line=line.number,
                )
            )
        for start in map(int, byes[3].split()):
            absences[start][int(byes[2])] = _ABSENCES[byes[1] or "Z"]
    return absences


def _is_between_teams(found: Records) -> bool:
    """An individual tournament may list teams too, for a prize."""
    if code := _value(found, "192"):
        return "TEAM" in code.upper()
    return "TEAM" in _kind(found) or (
        bool(found.keys() & {"013", "310"}) and "INDIVIDUAL" not in _kind(found)
    )


def _declared_rounds(found: Records) -> int:
    declared = re.match(r"[0-9]{1,4}", _value(found, "142", "XXR"))
    return int(declared[0]) if declared else len(_value(found, "132").split())


def _planned_rounds(
    found: Records, players: dict[int, PlayerRecord], paired: int, notes: list[Message]
) -> int:
    planned = _declared_rounds(found)
    if not planned:
        planned = max(paired + 1, *(max(player.rounds, default=0) for player in players.values()))
        notes.append(remarks.ROUNDS_CHOSEN(count=planned))
    return min(max(planned, paired), MAX_ROUNDS)


def _format(found: Records, size: int, rounds: tuple[Round, ...], notes: list[Message]) -> Format:
    kind = _kind(found)
    if re.search("ROBIN|BERGER|RUNDENTURNIER", kind) and size <= MAX_ROUND_ROBIN_ENTRANTS:
        # Few programs say "double", so the number of rounds has to tell.
        declared = _declared_rounds(found)
        is_double = re.search("DOUBLE|_G2", kind) or max(len(rounds), declared) > size + size % 2 - 1
        return "double_round_robin" if is_double else "round_robin"
    if re.search("ROBIN|ARENA|KEIZER|DUBOV|BURSTEIN|DOUBLE", kind):
        notes.append(remarks.OTHER_SYSTEM())
    return "swiss"


def _day(found: Records, notes: list[Message]) -> date | None:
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
        notes.append(remarks.UNCLEAR_DATE(written=written[:30]))
    return None


def _first_color(found: Records) -> Side | None:
    written = f"{_value(found, '152')} {_value(found, 'XXC')}".lower().split()
    return "b" if {"b", "black1"} & {*written} else "w" if {"w", "white1"} & {*written} else None


def _tie_breaks(found: Records, notes: list[Message]) -> tuple[TieBreak, ...] | None:
    named = [
        code for code in re.split("[ ,]+", _value(found, "212", "202").upper()) if code not in ("", "PTS")
    ]
    offered: dict[str, TieBreak] = {code: code for code in get_args(TieBreak)}
    known = tuple(offered[code] for code in named if code in offered)[:6]
    if left_out := [code[:10] for code in named if code not in known]:
        notes.append(remarks.OTHER_TIE_BREAKS(codes=left_out[:10]))
    is_by_points_alone = not named and _value(found, "212", "202")
    return known if known or is_by_points_alone else None
