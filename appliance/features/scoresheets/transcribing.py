"""From a game to what a sheet says, and back."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

import chess
import chess.pgn
import msgspec

from appliance.features.scoresheets.shapes import GameNotes, SheetTags
from appliance.features.scoresheets.sheet import Sheet, play_out
from appliance.foundation.core.errors import InvalidField, InvalidMove
from appliance.rules.endings import PGN_RESULTS, UNFINISHED
from appliance.rules.pgn import PgnGame, Ply, line_of
from appliance.rules.pgn.tags import ROSTER
from appliance.words import say

NO_NOTES = GameNotes(comments=0, variations=0, marks=0, clock_times=0)

_TAG_NAMES = {
    "white": "White",
    "black": "Black",
    "white_elo": "WhiteElo",
    "black_elo": "BlackElo",
    "event": "Event",
    "site": "Site",
    "round": "Round",
    "date": "Date",
    "result": "Result",
}
_DATE = re.compile(r"(\d{4})(?:[./-](\d\d?|\?\?)(?:[./-](\d\d?|\?\?))?)?", re.ASCII)
_RATING = re.compile(r"\d{1,4}", re.ASCII)
_OPENING_TAGS = ("ECO", "Opening", "Variation")
_OPENING_PLIES = 30
_UNTERMINATED = "unterminated"


def tags_of(headers: Mapping[str, str]) -> SheetTags:
    known = {
        field: headers[name]
        for field, name in _TAG_NAMES.items()
        if name in headers and headers[name] != ROSTER.get(name)
    }
    return SheetTags(**known)  # type: ignore[arg-type]


def empty_game(start: chess.Board) -> PgnGame:
    game = PgnGame(dict(ROSTER))
    if start.chess960:
        game.tags["Variant"] = "Chess960"
    if start.chess960 or start.fen() != chess.STARTING_FEN:
        game.tags |= {"SetUp": "1", "FEN": start.fen()}
    return game


def transcribe(sheet: Sheet, game: PgnGame) -> GameNotes:
    """Make the game say what the sheet says. It keeps its notes up to the first move that differs.

    Returns the notes that it lost.
    """
    board = sheet.start()
    if misfit := play_out(board, sheet.writing.moves):
        raise InvalidMove(say("{cause} Correct it, or a move before it.", cause=misfit.cause))
    result = sheet.writing.tags.result
    if not board.move_stack and result == UNFINISHED:
        raise InvalidField(
            "moves", say("The moves are missing: enter some, or give the result of a forfeit.")
        )
    _write_tags(game.tags, msgspec.structs.replace(sheet.writing.tags, result=_result(board, result)))
    _mark_if_unfinished(game)
    return _write_moves(game, line_of(sheet.start(), board.move_stack))


def _mark_if_unfinished(game: PgnGame) -> None:
    """With no result, only this tag tells a game from a study, whose main line may be lengthened."""
    if game.result == UNFINISHED:
        game.tags.setdefault("Termination", _UNTERMINATED)
    elif game.tags.get("Termination") == _UNTERMINATED:
        del game.tags["Termination"]


def _result(board: chess.Board, written: str) -> str:
    if board.is_checkmate():
        forced, side = PGN_RESULTS[not board.turn], chess.COLOR_NAMES[board.turn]
        reason = say(
            "The result cannot be {result}, because {side, side} is checkmated.", result=written, side=side
        )
    elif board.is_stalemate():
        forced = PGN_RESULTS[None]
        reason = say("The result cannot be {result}, because the game ends in stalemate.", result=written)
    else:
        return written
    if written not in (UNFINISHED, forced):
        raise InvalidField("result", reason)
    return forced


def _write_tags(headers: dict[str, str], tags: SheetTags) -> None:
    """A tag that was not edited stays as its file had it, however odd."""
    before = tags_of(headers)
    for field, name in _TAG_NAMES.items():
        if getattr(tags, field) == getattr(before, field):
            continue
        text = " ".join(getattr(tags, field).split())
        if text:
            headers[name] = _checked(field, text)
        elif name in ROSTER:
            headers[name] = ROSTER[name]
        else:
            headers.pop(name, None)


def _checked(field: str, text: str) -> str:
    if field == "date":
        return _pgn_date(text)
    if field.endswith("_elo") and not _RATING.fullmatch(text):
        raise InvalidField("rating", say("A rating must be a number such as 1650, not “{text}”.", text=text))
    return text


def _pgn_date(text: str) -> str:
    refusal = InvalidField(
        "date", say("The date must be a year, month and day, such as 2026.03.14, not “{text}”.", text=text)
    )
    parts = _DATE.fullmatch(text)
    if not parts:
        raise refusal
    year, month, day = (part.zfill(2) for part in parts.groups(default="??"))
    try:
        date(*(1 if part == "??" else int(part) for part in (year, month, day)))
    except ValueError:
        raise refusal from None
    return f"{year}.{month}.{day}"


def _write_moves(game: PgnGame, line: list[Ply]) -> GameNotes:
    if [ply.move for ply in line] == [ply.move for ply in game.played]:
        return notes_on([])
    before = game.moves
    shared = 0
    while shared < min(len(before), len(line)) and before[shared].move == line[shared].move:
        shared += 1
    is_other_opening = shared < min(_OPENING_PLIES, len(before))
    for outdated in ("PlyCount", *(_OPENING_TAGS if is_other_opening else ())):
        game.tags.pop(outdated, None)
    game.moves = before[:shared] + line[shared:]
    return notes_on(before[shared:])


def notes_on(line: Iterable[Ply]) -> GameNotes:
    notes = msgspec.structs.replace(NO_NOTES)
    for ply in line:
        # A sheet does not show the line that a null move begins.
        notes.variations += len(ply.variations) + (not ply.move)
        notes.marks += len(ply.nags)
        for text in ply.comments:
            comment = chess.pgn.Comment.from_pgn(text)
            notes.comments += bool(comment.text)
            notes.marks += len(comment.arrows) + (comment.eval is not None)
            notes.clock_times += comment.clock is not None or comment.emt is not None
    return notes
