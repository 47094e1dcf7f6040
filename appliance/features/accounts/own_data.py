"""A person's archive of their data: making one, and bringing one into an account.

The archive is a zip of `manifest.json`, a file of JSON lines for each section, and the games again as PGN.
"""

import asyncio
import io
import tempfile
import zipfile
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import IO, Annotated, Any

import msgspec

from appliance import __version__
from appliance.features.accounts.own_account import OwnAccount
from appliance.features.accounts.shapes import Language, Profile
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import InvalidRequest, RateLimited, ResourceLimit, TooLarge
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.slices import ITEMS_AT_ONCE
from appliance.foundation.core.text_files import MAX_UNPACKED_BYTES, spool, unpacking
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Download, Nothing, Reply, Stream, Upload
from appliance.foundation.core.zip_files import is_zip, open_member, open_zip
from appliance.foundation.storage import DiskSpace, Locks
from appliance.foundation.storage.belongings import Arrival, Section, Sections, Unfit
from appliance.foundation.storage.disk_space import DiskLow
from appliance.rules.positions import ImpossiblePosition
from appliance.words import say, untranslated

FORMAT_VERSION = 1
MAX_ARCHIVE_BYTES = 1_000_000_000
MAX_LINE_BYTES = 8_000_000
TRANSFERS = Allowance.hourly("downloads and uploads of your data", 20)

_MANIFEST = "manifest.json"
_NO_ARCHIVE = say('This is not an archive from "Download my data". Import PGN in the library.')
_UNFIT = (Unfit, ImpossiblePosition, msgspec.DecodeError, UnicodeError, RecursionError)
_RETRY_SECONDS = 30
_MOST_FILES = 1000
_MAX_MANIFEST_BYTES = 100_000
_BLOCK_BYTES = 1 << 18
_FIRST_ZIP_DATE, _LAST_ZIP_DATE = (1980, 1, 1, 0, 0, 0), (2107, 12, 31, 23, 59, 58)


class Manifest(msgspec.Struct, tag_field="format", tag="rookhall-account", rename="camel"):
    format_version: int
    made_by: str
    made_at: datetime
    username: Annotated[str, msgspec.Meta(max_length=100)]
    profile: Any = None


class _Preferences(msgspec.Struct):
    """The part of a manifest's profile that comes along."""

    language: Language | None = None


class ArchiveProgress(Reply, tag_field="event", tag="progress"):
    progress: Annotated[float, msgspec.Meta(description="From 0 to 1.")]


class ArchiveTaken(Reply, tag_field="event", tag="done"):
    counts: Annotated[dict[str, int], msgspec.Meta(description="How many things each section held.")]


ArchiveEvent = ArchiveProgress | ArchiveTaken


class _Packed(io.RawIOBase):
    """What ZipFile has written since it was last asked. As it cannot seek, ZipFile streams."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        written, self._written = self._written, bytearray()
        return bytes(written)


@dataclass
class OwnData:
    own: OwnAccount
    limits: Limits
    disk: DiskSpace
    sections: Sections
    locks: Locks
    time: TimeSource
    _arriving: set[str] = field(default_factory=set)

    async def archive(self, caller: Caller) -> AsyncGenerator[bytes, None]:
        self.limits.charge_caller(TRANSFERS, caller)
        user, written = await self.own.user(caller), _Packed()
        made_at = as_datetime(self.time.now())
        files = {f"{section.name}.jsonl": _lines(section, user.id) for section in self.sections}
        for section in self.sections:
            files |= section.other_files(user.id)
        with zipfile.ZipFile(written, "w") as archive:
            manifest = Manifest(FORMAT_VERSION, __version__, made_at, user.name, Profile.of(user))
            archive.writestr(_member(_MANIFEST, made_at), msgspec.json.format(msgspec.json.encode(manifest)))
            for name, pieces in files.items():
                with archive.open(_member(name, made_at), "w", force_zip64=True) as file:
                    async for piece in pieces:
                        await asyncio.to_thread(file.write, piece)
                        if packed := written.take():
                            yield packed
        yield written.take()

    async def take(self, caller: Caller, upload: Upload) -> AsyncGenerator[ArchiveEvent, None]:
        user_id = caller.user.user_id
        self.limits.charge_caller(TRANSFERS, caller)
        if user_id in self._arriving:
            raise RateLimited("archives at once", _RETRY_SECONDS)
        self._arriving.add(user_id)
        try:
            with tempfile.TemporaryFile() as file:
                await spool(upload, file, self.disk.require_for_bulk)
                archive, manifest = await asyncio.to_thread(_opened, file)
                await _check_for_damage(archive)
                await self._take_language(user_id, manifest)
                async with self.locks.of("archive", user_id):  # The jobs that it leaves wait for its end.
                    async for event in self._take_sections(archive, Arrival(user_id, manifest.username)):
                        yield event
        finally:
            self._arriving.discard(user_id)

    async def _take_language(self, user_id: str, manifest: Manifest) -> None:
        """A choice that was made here stands."""
        try:
            language = msgspec.convert(manifest.profile, _Preferences).language
        except msgspec.ValidationError:
            return
        async with self.own.directory.changing(user_id) as user:
            if language and not user.language:
                await self.own.directory.commit([], [replace(user, language=language).save()])

    async def _take_sections(self, archive: zipfile.ZipFile, arrival: Arrival) -> AsyncIterator[ArchiveEvent]:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        present = [section for section in self.sections if section.shape and f"{section.name}.jsonl" in sizes]
        total, before = 1 + sum(sizes[f"{section.name}.jsonl"] for section in present), 0
        counts = dict.fromkeys((section.name for section in present), 0)
        yield ArchiveProgress(0)
        for section in present:
            with open_member(archive, archive.getinfo(f"{section.name}.jsonl")) as lines:
                try:
                    while items := await asyncio.to_thread(_next_items, lines, section):
                        await self.disk.require_for_bulk()
                        await section.take(arrival, items)
                        counts[section.name] += len(items)
                        yield ArchiveProgress(round((before + lines.tell()) / total, 3))
                except _UNFIT as error:
                    raise _unfit(section, counts[section.name], error) from None
                except DiskLow as low:
                    raise ResourceLimit(
                        say(
                            "{reason} Part of the archive has been kept. Repeat it for the rest.",
                            reason=low.message,
                        )
                    ) from None
                before += lines.tell()
        for section in present:
            await section.finish(arrival)
        yield ArchiveTaken(counts)


def _unfit(section: Section[Any], lines_taken: int, error: Exception) -> InvalidRequest:
    """Only an edited archive has such faults, and most are told in the decoder's own English."""
    reason = untranslated(str(error))
    if isinstance(error, ImpossiblePosition):
        reason = say("a position is impossible: {reason}", reason=error.message)
    return InvalidRequest(
        say(
            "{file} cannot be taken, after line {line}: {reason}. What came before it has been kept.",
            file=f"{section.name}.jsonl",
            line=lines_taken,
            reason=reason,
        )
    )


