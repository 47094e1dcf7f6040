"""The steps around PyInstaller: the engine that is carried, and the licences."""

import json
import shutil
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import pytest

from appliance.foundation.engine.pool import find_engine
from tests.package.machine import CHECKOUT

engine, notices = (
    SimpleNamespace(**run_path(CHECKOUT / f"packaging/binary/{name}.py")) for name in ("engine", "notices")
)
STOCKFISH = Path(find_engine(""))


def test_a_given_stockfish_is_carried_whatever_its_file_is_called(tmp_path):
    given = tmp_path / "sf (avx2)"
    shutil.copyfile(STOCKFISH, given)  # A download may not be run yet.
    taken = engine.take_engine(str(given), tmp_path / "work")
    assert (taken.name.split()[0], taken.source, taken.copy.name) == ("Stockfish", given, "stockfish")


@pytest.mark.parametrize(
    ("given", "reason"),
    [("/no/such/engine", "not a file"), (__file__, "not a compiled program"), ("/bin/true", "does not play")],
)
def test_anything_else_is_refused_with_the_reason(given, reason, tmp_path):
    with pytest.raises(SystemExit, match=reason):
        engine.take_engine(given, tmp_path)


def test_a_library_of_unknown_origin_stops_the_build_until_its_licence_is_supplied(tmp_path):
    library = tmp_path / "libstray.so.1"
    library.touch()
    for supplied in ("", "libother.so: MIT"):
        with pytest.raises(SystemExit, match=r"libstray\.so\.1"):
            list(notices.library_notices([library], supplied))
    [notice] = notices.library_notices([library], "libstray.so.1: MIT")
    assert notice.text == "libstray.so.1: MIT"


def test_a_debian_library_stops_the_build_where_dpkg_does_not_know_it(tmp_path, monkeypatch):
    library = next(Path("/usr/lib").glob("*/libz.so.1"))
    assert "zlib1g" in [notice.title for notice in notices.library_notices([library])]
    monkeypatch.setenv("DPKG_ADMINDIR", str(tmp_path))
    with pytest.raises(SystemExit, match=r"libz\.so\.1"):
        list(notices.library_notices([library]))


def test_a_package_with_no_licence_file_stops_the_build(tmp_path):
    (tmp_path / "node_modules/pawn").mkdir(parents=True)
    (tmp_path / "node_modules/pawn/package.json").write_text(json.dumps({"name": "pawn", "version": "1.0.0"}))
    (tmp_path / "dist").mkdir()
    (tmp_path / "dist/packages.json").write_text(json.dumps(["node_modules/pawn"]))
    with pytest.raises(SystemExit, match=r"licence of pawn 1\.0\.0"):
        list(notices.client_notices(tmp_path))
