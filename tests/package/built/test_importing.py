"""The binary's worker processes, unpacking and detection of encodings."""

from appliance.core.text_files import zstd
from tests.library.games import SHELF
from tests.support.client import Client, http_session
from tests.support.features.library import found, imported
from tests.support.server_process import ServerProcess


async def test_it_imports_a_packed_file_in_a_legacy_encoding(binary, tmp_path):
    with ServerProcess(tmp_path / "data", program=[binary]) as server:
        async with http_session(force_close=True) as http:
            ann = await Client(http, server.url).register("ann")
            done = await imported(ann, zstd.compress(SHELF.encode("cp1252")))
            assert (done["imported"], done["encoding"]) == (4, "cp1252")
            assert len(await found(ann, "player:hubner opening:najdorf")) == 1
    assert "Traceback" not in server.output()
