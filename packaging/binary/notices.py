"""Gathers the licence of everything in the binary, and says where its source is."""

import importlib.metadata
import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

INTRODUCTION = """\
Rookhall is free software under the GNU General Public License, version 3 or later, and has no warranty.
Whoever gives you this file must also give you its source: Rookhall's repository at the same version,
in which `make binary` builds it. The parts below are included unchanged, each under its own licence.
"""
STOCKFISH_SOURCE = "https://github.com/official-stockfish/Stockfish"


class Notice(NamedTuple):
    title: str
    source: str
    text: str


def write_notices(destination: Path, project: Path, binaries: list[str]) -> None:
    notices = [
        Notice("Rookhall", "see above", (project / "LICENSE").read_text()),
        Notice(
            "Stockfish", STOCKFISH_SOURCE, "Copyright the Stockfish developers. GPL 3 or later, as above."
        ),
        _python(),
        *_python_packages(),
        *_client_packages(project / "appliance/browser"),
        *_system_packages(binaries),
    ]
    sections = [
        f"{'=' * 78}\n{title}\nSource: {source}\n\n{text.strip()}\n" for title, source, text in notices
    ]
    destination.write_text("\n".join([INTRODUCTION, *sections]))


def _python() -> Notice:
    licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text()
    return Notice(f"Python {platform.python_version()}", "https://www.python.org/downloads/source/", licence)


def _python_packages() -> Iterator[Notice]:
    """The build's environment holds only the server's dependencies and PyInstaller's."""
    installed = importlib.metadata.distributions(path=[sysconfig.get_path("purelib")])
    for package in sorted(installed, key=lambda package: package.name.lower()):
        if package.name in ("pip", "setuptools"):
            continue
        files = [
            file for file in package.files or () if re.match(r"(?i)licen[cs]e|copying|notice", file.name)
        ]
        text = "\n".join(file.read_text() for file in files if file.suffix not in (".py", ".pyc"))
        source = f"pip download --no-binary :all: {package.name}=={package.version}"
        yield Notice(f"{package.name} {package.version}", source, text or package.metadata["License"])


def _client_packages(client: Path) -> Iterator[Notice]:
    locked = json.loads((client / "package-lock.json").read_text())["packages"]
    for folder, package in locked.items():
        if not folder or package.get("dev") or package.get("optional"):
            continue
        name = folder.rpartition("node_modules/")[2]
        text = "\n".join(file.read_text() for file in (client / folder).glob("[Ll][Ii][Cc][Ee][Nn]*"))
        version = package["version"]
        yield Notice(f"{name} {version}", f"npm pack {name}@{version}", text or package["license"])


def _system_packages(binaries: list[str]) -> Iterator[Notice]:
    if not shutil.which("dpkg-query"):
        print("Not built on Debian or Ubuntu: add the system libraries' notices yourself.", file=sys.stderr)
        return
    # dpkg knows a file under /lib or under /usr/lib, whichever the package said.
    real_paths = {str(Path(binary).resolve()) for binary in binaries}
    owners = _dpkg_query("--search", *real_paths, *(path.removeprefix("/usr") for path in real_paths))
    packages = sorted({line.partition(":")[0] for line in owners.splitlines() if "diversion" not in line})
    referred_to = set()
    for package in packages:
        source = _dpkg_query("--show", "--showformat=${source:Package}=${source:Version}\n", package).split()[
            0
        ]
        text = Path("/usr/share/doc", package, "copyright").read_text()
        referred_to |= set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))
        yield Notice(package, f"apt-get source {source}", text)
    for path in map(Path, sorted(referred_to)):
        if path.exists():
            yield Notice(str(path), "referred to above", path.read_text())


def _dpkg_query(*arguments: str) -> str:
    # It fails if any one file belongs to no package, and still reports the others.
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout
