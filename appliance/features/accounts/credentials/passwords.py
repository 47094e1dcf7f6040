"""Argon2id, off the event loop. Each hash takes 64 MiB, so only a few run at once."""

import asyncio
import re
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import argon2

from appliance.features.accounts.validation import valid_password
from appliance.foundation.core.errors import InvalidField, ResourceLimit
from appliance.foundation.core.time_source import TimeSource
from appliance.words import say, untranslated

Result = TypeVar("Result")

AT_ONCE = 4
WAIT_SECONDS = 5
MAX_MEMORY_KIB = 1024 * 1024
MAX_PASSES = 20

_ENCODED_HASH = re.compile(r"\$argon2id\$v=\d+\$m=\d+,t=\d+,p=\d+(\$[A-Za-z0-9+/]{11,}){2}", re.ASCII)


class Passwords:
    def __init__(self, time: TimeSource) -> None:
        self._time = time
        self.hasher = argon2.PasswordHasher()
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._threads = ThreadPoolExecutor(AT_ONCE, thread_name_prefix="argon2")

    async def hash(self, password: str) -> str:
        return await self._run(lambda: self.hasher.hash(_normalised(password)))

    async def hash_if_valid(self, typed: str) -> str:
        return await self.hash(valid_password(typed))

    async def matches(self, password: str, stored: str | None) -> bool:
        if stored is None:
            # The same work as a wrong password, so that timing does not tell which names exist.
            await self.hash(password)
            return False
        try:
            return await self._run(lambda: self.hasher.verify(stored, _normalised(password)))
        except (argon2.exceptions.VerificationError, argon2.exceptions.InvalidHashError):
            return False

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[], Result]) -> Result:
        try:
            async with self._time.timeout(WAIT_SECONDS):
                await self._turns.acquire()
        except TimeoutError:
            raise ResourceLimit(
                say("Too many people are signing in at once. Try again in a moment.")
            ) from None
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._turns.release()


def is_usable_hash(text: str) -> bool:
    try:
        parameters = argon2.extract_parameters(text)
    except argon2.exceptions.InvalidHashError:
        return False
    is_affordable = parameters.memory_cost <= MAX_MEMORY_KIB and parameters.time_cost <= MAX_PASSES
    return parameters.type is argon2.Type.ID and is_affordable and _ENCODED_HASH.fullmatch(text) is not None


def valid_hash(text: str) -> str:
    """For a hash that was made elsewhere."""
    if not is_usable_hash(text):
        raise InvalidField(
            "passwordHash", untranslated(f"must be an Argon2id hash of at most 1 GiB and {MAX_PASSES} passes")
        )
    return text


def _normalised(password: str) -> str:
    # Keyboards differ in whether an accented letter is one code point or two.
    return unicodedata.normalize("NFC", password)
