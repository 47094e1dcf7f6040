import os

import pytest

from tests.support.client import http_session

IS_SOAK = os.environ.get("SOAK") == "1"
soak_only = pytest.mark.skipif(not IS_SOAK, reason="waits out a real timeout; `make soak` runs it")


@pytest.fixture
async def http():
    async with http_session(force_close=True) as http:
        yield http