def _member(name: str, made_at: datetime) -> zipfile.ZipInfo:
    # A machine with no clock starts in 1970, which zip cannot write.
    member = zipfile.ZipInfo(name, min(max(made_at.timetuple()[:6], _FIRST_ZIP_DATE), _LAST_ZIP_DATE))
    member.compress_type = zipfile.ZIP_DEFLATED
    return member


async def _lines(section: Section[Any], user_id: str) -> AsyncIterator[bytes]:
    async for items in section.items(user_id):
        yield msgspec.json.Encoder().encode_lines(items)


@unpacking()
def _opened(file: IO[bytes]) -> tuple[zipfile.ZipFile, Manifest]:
    file.seek(0)
    if not is_zip(file.read(4)):
        raise InvalidRequest(_NO_ARCHIVE)
    archive = open_zip(file, _MOST_FILES)
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise TooLarge(
            say(
                "Unpacked, the archive is over the limit of {size, number} GB.",
                size=MAX_UNPACKED_BYTES // 10**9,
            )
        )
    try:
        with open_member(archive, archive.getinfo(_MANIFEST)) as text:
            manifest = msgspec.json.decode(text.read(_MAX_MANIFEST_BYTES), type=Manifest)
    except (KeyError, msgspec.DecodeError, UnicodeError, RecursionError):
        raise InvalidRequest(_NO_ARCHIVE) from None
    if manifest.format_version > FORMAT_VERSION:
        raise InvalidRequest(
            say(
                "The archive is from Rookhall {version}. This server needs an upgrade.",
                version=manifest.made_by,
            )
        )
    return archive, manifest


async def _check_for_damage(archive: zipfile.ZipFile) -> None:
    """A block at a time, so that a large archive does not keep a thread from others."""
    for member in archive.infolist():
        with unpacking(), open_member(archive, member) as file:
            while await asyncio.to_thread(file.read, _BLOCK_BYTES):
                pass


def _next_items(lines: IO[bytes], section: Section[Any]) -> list[Any]:
    items: list[Any] = []
    size = 0
    while len(items) < ITEMS_AT_ONCE and size < MAX_LINE_BYTES and (line := lines.readline(MAX_LINE_BYTES)):
        if b"\\u0000" in line.replace(b"\\\\", b""):
            raise Unfit("it holds a NUL character")
        size += len(line)
        # Not strictly, as SQLite writes booleans as numbers.
        items.append(msgspec.json.decode(line, type=section.shape, strict=False))
    return items


operations = Operations[OwnData]()


@operations.add("auth.downloadData", "GET /auth/me/data", Access.ACCOUNT, Tokens.NONE)
async def download(data: OwnData, caller: Caller, request: Nothing) -> Download:
    """All that is the caller's, as a zip archive that another Rookhall can take."""
    return Download(f"rookhall-{caller.user.name}.zip", "application/zip", data.archive(caller))


@operations.add(
    "auth.uploadData", "POST /auth/me/data", Access.ACCOUNT, Tokens.NONE, max_body_bytes=MAX_ARCHIVE_BYTES
)
async def upload_data(
    data: OwnData, caller: Caller, request: Nothing, upload: Upload
) -> Stream[ArchiveEvent]:
    """Add an archive's games, collections, cards and repertoire to the caller's. Repeating it is safe."""
    return await Stream.begun(data.take(caller, upload))
