"""Importing, exporting, quotas and the index's upkeep."""

import asyncio
import gzip
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from appliance.features.library.games.preparing import prepare
from appliance.features.library.games.service import LibraryGames
from appliance.features.library.imports import import_reading
from appliance.features.library.index.file import FILE_NAME
from appliance.features.library.index.service import GameIndex
from appliance.features.upkeep.integrity import Integrity
from appliance.foundation.core.text_files import zstd
from tests.bench.games import seeded
from tests.features.library.games import SHELF, many, pgn
from tests.foundation.core.test_text_files import zipped
from tests.support.client import FOOLS_MATE, PASSWORD, eventually
from tests.support.features.library import START, found, import_events, imported, save_game
from tests.support.server_process import ServerProcess, run_command

CASES = Path(__file__).parents[2] / "rules/pgn_cases"
ANNOTATED = "{Start} 1. e4 $1 {[%clk 0:05:00] [%cal Ge2e4]} ( {Or} 1. d4 -- 2. c4 ) 1... e5"


def counts(done):
    return done["imported"], done["duplicates"], done["refused"]


async def exported(client, **query):
    reply = await client.get("library/pgn", **query)
    assert reply.status == 200, reply.text
    return reply.text


async def total(client, q=""):
    return (await client.get("library/games", q=q)).ok()["total"]


async def test_each_game_is_accounted_for_and_survives_export(club, anyone):
    ann = await anyone.register("ann")
    text = (
        pgn("Zoë", "Bo", ANNOTATED, Custom="kept", TimeControl="300+2")
        + pgn("Cy", "Di", "1. e4 e6 2. Ke3")
        + pgn("Ed", "Flo", "1. e4 ( 1. e5 ) e5")
        + pgn("Ed", "Flo", "1. e4 e5", Round="2")
        + pgn("Bo", "Zoë", "1. e4 e5")
        + pgn("ZOE", "Bo", "1. e4 e5", Custom="kept", TimeControl="300+2", ECO="C20", Round="?")
    )
    done = await imported(ann, text.encode("cp1252"))
    assert (counts(done), done["encoding"], done["names"][0]) == (
        (4, 1, 1),
        "cp1252",
        {"name": "Bo", "games": 3},
    )
    refusal, warning = done["problems"]
    assert refusal.pop("message")["values"] == {"written": "Ke3", "side": "white", "number": 2}
    assert refusal == {
        "game": 2,
        "line": 13,
        "white": "Cy",
        "black": "Di",
        "cause": "Ke3 is illegal at White's move 2",
    }
    assert (warning["game"], warning["kept"]) == (3, True)
    assert counts(await imported(ann, text)) == (0, 5, 1)
    # Other annotations are never dropped as a duplicate, and nobody else's games count as one.
    assert counts(await imported(ann, pgn("Bo", "Zoë", "1. e4 {New} e5"))) == (1, 0, 0)
    assert counts(await imported(await anyone.register("bob"), text)) == (4, 1, 1)

    match = await club.paired(ann, await anyone.register("cat"), clock={"initial": 60})
    await match.play(*FOOLS_MATE)
    await club.settled()
    export = await exported(ann)
    assert '[White "Zoë"]\n[Black "Bo"]\n[Result "1-0"]\n[Custom "kept"]' in export
    flat = " ".join(export.split())
    assert "{ Start } 1. e4 $1 { [%clk 0:05:00] [%cal Ge2e4] } ( { Or } 1. d4 -- 2. c4 ) 1... e5 1-0" in flat
    assert "1... e5 { [%clk 0:01:00] } 2. g4" in flat
    assert counts(await imported(ann, export)) == (0, 6, 0)

    (game,) = await found(ann, "comment:start")
    path = f"games/{game['gameId']}"
    history = (await ann.get(f"{path}/history")).ok()
    assert [(move["san"], move.get("clockMs")) for move in history["moves"]] == [
        ("e4", 300_000),
        ("e5", None),
    ]
    assert (history["result"], history["players"]["white"]["name"]) == ("white_wins", "Zoë")
    assert (await ann.get(f"{path}/pgn")).text in export
    assert " ".join((await ann.get(f"{path}/pgn", ply=1)).text.split()).endswith("2. c4 ) *")

    assert (await ann.post("library/deletions", q=f"import:{done['importId']}")).ok() == {"games": 4}
    assert (await ann.post("library/deletions", gameIds=[match.id])).ok() == {"games": 0}
    assert (await ann.get(f"{path}/history")).refusal == (404, "GAME_NOT_FOUND")
    assert (await total(ann), (await ann.get("explorer", fen=START)).ok()["games"]) == (2, 2)


