import msgspec
import pytest
from hypothesis import settings

from tests.support.club import Club
from tests.support.postgres import PostgresCluster

# So that these show that it hides nothing which a caller should see.
WITH_ROW_SECURITY = ("accounts", "library", "mcp", "scoresheets", "tournaments", "training")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
    url = cluster.create_database()
    yield url
    cluster.drop_database(url)


@pytest.fixture
def database_flags(database_url):
    return ["--db", database_url] if database_url else []


@pytest.fixture
async def club(tmp_path, database_url, caplog, request):
    club = Club(tmp_path, database_url)
    if database_url and request.path.parent.name in WITH_ROW_SECURITY:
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
