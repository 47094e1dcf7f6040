"""PyInstaller's recipe for the one file, dist/rookhall, and the directory form, dist/folder.

`make binary` runs it.
"""

import os
import subprocess
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

PROJECT = Path(CONF["specpath"]).parents[1]
sys.path[:0] = [CONF["specpath"], str(PROJECT)]

import glibc  # noqa: E402
from engine import take_engine  # noqa: E402
from notices import all_notices  # noqa: E402

SHIPPED = ["systemd/*", "packaging/rookhall.toml", "packaging/avahi.service", "packaging/postgresql/*"]
DESCRIPTIONS = "appliance/doors/web/descriptions"
EXTENSION = PROJECT / "appliance/rules/pgn/_scanner.abi3.so"
# Reached only by imports that never run here.
UNUSED = ["_tkinter", "pydoc", "readline", "setuptools", "tkinter", "unittest"]
# Textual and Rich can show Markdown and colour any language's source. The terminal client does neither.
UNUSED += ["linkify_it", "markdown_it", "mdit_py_plugins", "pygments", "textual.demo"]

work = Path(CONF["workpath"])
engine = take_engine(os.environ.get("ENGINE", ""), work / "engine")
supplied_notices = Path(os.environ["NOTICES"]).read_text() if os.environ.get("NOTICES") else ""

subprocess.run([sys.executable, PROJECT / "packaging/extension.py"], check=True)
if not EXTENSION.exists():
    sys.exit("The binary must have the C extension, so none was built.")

if Path(sys.base_prefix, "conda-meta").is_dir():
    # So that Stockfish, too, is given conda's C++ runtime, which asks less of the C library.
    os.environ["LD_LIBRARY_PATH"] = f"{sys.base_prefix}/lib"

shipped = [file for pattern in SHIPPED for file in PROJECT.glob(pattern)]
analysis = Analysis(
    [str(PROJECT / "appliance/__main__.py")],
    pathex=[str(PROJECT)],
    binaries=[(str(engine.copy), ".")],
    datas=[
        (str(PROJECT / "appliance/browser/dist"), "appliance/browser/dist"),
        (str(PROJECT / DESCRIPTIONS / "client_base.py"), DESCRIPTIONS),
        *collect_data_files("ocn", includes=["data/*.tsv"]),
        *collect_data_files("chardet"),
        (str(PROJECT / "appliance/features/puzzles/shipped.csv"), "appliance/features/puzzles"),
        *((str(file), str("shipped" / file.parent.relative_to(PROJECT))) for file in shipped),
    ],
    hiddenimports=[
        # Their compiled modules import the rest, where the analysis cannot see it.
        *(name for package in ("asyncpg", "msgspec", "uvloop") for name in collect_submodules(package)),
        *collect_submodules("chardet"),
        # These are imported by name, when they are first used.
        "ocn",
        *collect_submodules("appliance.foundation.storage.schema"),
        *collect_submodules("textual.widgets"),
        *collect_submodules("rich._unicode_data"),
    ],
    excludes=UNUSED,
    runtime_hooks=[str(PROJECT / "packaging/binary/openssl_paths.py")] if sys.platform == "linux" else [],
    # Otherwise late imports read the binary itself, which an upgrade replaces under a running server.
    noarchive=True,
)


def ship(name: str, text: str) -> None:
    (work / name).write_text(text)
    analysis.datas.append((f"shipped/{name}", str(work / name), "DATA"))


compiled = [Path(source) for _, source, kind in analysis.binaries if kind != "SYMLINK"]
libraries = [file for file in compiled if file not in (engine.copy, EXTENSION)]
ship("NOTICES", all_notices(PROJECT, engine.name, engine.source, libraries, supplied_notices))
if sys.platform == "linux":
    ship("glibc-floor", glibc.floor_of(compiled))

program = (PYZ(analysis.pure), analysis.scripts)
files = (analysis.binaries, analysis.datas)
launcher = EXE(*program, name="rookhall", exclude_binaries=True, strip=True, upx=False)
COLLECT(launcher, *files, name="folder", strip=True, upx=False)
# With this, `setup` makes the directory form out of what the one file has unpacked.
carried = [("shipped/launcher", launcher.name, "DATA")]
EXE(*program, *files, carried, name="rookhall", strip=True, upx=False)
