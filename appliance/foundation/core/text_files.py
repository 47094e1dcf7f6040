"""Text files as people bring them: in any usual encoding, and perhaps packed."""

import asyncio
import gzip
import io
import lzma
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Awaitable, Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, Literal, cast, get_args

from appliance.foundation.core.errors import InvalidRequest, ResourceLimit, TooLarge
from appliance.foundation.core.wire import Upload
from appliance.foundation.core.zip_files import is_zip, open_member, open_zip, too_many_files
from appliance.words import Message, Wording, say

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Encoding = Literal[
    "utf_8", "utf_16", "utf_16_le", "utf_16_be",
    "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258",
    "cp874", "cp850", "koi8_r", "gb18030", "big5hkscs", "cp932", "cp949",
]  # fmt: skip
"""What a user can choose, and so all that is ever detected."""

MAX_UNPACKED_BYTES = 2_000_000_000
MAX_FILES_IN_ARCHIVE = 50_000

_BLOCK_BYTES = 1 << 16
_SPOOL_PIECE_BYTES = 1 << 20
_SPOOL_SYNC_BYTES = 1 << 23
_HEAD_BYTES = 100
_BYTES_A_STEP = 1 << 22
_LONG_ASCII = re.compile(rb"([\x00-\x7f]{30})[\x00-\x7f]+([\x00-\x7f]{30})")
_MISREAD = Wording(
    "files.misread",
    "accents are garbled here, and perhaps later: the file is damaged, is in another encoding, "
    "or was joined from files in different ones, which must be read one by one",
)
_DAMAGED = Wording("files.damaged", "The file is damaged or cut off, and cannot be unpacked: {detail}.")
_DAMAGE = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    zstd.ZstdError,
)


def _detected(sample: bytes, refusal: Message) -> Encoding:
    import chardet

    found = chardet.detect(
        sample,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        include_encodings=[*get_args(Encoding), "utf_8_sig"],
        # This byte is a draw's "½". In Windows-1250 it is an accent on no letter, which nobody writes.
        exclude_encodings=["cp1250"] if b"\xbd" in sample else None,
        max_bytes=max(len(sample), 1),
        compat_names=False,
    )["encoding"]
    if found is None:
        raise InvalidRequest(refusal)
    return cast(Encoding, found.removesuffix("-sig").replace("-", "_"))


def decode(raw: bytes, chosen: Encoding | None = None) -> tuple[str, Encoding]:
    """For a small file. A byte that the encoding lacks becomes U+FFFD."""
    encoding = chosen or _detected(raw, say("The file is not text."))
    return raw.decode(encoding, errors="replace").removeprefix("\ufeff"), encoding


@dataclass
class TextFile:
    name: str | None
    """Within a zip archive."""
    size: int
    """In bytes, unpacked."""
    encoding: Encoding
    _open: Callable[[], IO[bytes]]
    _is_misread: bool = False

    def pieces(self) -> Iterator[str]:
        """A byte that the encoding lacks becomes U+FFFD."""
        with unpacking(), self._open() as raw:
            text = io.TextIOWrapper(raw, self.encoding, errors="replace", newline="")
            while piece := text.read(_BLOCK_BYTES):
                yield piece

    def first_sign_of_misreading(self, text: str) -> Message | None:
        """A warning, at most once, if this part of the file has bytes that its encoding lacks."""
        if self._is_misread or "\ufffd" not in text:
            return None
        self._is_misread = True
        return _MISREAD()


@dataclass
class Contents:
    files: list[TextFile]
    passed_over: list[str]
    """The names of an archive's other files."""


@contextmanager
def text_files(
    path: Path, suffix: str, encoding: Encoding | None = None, most_bytes: int | None = None
) -> Iterator[Contents]:
    """A plain, gzip or zstd file's text, or that of a zip archive's files whose names end in `suffix`."""
    with path.open("rb") as file:
        yield next(filter(None, survey(file, suffix, encoding, most_bytes)))


