"""Zip archives from strangers, read in little memory whatever they claim to hold."""

import bz2
import copy
import io
import lzma
import os
import sys
import zipfile
import zlib
from typing import IO, Any

from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.words import say

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_ZSTANDARD = 93
_BLOCK_BYTES = 1 << 16
_DIRECTORY_BYTES_A_FILE = 335
# zstd by itself allows a window of 128 MiB. This is the same, with room for LZMA's tables.
_MAX_LZMA_BYTES = 129 << 20


def is_zip(start: bytes) -> bool:
    return start.startswith(_STARTS)


def open_zip(file: IO[bytes], most_files: int) -> zipfile.ZipFile:
    """Read its members with `open_member` only."""
    archive = zipfile.ZipFile(_ModestReader(file, most_files))
    if sum(member.compress_size for member in archive.infolist()) > os.fstat(file.fileno()).st_size:
        # Or the same bytes could be unpacked again for each of them.
        raise zipfile.BadZipFile("its files overlap")
    return archive


def too_many_files(most_files: int) -> TooLarge:
    return TooLarge(say("The zip archive holds more than {most, number} files.", most=most_files))


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    if member.flag_bits & 1:
        raise InvalidRequest(say("The zip archive has a password. Unpack it first."))
    if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return archive.open(member)
    if member.compress_type not in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA, _ZIP_ZSTANDARD):
        raise InvalidRequest(
            say("The zip archive is packed by a method that cannot be read. Unpack it first.")
        )
    as_packed = copy.copy(member)
    as_packed.compress_type, as_packed.file_size = zipfile.ZIP_STORED, member.compress_size
    del as_packed.CRC  # It is that of the unpacked bytes.
    return io.BufferedReader(_Unpacker(archive.open(as_packed), member), _BLOCK_BYTES)


class _ModestReader(io.BufferedReader):
    """ZipFile takes an archive's whole directory into memory, in one read."""

    def __init__(self, file: IO[bytes], most_files: int) -> None:
        super().__init__(io.FileIO(file.fileno(), closefd=False))
        self._most_files = most_files

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > self._most_files * _DIRECTORY_BYTES_A_FILE:
            raise too_many_files(self._most_files)
        return super().read(size)


class _Unpacker(io.RawIOBase):
    """ZipFile limits only what Deflate gives at once. By other methods, one read can give gigabytes."""

    def __init__(self, packed: IO[bytes], member: zipfile.ZipInfo) -> None:
        self._packed = packed
        self._member = member
        self._size = self._crc = 0
        self._header = b""
        self._method: bz2.BZ2Decompressor | lzma.LZMADecompressor | zstd.ZstdDecompressor
        if member.compress_type == zipfile.ZIP_LZMA:
            self._method = lzma.LZMADecompressor(lzma.FORMAT_ALONE, _MAX_LZMA_BYTES)
            # Zip has four bytes of its own and then the five of a .lzma file, which goes on with its size.
            self._header = packed.read(9)[4:] + b"\xff" * 8
        elif member.compress_type == zipfile.ZIP_BZIP2:
            self._method = bz2.BZ2Decompressor()
        else:
            self._method = zstd.ZstdDecompressor()

    def readable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._size

    def readinto(self, buffer: Any) -> int:
        wanted, data = min(len(buffer), self._member.file_size - self._size), b""
        while wanted and not data:
            data = self._method.decompress(self._more_input(), wanted)
        self._size += len(data)
        self._crc = zlib.crc32(data, self._crc)
        if self._size == self._member.file_size and self._crc != self._member.CRC:
            raise zipfile.BadZipFile(f"{self._member.filename} fails its checksum")
        buffer[: len(data)] = data
        return len(data)

    def _more_input(self) -> bytes:
        if not self._method.needs_input:
            return b""
        packed, self._header = self._header + self._packed.read(_BLOCK_BYTES), b""
        if not packed:
            raise EOFError(f"{self._member.filename} ends too soon")
        return packed

    def close(self) -> None:
        self._packed.close()
        super().close()
