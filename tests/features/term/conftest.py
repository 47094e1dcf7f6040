import time

import pytest

from tests.features.classes.conftest import room  # noqa: F401
from tests.support.fake_time import zone_where_it_is_noon


@pytest.fixture(autouse=True)
def at_noon():
    """So that no test crosses midnight by chance."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", zone_where_it_is_noon())
        time.tzset()
        yield
    time.tzset()