def survey(
    file: IO[bytes], suffix: str, encoding: Encoding | None = None, most_bytes: int | None = None
) -> Iterator[Contents | None]:
    """`text_files` in short steps, each of which gives None but the last.

    It is all read once first, since damage or the first accent may come late.
    """
    most_bytes = most_bytes or MAX_UNPACKED_BYTES
    start = file.read(4)
    if not is_zip(start):
        only = yield from _survey(None, partial(_opener_for(start), file.name, "rb"), encoding, most_bytes)
        yield Contents([only], [])
        return
    with unpacking():
        archive = open_zip(file, MAX_FILES_IN_ARCHIVE)
    members = [member for member in archive.infolist() if not _is_clutter(member)]
    wanted = [member for member in members if member.filename.lower().endswith(suffix)]
    if len(members) > MAX_FILES_IN_ARCHIVE:
        raise too_many_files(MAX_FILES_IN_ARCHIVE)
    if not wanted:
        raise InvalidRequest(say("The zip archive holds no {suffix} file.", suffix=suffix))
    _check_size(sum(member.file_size for member in wanted), most_bytes)
    files = []
    for member in wanted:
        one = yield from _survey(member.filename, partial(open_member, archive, member), encoding, most_bytes)
        files.append(one)
        yield None
    yield Contents(files, [one.filename for one in members if not one.filename.lower().endswith(suffix)])


def zipped_names(file: IO[bytes]) -> list[str]:
    """In lower case, and none if it is no zip archive. The file is left at its start."""
    names = []
    if is_zip(os.pread(file.fileno(), 4, 0)):
        with unpacking():
            names = [name.lower() for name in open_zip(file, MAX_FILES_IN_ARCHIVE).namelist()]
        file.seek(0)
    return names


async def spool(upload: Upload, file: IO[bytes], require_room: Callable[[int], Awaitable[None]]) -> None:
    """A zip archive cannot be read from its start, nor an encoding judged by it."""
    await require_room(0)
    waiting, synced = bytearray(), 0
    try:
        async for piece in upload:
            waiting += piece
            if len(waiting) >= _SPOOL_PIECE_BYTES:
                await require_room(len(waiting))
                await asyncio.to_thread(file.write, waiting)
                waiting = bytearray()
                if file.tell() - synced >= _SPOOL_SYNC_BYTES:
                    # If gigabytes went to the disk at once, a move's commit would wait behind them.
                    await asyncio.to_thread(os.fsync, file.fileno())
                    synced = file.tell()
        file.write(waiting)
        file.flush()
    except TimeoutError:
        raise
    except OSError as error:
        refusal = say("The server cannot store the upload: {detail}.", detail=str(error.strerror))
        raise ResourceLimit(refusal) from None


def is_packed(start: bytes) -> bool:
    """Judged by a file's first bytes."""
    return is_zip(start) or _opener_for(start[:4]) is not open


def _opener_for(start: bytes) -> Callable[..., IO[bytes]]:
    # pzstd, which packs Lichess's databases, begins with a frame that is to be skipped.
    if start == b"\x28\xb5\x2f\xfd" or start[1:] == b"\x2a\x4d\x18":
        return cast(Callable[..., IO[bytes]], zstd.open)
    return cast(Callable[..., IO[bytes]], gzip.open if start.startswith(b"\x1f\x8b") else open)


def _is_clutter(member: zipfile.ZipInfo) -> bool:
    name = member.filename
    return name.endswith("/") or name.startswith("__MACOSX/") or name.rpartition("/")[2].startswith(".")


def _survey(
    name: str | None, open_bytes: Callable[[], IO[bytes]], chosen: Encoding | None, most_bytes: int
) -> Generator[None, None, TextFile]:
    size, sample = 0, b""
    with unpacking(), open_bytes() as raw:
        while block := raw.read(_BLOCK_BYTES):
            if size == 0 and b"\0" in block[:_HEAD_BYTES]:
                # UTF-16 or no text at all, and either shows at once.
                sample = block
            elif len(sample) < _BLOCK_BYTES and not block.isascii():
                # Among all the moves, a name or two would count for too little.
                lines = [line for line in block.splitlines(keepends=True) if not line.isascii()]
                sample += _LONG_ASCII.sub(rb"\1\2", b"".join(lines))
            size += len(block)
            _check_size(size, most_bytes)
            if size % _BYTES_A_STEP < len(block):
                yield
    encoding = chosen or _detected(sample, _not_text(name))
    if encoding == "utf_16" and not sample.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise InvalidRequest(_not_utf_16(name))
    return TextFile(name, size, encoding, open_bytes)


def _not_text(name: str | None) -> Message:
    if name:
        return say("{file} is not text, nor text packed with zip, gzip or zstd.", file=name)
    return say("The file is not text, nor text packed with zip, gzip or zstd.")


def _not_utf_16(name: str | None) -> Message:
    if name:
        return say("{file} does not begin as UTF-16 does. Choose another encoding.", file=name)
    return say("The file does not begin as UTF-16 does. Choose another encoding.")


def _check_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise TooLarge(
            say("Unpacked, the file is over the limit of {most, number} MB.", most=most_bytes // 10**6)
        )


@contextmanager
def unpacking() -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        raise InvalidRequest(_DAMAGED(detail=str(error))) from None
