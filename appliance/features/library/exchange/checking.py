"""Checks a whole collection file before anything is taken from it. It may run in another process."""

import io
import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from typing import IO

import msgspec
from msgspec.structs import replace

from appliance.features.library.collections.service import MOST_GAMES_BY_HAND, MOST_POSITIONS
from appliance.features.library.exchange import file_format, keys
from appliance.features.library.exchange.file_format import (
    MAX_FILE_BYTES,
    MAX_LINE_BYTES,
    SUFFIX,
    Game,
    Header,
    Position,
    Signature,
)
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.foundation.core.text_files import TextFile, survey, zipped_names
from appliance.rules.positions import ImpossiblePosition, read_position
from appliance.words import Message, say

_CUT_OFF = say("The file is cut off: it ends before its signature. Ask its sender for another copy.")
_ALTERED = say(
    "The file was altered after it was signed, so it cannot be imported. Ask its sender for another copy."
)
_NO_COLLECTION = say(
    "This is not a collection file. Those are made by Send to another club, and end in {suffix}.",
    suffix=SUFFIX,
)
_IS_PGN = say("This is PGN, not a collection file. Import it in the library, under Import.")
_IS_ARCHIVE = say(
    "This is an account's archive, not a collection file. "
    "Tap your name, then Bring data from another Rookhall."
)

_PGN_SIGN = re.compile(r'\[\w+\s+"|^\s*1\.\s*[a-hN]', re.MULTILINE)
_UNREADABLE = (msgspec.DecodeError, RecursionError)
_ENTRY = msgspec.json.Decoder(Game | Position | Signature)
# With room for a blank line after each, as a line end that was converted twice leaves.
_MOST_LINES = 3 * (MOST_GAMES_BY_HAND + MOST_POSITIONS)


@dataclass
class Checked:
    """All that a file holds but its games' text."""

    header: Header
    game_lines: list[int] = field(default_factory=list)
    positions: list[Position] = field(default_factory=list)


def find_text(file: IO[bytes]) -> Generator[None, None, TextFile]:
    """Someone may have packed it on the way."""
    names = zipped_names(file)
    if names and not any(name.endswith(SUFFIX) for name in names):
        if "manifest.json" in names and "games.jsonl" in names:
            raise InvalidRequest(_IS_ARCHIVE)
        raise InvalidRequest(_IS_PGN if any(name.endswith(".pgn") for name in names) else _NO_COLLECTION)
    steps = survey(file, SUFFIX, most_bytes=MAX_FILE_BYTES)
    while (contents := next(steps)) is None:
        yield
    if len(contents.files) > 1:
        raise InvalidRequest(say("The zip archive holds several collections. Unpack it, and import each."))
    return contents.files[0]


def lines_of(text: TextFile) -> Iterator[tuple[int, str]]:
    """Numbered, and as they were signed: what a mail program or an editor does to line ends is undone."""
    number, begun, length = 1, list[str](), 0
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for piece in text.pieces():
        *ends, rest = line_ends.decode(piece).split("\n")
        for end in ends:
            if line := _bare("".join([*begun, end])):
                yield number, line
            number, begun, length = number + 1, [], 0
        begun.append(rest)
        length += len(rest)
        if length > MAX_LINE_BYTES:
            raise TooLarge(
                say(
                    "Line {line} is over the limit of {megabytes} MB.",
                    line=number,
                    megabytes=MAX_LINE_BYTES // 10**6,
                )
            )
        if number > _MOST_LINES:
            raise _too_many()
    if line := _bare("".join(begun)):
        yield number, line


def _bare(line: str) -> str:
    return line.strip("\ufeff \t")


def check(text: TextFile) -> Generator[None, None, Checked]:
    """In short steps. What a line holds is judged last, as a change to the file explains any fault in it."""
    start = next(text.pieces(), "")
    if not file_format.begins_a_collection(start):
        raise InvalidRequest(_IS_PGN if _PGN_SIGN.search(start) else _NO_COLLECTION)
    lines, digest = lines_of(text), file_format.Digest()
    number, line = next(lines)
    checked, fault = Checked(_header_in(line, lines)), None
    digest.add(f"{line}\n".encode())
    for number, line in lines:
        try:
            entry = _ENTRY.decode(line)
        except _UNREADABLE:
            raise _unreadable(number, lines) from None
        if isinstance(entry, Signature):
            is_signed = keys.is_signed(checked.header.public_key, digest.message(), entry.signature)
            if not is_signed or next(lines, None):
                raise InvalidRequest(_ALTERED)
            if fault:
                raise InvalidRequest(fault)
            return checked
        digest.add(f"{line}\n".encode())
        fault = fault or _note(checked, number, entry)
        yield
    raise InvalidRequest(_CUT_OFF)


def _header_in(line: str, rest: Iterator[object]) -> Header:
    try:
        version = msgspec.json.decode(line, type=file_format.Version).format_version
        if version > file_format.FORMAT_VERSION:
            raise InvalidRequest(
                say(
                    "The file is in a newer format ({version}). Ask your club's admin to upgrade Rookhall.",
                    version=version,
                )
            )
        header = msgspec.json.decode(line, type=Header)
    except _UNREADABLE:
        raise _unreadable(1, rest) from None
    # A stranger chose these. Nothing unseen in a club's name may make it pass for another.
    club = "".join(filter(str.isprintable, " ".join(header.club.split())))
    name = " ".join(header.name.replace("\0", " ").split())
    return replace(header, club=club.strip(), name=name or "Collection")


def _unreadable(number: int, rest: Iterator[object]) -> InvalidRequest:
    if next(rest, None) is None:
        return InvalidRequest(
            say("The file is cut off, or damaged at its end. Ask its sender for another copy.")
        )
    return InvalidRequest(
        say(
            "The file is damaged or was edited: line {line} cannot be read. Ask its sender for another copy.",
            line=number,
        )
    )


def _note(checked: Checked, number: int, entry: Game | Position) -> Message | None:
    """Returns what is wrong with the entry, if anything."""
    if len(checked.game_lines) >= MOST_GAMES_BY_HAND and isinstance(entry, Game):
        raise _too_many()
    if "\0" in (entry.pgn if isinstance(entry, Game) else entry.note):
        return say(
            "The file is signed, but cannot be imported: line {line} holds a NUL character.", line=number
        )
    if isinstance(entry, Game):
        checked.game_lines.append(number)
        return None
    if len(checked.positions) >= MOST_POSITIONS:
        raise _too_many()
    if (entry.game or 0) > len(checked.game_lines):
        return say(
            "The file is signed, but cannot be imported: "
            "line {line} names a game that does not come before it.",
            line=number,
        )
    try:
        fen = read_position(entry.fen, chess960=entry.chess960).fen()
    except ImpossiblePosition as reason:
        return say(
            "The file is signed, but cannot be imported: "
            "the position in line {line} is impossible: {reason}.",
            line=number,
            reason=reason.message,
        )
    checked.positions.append(replace(entry, fen=fen))
    return None


def _too_many() -> TooLarge:
    return TooLarge(
        say(
            "A collection file takes {games, number} games and {positions, number} positions.",
            games=MOST_GAMES_BY_HAND,
            positions=MOST_POSITIONS,
        )
    )
