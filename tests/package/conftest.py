import pytest

from tests.package.machine import Machine


@pytest.fixture
def machine(tmp_path):
    # People do clone into folders with spaces.
    return Machine(tmp_path / "a machine")