async def test_bytes_that_the_encoding_lacks_are_not_misread_in_silence(anyone):
    ann = await anyone.register("ann")
    joined = pgn("Müller", "B", "e4").encode("cp1252") + pgn("Zoë", "B", "d4").encode() * 2
    (problem,) = (await imported(ann, joined, encoding="utf_8"))["problems"]
    assert (problem["game"], "garbled" in problem["cause"]) == (1, True)


async def test_files_that_are_refused_whole_and_quotas(club, anyone):
    await club.restart(library_quota=5, imports_at_once=1)
    ann = await anyone.register("ann")
    for data in (b"", b"Dear all,\nsee you on Tuesday.", bytes(range(256))):
        assert (await ann.request("POST", "imports", data=data)).refusal == (400, "INVALID_REQUEST")

    may_end = asyncio.Event()

    async def slowly():
        yield many(2).encode()
        await may_end.wait()

    async def imports_running():
        return (await ann.get("library/usage")).ok()["imports"]

    first = asyncio.create_task(imported(ann, slowly()))
    await eventually(imports_running)
    assert (await ann.request("POST", "imports", data=many(1))).refusal == (429, "RATE_LIMIT_EXCEEDED")
    may_end.set()
    await first

    done = await imported(ann, many(8))
    assert (counts(done), "from line 31 on" in done["stopped"]) == ((3, 2, 0), True)
    assert (await ann.request("POST", "imports", data=many(1, 99))).refusal == (413, "TOO_LARGE")
    assert (await ann.post("library/games", pgn=many(1, 99))).refusal == (413, "TOO_LARGE")
    usage = (await ann.get("library/usage")).ok()
    assert (usage["games"], usage["maxGames"], usage["imports"]) == (5, 5, 0)
    assert not list(club.settings.data_path.glob("*.upload"))

    await club.restart(library_quota=100, library_megabytes=1)
    wordy = [pgn("A", name, f"1. e4 {{{'word ' * 120_000}}}") for name in "BC"]
    done = await imported(ann, "".join(wordy))
    assert (counts(done), "1 MB" in done["stopped"]) == ((1, 0, 0), True)
    assert (await ann.get("library/usage")).ok()["megabytes"] == 0.6
    game_id = (await ann.post("library/games", pgn=many(1, 99))).ok()["gameId"]
    assert (await save_game(ann, game_id, 1, wordy[1])).refusal == (413, "TOO_LARGE")


async def test_an_import_counts_the_library_once_unless_it_changes_meanwhile(club, anyone, monkeypatch):
    await club.restart(library_quota=7)
    ann = await anyone.register("ann")
    monkeypatch.setattr(import_reading, "GAMES_A_BATCH", 1)
    games = club.app[LibraryGames]
    amount, add_new, countings, batches = games.store.amount, games.add_new, [], []

    async def counting(owner_id):
        countings.append(len(batches))
        return await amount(owner_id)

    async def meddling(owner_id, *arguments):
        if len(batches) == 2:
            await games.delete(owner_id, [batches[0][0].game_id, batches[1][0].game_id])
        if len(batches) == 4:
            await games.keep(owner_id, games.store.new_id(), many(1, 99), None)
        batches.append(await add_new(owner_id, *arguments))
        return batches[-1]

    monkeypatch.setattr(games.store, "amount", counting)
    monkeypatch.setattr(games, "add_new", meddling)
    assert counts(await imported(ann, many(12))) == (8, 0, 0)
    assert (set(countings), await club.count("library_games")) == ({0, 2, 4}, 7)


