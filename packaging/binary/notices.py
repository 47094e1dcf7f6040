"""Gathers the licence and the source's place of everything in the binary. A missing one stops the build."""

import importlib.metadata
import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

INTRODUCTION = """\
Rookhall is free software under the GNU General Public License, version 3 or later, and has no warranty.
Whoever gives you this file must also give you its source: Rookhall's repository at the same version,
in which `make binary` builds it. The parts below are included unchanged, each under its own licence.
"""
STOCKFISH_SOURCE = "https://github.com/official-stockfish/Stockfish"
STOCKFISH_LICENCE = "Copyright the Stockfish developers. GPL 3 or later, as above."
PYTHON_SOURCE = "https://www.python.org/downloads/source/"


class Notice(NamedTuple):
    title: str
    source: str
    text: str


def all_notices(project: Path, engine_name: str, engine: Path, compiled: list[Path], supplied: str) -> str:
    """`supplied` is the builder's own text, for libraries that came from neither Debian nor conda."""
    notices = [
        Notice("Rookhall", "see above", (project / "LICENSE").read_text()),
        Notice(engine_name, STOCKFISH_SOURCE, STOCKFISH_LICENCE),
        *_debian_notices(filter(None, [_debian_package_of(engine)])),
        _python(),
        *_python_packages(),
        *client_notices(project / "appliance/browser"),
        *library_notices([file for file in compiled if not _comes_with_python(file)], supplied),
    ]
    return as_text(INTRODUCTION, notices)


def as_text(introduction: str, notices: Iterable[Notice]) -> str:
    sections = [
        f"{'=' * 78}\n{title}\nSource: {source}\n\n{text.strip()}\n"
        for title, source, text in dict.fromkeys(notices)
    ]
    return "\n".join([introduction, *sections])


def _notice(title: str, source: str, files: Iterable[Path]) -> Notice:
    text = "\n".join(file.read_text(errors="replace") for file in sorted(files) if file.is_file())
    if not text.strip():
        sys.exit(f"The licence of {title} was not found, so the binary may not be passed on. None was built.")
    return Notice(title, source, text)


def _is_a_licence(file: Path) -> bool:
    return bool(re.match(r"(?i)licen[cs]e|copying|notice", file.name)) and file.suffix not in (".py", ".pyc")


def _python() -> Notice:
    licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    return _notice(f"Python {platform.python_version()}", PYTHON_SOURCE, [licence])


def _comes_with_python(file: Path) -> bool:
    folders = [Path(sysconfig.get_path(name)).resolve() for name in ("stdlib", "purelib", "platlib")]
    return file.name.startswith("libpython") or any(map(file.resolve().is_relative_to, folders))


def _python_packages() -> Iterator[Notice]:
    """The build's environment holds only the server's dependencies and PyInstaller's."""
    installed = importlib.metadata.distributions(path=[sysconfig.get_path("purelib")])
    for package in sorted(installed, key=lambda package: package.name.lower()):
        if package.name in ("pip", "setuptools"):
            continue
        files = (Path(file.locate()) for file in package.files or ())
        source = f"pip download --no-binary :all: {package.name}=={package.version}"
        yield _notice(f"{package.name} {package.version}", source, filter(_is_a_licence, files))


def client_notices(client: Path) -> Iterator[Notice]:
    """Of the packages that have code in the bundle, and not the tools that made it."""
    for folder in json.loads((client / "dist/packages.json").read_text()):
        package = json.loads((client / folder / "package.json").read_text())
        name, version = package["name"], package["version"]
        files = filter(_is_a_licence, (client / folder).glob("*"))
        yield _notice(f"{name} {version}", f"npm pack {name}@{version}", files)


def library_notices(libraries: list[Path], supplied: str = "") -> Iterator[Notice]:
    conda_records = _conda_records()
    from_conda, from_debian, unexplained = set(), set(), []
    for library in libraries:
        if record := conda_records.get(library.resolve()):
            from_conda.add(record)
        elif package := _debian_package_of(library):
            from_debian.add(package)
        elif library.name not in supplied:
            unexplained.append(str(library))
    if unexplained:
        sys.exit(
            f"No package of Debian's or conda's gives the licence of: {', '.join(unexplained)}.\n"
            "Write each one's file name, source and licence in a file, and run: make binary NOTICES=FILE"
        )
    yield from map(_conda_notice, sorted(from_conda))
    yield from _debian_notices(from_debian)
    if supplied:
        yield Notice("Other libraries", "see below", supplied)


def _conda_records() -> dict[Path, Path]:
    """For each file that conda installed with this Python, its package's record."""
    prefix = Path(sys.base_prefix).resolve()
    return {
        prefix / file: record
        for record in prefix.glob("conda-meta/*.json")
        for file in json.loads(record.read_text())["files"]
    }


def _conda_notice(record: Path) -> Notice:
    package = json.loads(record.read_text())
    download = Path(package["extracted_package_dir"])
    files = [*download.glob("info/licenses/**/*"), *download.glob("share/licenses/**/*")]
    source = f"the recipe of conda-forge's {package['name']} {package['version']} {package['build']}"
    notice = _notice(package["name"], source, files)
    return notice._replace(text=f"{package['license']}\n\n{notice.text}")


def _debian_package_of(file: Path) -> str | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg knows a file under /lib or under /usr/lib, whichever the package said, and fails for the other.
    path = str(file.resolve())
    command = ["dpkg-query", "--search", path, path.removeprefix("/usr")]
    owners = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    return next((line.partition(":")[0] for line in owners if "diversion" not in line), None)


def _debian_notices(packages: Iterable[str]) -> Iterator[Notice]:
    referred_to = set()
    for package in sorted(packages):
        command = ["dpkg-query", "--show", "--showformat=${source:Package}=${source:Version}\n", package]
        source = subprocess.check_output(command, text=True).split()[0]
        notice = _notice(package, f"apt-get source {source}", [Path("/usr/share/doc", package, "copyright")])
        referred_to |= set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.text))
        yield notice
    for path in sorted(referred_to):
        yield _notice(path, "referred to above", [Path(path)])
