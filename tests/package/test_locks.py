"""The lock files are complete, and work with whichever package index a machine uses."""

import json
import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.package.machine import CHECKOUT


def pins(lock):
    text = (CHECKOUT / "requirements" / lock).read_text()
    return dict(re.findall(r"^([a-z0-9-]+)==(\S+)", text, re.MULTILINE))


@pytest.mark.parametrize("lock", ["run.txt", "dev.txt", "binary.txt"])
def test_python_locks_name_no_host_or_path(lock):
    text = (CHECKOUT / "requirements" / lock).read_text()
    assert re.findall(r"://|\s/|--\S*index|--find-links|--trusted-host", text) == []


@pytest.mark.parametrize("folder", ["appliance/browser", "tests/support/provider"])
def test_npm_locks_have_hashes_and_no_download_addresses(folder):
    packages = json.loads((CHECKOUT / folder / "package-lock.json").read_text())["packages"]
    del packages[""]  # The package itself.
    assert packages
    assert [name for name, entry in packages.items() if "resolved" in entry or "integrity" not in entry] == []


@pytest.mark.parametrize(
    ("lock", "groups"), [("run.txt", ["build"]), ("dev.txt", ["build", "dev"]), ("binary.txt", ["binary"])]
)
def test_python_locks_satisfy_pyproject(lock, groups):
    pyproject = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    wanted = pyproject["project"]["dependencies"]
    for group in groups:
        wanted += pyproject["dependency-groups"][group]
    locked = pins(lock)
    for requirement in map(Requirement, wanted):
        version = locked.get(canonicalize_name(requirement.name))
        assert version is not None, f"{lock} lacks {requirement}: run `make lock`"
        assert version in requirement.specifier, f"{lock} has {version} for {requirement}: run `make lock`"


def test_tests_use_the_versions_that_users_run():
    assert pins("run.txt").items() <= pins("dev.txt").items()
    in_binary = pins("binary.txt")
    assert [
        name for name, version in pins("run.txt").items() if in_binary.get(name, version) != version
    ] == []
