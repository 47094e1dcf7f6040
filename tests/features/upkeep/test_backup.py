import asyncio
import gzip
import io
import stat
from datetime import UTC, datetime

import pytest

from appliance.features.upkeep.backups import Backups
from appliance.foundation.core.errors import Fatal
from appliance.foundation.storage import migrations
from appliance.foundation.storage.backup import dump, replacing
from appliance.foundation.storage.backup.backup_file import BackupFile, backup_bytes
from tests.support.client import FOOLS_MATE, eventually
from tests.support.full_club import contents, fill


async def download(client):
    async with client.http.get(f"{client.url}/api/admin/backup", headers=client.headers) as reply:
        assert (reply.status, reply.content_type) == (200, "application/gzip")
        return await reply.read()


async def restore(club, data):
    await club.stop()
    try:
        backup = BackupFile(io.BytesIO(data), "the backup")
        backup.check()
        return await replacing.restore(club.settings, backup.dump(), datetime.now(UTC), lambda rows: None)
    finally:
        await club.start()


def a_later_schema(monkeypatch):
    later = "CREATE TABLE trophies (id {key} PRIMARY KEY);\n"
    monkeypatch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, later])
    monkeypatch.setattr(migrations, "LATEST_VERSION", migrations.LATEST_VERSION + 1)


@pytest.mark.parametrize("target", ["sqlite", "postgres"])
async def test_a_backup_restores_every_table_into_either_database(club, postgres, tmp_path, target):
    admin = await fill(club)
    data, before = await download(admin), await contents(club.app.database)
    await club.restart(
        db=postgres.create_database() if target == "postgres" else f"sqlite:///{tmp_path}/new.db"
    )
    await restore(club, data)
    assert await contents(club.app.database) == before
    assert (await admin.get("admin/problems")).ok()["findings"] == []


async def test_a_backup_is_one_moment_however_play_goes_on(club, anyone, monkeypatch):
    monkeypatch.setattr(dump, "ROWS_PER_CHUNK", 1)
    game_id = await anyone.new_game()
    game = await anyone.play(game_id, *FOOLS_MATE[:2])
    pieces = backup_bytes(club.app.database, datetime.now(UTC))
    data = await anext(pieces) + await anext(pieces)
    await anyone.play(game_id, *FOOLS_MATE[2:])
    await anyone.play(await anyone.new_game(), "e2e4")
    await restore(club, data + b"".join([piece async for piece in pieces]))
    assert await anyone.game(game_id) == game
    assert await club.count("games") == 1


async def test_a_restore_keeps_what_it_replaces(club, anyone):
    data = await download(await club.admin())
    later = await anyone.new_game()
    kept = await restore(club, data)
    assert (await anyone.get(f"games/{later}")).status == 404
    if club.settings.db:
        await restore(club, kept.read_bytes())
    else:
        await club.restart(db=f"sqlite:///{kept}")
    await anyone.game(later)


def rewritten(change):
    return lambda data: gzip.compress(change(gzip.decompress(data)))


SPOILED = [
    (lambda data: b"", "not a Rookhall backup"),
    (lambda data: b"1. e4 e5", "not a Rookhall backup"),
    (lambda data: data[:-5], "damaged or cut short"),
    (lambda data: data[:-8] + bytes(4) + data[-4:], "damaged or cut short"),
    (rewritten(lambda text: text[: text.rindex(b'{"type":"end"')]), "damaged or cut short"),
    (rewritten(lambda text: text.replace(b'"moves":', b'"moves":1')), "rows that it lists"),
    (rewritten(lambda text: text.replace(b'"schemaVersion":', b'"schemaVersion":9')), "Upgrade Rookhall"),
    (rewritten(lambda text: text.replace(b'"uci"', b'"uci); DROP TABLE users; --"')), "does not fit"),
    (rewritten(lambda text: text.replace(b'"e2e4"', b"null")), "Nothing was changed"),
]


@pytest.mark.long
async def test_a_bad_backup_is_refused_and_nothing_is_lost(club, subtests):
    data = await download(await fill(club))
    await club.anyone.new_game()
    for spoil, message in SPOILED:
        with subtests.test(message):
            before = await contents(club.app.database)
            with pytest.raises(Fatal, match=message):
                await restore(club, spoil(data))
            assert await contents(club.app.database) == before


async def test_an_upgrade_is_backed_up_first_and_that_backup_restores_into_the_newer_version(
    club, monkeypatch
):
    await fill(club)
    before = await contents(club.app.database)
    a_later_schema(monkeypatch)
    await club.restart()
    (saved,) = (club.settings.data_path / "backups").glob("before-upgrade-*")
    await club.anyone.new_game()
    await restore(club, saved.read_bytes())
    assert await contents(club.app.database) == before
    assert await club.count("trophies") == 0


async def test_an_upgrade_that_cannot_be_backed_up_is_not_made(club, monkeypatch):
    (club.settings.data_path / "backups").write_text("in the way")
    with monkeypatch.context() as patch:
        a_later_schema(patch)
        with pytest.raises(Fatal, match="backups"):
            await club.restart()
    await club.restart()


async def test_the_server_backs_itself_up_daily_and_keeps_the_newest(club, anyone):
    await club.restart(daily_backup=True, backup_keep=2)
    backups, made = club.app[Backups], []
    assert await backups.save() is None  # There is nothing to keep yet.
    await anyone.register("ann")

    def newest():
        return max(backups.folder.path.glob("rookhall-*"), default=None)

    for _ in range(3):
        club.time.advance(days=1)
        await eventually(lambda: club.time.advance(300) or newest() not in (None, *made))
        made.append(newest())
    await eventually(lambda: not made[0].exists())
    club.time.advance(hours=1)
    await backups.save_if_due()
    assert sorted(backups.folder.path.iterdir()) == made[1:]
    assert stat.S_IMODE(made[-1].stat().st_mode) == 0o600


async def test_moving_to_postgresql_carries_every_table(club, postgres):
    await club.restart(db="")
    await fill(club)
    before, url = await contents(club.app.database), postgres.create_database()
    await club.stop()
    async with replacing.source_and_target(club.settings, url) as (source, target):
        await replacing.copy(source, target, lambda rows: None)
    with pytest.raises(Fatal, match="already holds data"):
        await replacing.source_and_target(club.settings, url).__aenter__()
    await club.restart(db=url)
    assert await contents(club.app.database) == before


async def test_vacuum_gives_space_back(club, anyone):
    admin = await club.admin()
    await asyncio.gather(*(anyone.new_game() for _ in range(500)))
    await club.tamper("DELETE FROM games")
    sizes = (await admin.post("admin/vacuum")).ok()
    assert sizes["bytesAfter"] < sizes["bytesBefore"]
    await anyone.new_game()