@pytest.mark.long
async def test_a_large_import_is_cancelled_finished_and_indexed_whatever_befalls(club, anyone, monkeypatch):
    ann = await anyone.register("ann")
    archive = zipped({"one.pgn": many(3300), "two.pgn": pgn("A", "B", "1. e5"), "read me.txt": ""})
    keeper, may_go_on = club.app[GameIndex], asyncio.Event()
    keep_up = keeper.keep_up

    async def keep_up_after_the_cancel():
        if await club.count("library_games") > 500:
            await may_go_on.wait()
        await keep_up()

    monkeypatch.setattr(keeper, "keep_up", keep_up_after_the_cancel)
    async with ann.http.post(f"{ann.url}/api/imports", data=archive, headers=ann.headers) as reply:
        progress = json.loads(await reply.content.readline())
        (await ann.delete(f"imports/{progress['importId']}")).ok()
        may_go_on.set()
        cancelled = json.loads((await reply.text()).splitlines()[-1])
    assert (progress["imported"], 0 < progress["progress"] < 0.2) == (500, True)
    assert "cancelled" in cancelled["stopped"]
    assert await total(ann) == cancelled["imported"] <= 1000

    *steps, done = await import_events(ann, archive)
    assert counts(done) == (3300 - cancelled["imported"], cancelled["imported"], 1)
    assert (done["problems"][0]["file"], done["passedOver"]) == ("two.pgn", ["read me.txt"])
    assert steps[-1]["problems"] == done["problems"]

    async def first_moves(**query):
        page = (await ann.get("explorer", fen=START, **query)).ok()
        return {move["san"]: move["games"] for move in page["moves"]}

    # So many games make the starting position a common one, which is looked up in another way.
    assert await first_moves() == await first_moves(player="b") == {"e4": 2200, "d4": 1100}
    assert [game["ply"] for game in await found(ann, f'fen:"{START}" white:w7|w3299')] == [0, 0]
    assert (await ann.post("library/deletions", q="-white:w1|w2|w1500|w3000")).ok() == {"games": 3296}
    assert await first_moves() == {"e4": 3, "d4": 1}

    await club.tamper("UPDATE library_games SET movetext = '1. e5 1-0' WHERE tags LIKE '%\"W1\"%'")
    page = await club.app[Integrity].verify("library games", 100)
    assert (page.checked, [one.problem for one in page.findings]) == (4, ["e5 is illegal at White's move 1"])

    # As after restoring an older backup.
    await club.tamper("DELETE FROM library_games WHERE tags LIKE '%\"W1\"%'")
    await club.restart()
    assert await first_moves() == {"e4": 3}
    index = club.settings.data_path / FILE_NAME
    index.write_bytes(b"rubbish" * 999)
    assert (await ann.get("explorer", fen=START)).refusal == (503, "RESOURCE_LIMIT")
    assert await first_moves() == {"e4": 3}


def test_the_index_is_written_inside_the_sandbox(tmp_path):
    """So many positions make SQLite want a temporary file, which a worker cannot have."""
    lines = [" ".join(moves) for moves in seeded(500, plies=10)]
    (tmp_path / "games.pgn").write_text("".join(pgn(f"W{n}", "B", lines[n % 500], "*") for n in range(1000)))
    with ServerProcess(tmp_path / "data") as server:
        server.command("user", "add", "ann", "--password-stdin", input=PASSWORD)
        result = server.command("import", tmp_path / "games.pgn", "--user", "ann")
    assert "1000 imported" in result.stdout, result.stderr


