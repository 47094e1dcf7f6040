"""Where the library's CPU-heavy Python runs."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import ParamSpec, TypeVar

from appliance.host.workers import Worker

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

SMALL_CHARACTERS = 20_000


@dataclass
class Helper:
    worker: Worker

    async def run(
        self,
        characters: int,
        function: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """A few games are done in a thread sooner than a process can start."""
        if characters <= SMALL_CHARACTERS:
            return await asyncio.to_thread(function, *args, **kwargs)
        return await self.worker.run(function, *args, **kwargs)
