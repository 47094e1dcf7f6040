import functools
import gc
import multiprocessing
import os
from unittest import mock

import msgspec
import pytest
from hypothesis import settings

from tests.support.club import Club
from tests.support.new_databases import NewDatabases
from tests.support.postgres import PostgresCluster

# So that these show that it hides nothing which a caller should see.
WITH_ROW_SECURITY = (
    "homework",
    "accounts",
    "course",
    "library",
    "mcp",
    "scoresheets",
    "teaching",
    "tournaments",
    "training",
)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Each club would otherwise evaluate every request's annotations again, which is a fifth of its start.
msgspec.structs.fields = functools.cache(msgspec.structs.fields)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A developer's machine may lack root, namespaces or Landlock. CI's has to run every test."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI skips no test. {report.longrepr[2]}"
    return report


def pytest_collection_modifyitems(items):
    # The longest go first, so that no core is left idle at the end, and their waits pass beside other work.
    items.sort(key=lambda item: item.path.parent.name not in ("faults", "package"))


def pytest_collection_finish():
    # Otherwise a fifth of Python's time goes on looking for garbage, mostly among modules and tests.
    gc.freeze()
    gc.set_threshold(20_000)


def has_row_security(request):
    return request.path.parent.name in WITH_ROW_SECURITY


@pytest.fixture(autouse=True)
def usual_umask():
    """A command that ran in this process has made every later file private, which PgBouncer cannot read."""
    os.umask(0o022)


@pytest.fixture(scope="session")
def new_databases(tmp_path_factory):
    return NewDatabases(tmp_path_factory.mktemp("new_databases"))


@pytest.fixture(scope="session")
def postgres():
    # Flushing is half the cost of the new database that each test gets.
    with PostgresCluster(fsync=False) as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Whatever uses this runs on both databases. SQLite, being the default, needs no URL."""
    if request.param == "sqlite":
        yield ""
        return
    cluster = request.getfixturevalue("postgres")
    if "club" in request.fixturenames:
        url = request.getfixturevalue("new_databases").postgres_in(cluster, has_row_security(request))
    else:
        url = cluster.create_database()
    yield url
    cluster.drop_database(url)


@pytest.fixture
def database_flags(database_url):
    return ["--db", database_url] if database_url else []


@pytest.fixture
def forked_helpers():
    """Each is still a new process, but forked from one that has done the imports."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["appliance.app", "pytest"])
    with mock.patch("multiprocessing.get_context", return_value=context):
        yield


@pytest.fixture
async def club(tmp_path, database_url, new_databases, forked_helpers, caplog, request):
    club = Club(tmp_path, database_url)
    if not database_url:
        new_databases.sqlite_in(tmp_path)
    elif has_row_security(request):
        url = request.getfixturevalue("postgres").without_superuser(database_url)
        club.settings = msgspec.structs.replace(club.settings, db=url, row_security=True)
    await club.start()
    yield club
    await club.anyone.http.close()
    await club.stop()
    logged = caplog.get_records("call") + caplog.records
    assert not [record.getMessage() for record in logged if record.exc_info], "The server logged a traceback."


@pytest.fixture
def anyone(club):
    return club.anyone