def test_the_commands_and_pgn_extract(tmp_path):
    def rookhall(*args, **options):
        return run_command(*args, "--data-dir", tmp_path / "data", **options)

    rookhall("user", "add", "ann", "--password-stdin", input=PASSWORD)
    (tmp_path / "shelf.pgn.gz").write_bytes(gzip.compress(SHELF.encode()))
    (tmp_path / "cases.zip").write_bytes(
        zipped({file.name: file.read_bytes() for file in CASES.glob("*.pgn")})
    )
    result = rookhall("import", tmp_path / "shelf.pgn.gz", tmp_path / "cases.zip", "--user", "ann")
    assert result.returncode == 1, result.stderr
    assert "shelf.pgn.gz: 4 imported, 0 duplicates, 0 refused." in result.stdout
    assert "cases.zip/illegal-move.pgn:19: game 2 (Charlie - Delta), refused: Qh5 is illegal" in result.stdout

    export = rookhall("call", "library.export", "--user", "ann").stdout
    assert rookhall("db", "reindex").stdout == f"Indexed games: {export.count('[Site ')}.\n"
    program = shutil.which("pgn-extract") or shutil.which("/usr/games/pgn-extract")
    if program is None:
        pytest.skip("pgn-extract is not installed.")
    checked = subprocess.run(
        [program, "--quiet", "-s", "--allownullmoves"],
        input=export,
        capture_output=True,
        text=True,
        check=True,
    )
    assert (checked.stderr, checked.stdout.count("[Site ")) == ("", export.count("[Site "))


@pytest.mark.parametrize("database_url", [""])
async def test_text_without_a_game_is_refused_before_its_end(anyone):
    ann = await anyone.register("ann")
    blank, game = " " * 3_000_000, many(1)
    in_one = zstd.compress(f"{blank * 3}\n{game}".encode())
    for data in (in_one, zipped({"a.pgn": blank, "b.pgn": blank, "c.pgn": game})):
        reply = await ann.request("POST", "imports", data=data)
        assert (reply.status, "No games were found in the first 5 MB" in reply.text) == (400, True)


@pytest.mark.parametrize(
    "files",
    [
        {"a.pgn": many(1) + "x" * 4_500_000 + "\n" + many(1, 1)},
        {"a.pgn": many(1) + f"%{'x' * 999}\n" * 2000 + many(1, 1)},
        {"a.pgn": many(2)} | {f"{number}.pgn": "" for number in range(9)},
    ],
    ids=["no game", "remarks", "empty files"],
)
def test_a_reader_gives_up_its_turn_wherever_it_is(tmp_path, monkeypatch, files):
    monkeypatch.setattr(import_reading, "SECONDS_A_TURN", 0, raising=False)
    path = tmp_path / "upload"
    path.write_bytes(zipped(files))
    turns = [import_reading.begin(path, lambda path: import_reading.pgn_batches(path, prepare))]
    while not (turns[-1] and turns[-1].is_last):
        turns.append(import_reading.read_more(path))
    opened, last = (number for number, batch in enumerate(turns) if batch)
    # The file's start and its two games make three.
    assert (opened > 0, turns[opened:].count(None) > 3, len(turns[last].games)) == (True, True, 2)


@pytest.mark.parametrize("database_url", [""])
async def test_people_take_turns_at_a_helper(club, monkeypatch):
    ann, bob = await club.anyone.register("ann"), await club.anyone.register("bob")
    helper, asked, served = club.app[LibraryGames].helper, [], []
    run, one_process, all_have_asked = helper.run, asyncio.Lock(), asyncio.Event()

    async def note_and_run(*args):
        asked.append(args)
        return await run(*args)

    async def work(function, text):
        async with one_process:
            await all_have_asked.wait()
            served.append(text.split('"')[1])
            return function(text)

    async def has_asked():
        return len(asked) == len(saves)

    monkeypatch.setattr(helper, "run", note_and_run)
    monkeypatch.setattr(helper.workers.of("Helper"), "run", work)
    saves = []
    for client, name in ((ann, "ann"), (ann, "ann"), (ann, "ann"), (bob, "bob")):
        text = pgn(name, "B", f"1. e4 {{{'word ' * 5000}}}")
        saves.append(asyncio.create_task(client.post("library/games", pgn=text)))
        await eventually(has_asked)
    all_have_asked.set()
    await asyncio.gather(*saves)
    assert served == ["ann", "bob", "ann", "ann"]
