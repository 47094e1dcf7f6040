"""A read of one of the library's own files, whose asker hangs up."""

import asyncio
import threading
from contextlib import contextmanager
from unittest.mock import Mock

import pytest

from appliance.foundation.storage.side_files import ask_in_a_thread
from tests.support.client import eventually


@pytest.mark.parametrize(("stage", "interruptions"), [("asking", 1), ("closing", 0)])
async def test_a_query_is_interrupted_but_never_a_connection_that_is_closing(stage, interruptions):
    connection, reached, may_go_on = Mock(), threading.Event(), threading.Event()

    def pause_if(now):
        if now == stage:
            reached.set()
            may_go_on.wait()

    @contextmanager
    def transaction():
        yield connection
        pause_if("closing")

    read = asyncio.create_task(ask_in_a_thread(transaction(), lambda _: pause_if("asking")))
    await eventually(reached.is_set)
    read.cancel()
    await asyncio.wait([read])
    may_go_on.set()
    assert connection.interrupt.call_count == interruptions
