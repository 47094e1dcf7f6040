"""Engines that misbehave on purpose."""

import sys

_SCRIPT = """#!{python}
import os, pathlib, sys, time

here = pathlib.Path({folder!r})
with (here / "starts").open("a") as starts:
    print(os.getpid(), file=starts)
if len((here / "starts").read_text().split()) > {bad_starts}:
    os.execv({real!r}, [{real!r}])
for line in sys.stdin:
    if line.startswith("uci\\n"):
        print("uciok", flush=True)
    elif line.startswith("isready"):
        print("readyok", flush=True)
    elif line.startswith("go"):
        (here / "thinking").touch()
        {on_go}
"""

DIES = "sys.exit(1)"
HANGS = "time.sleep(600)"
TALKS_NONSENSE = "print('bestmove a1a1x', flush=True)"
PLAYS_ILLEGALLY = "print('bestmove a1h8', flush=True)"
PASSES = "print('bestmove 0000', flush=True)"


class StandInEngine:
    """Its first `bad_starts` processes do `on_go` when asked to search. Later ones are the real engine."""

    def __init__(self, folder, real, on_go, bad_starts=1):
        self._folder = folder
        path = folder / "stand-in-engine"
        details = {"folder": str(folder), "real": real, "on_go": on_go, "bad_starts": bad_starts}
        path.write_text(_SCRIPT.format(python=sys.executable, **details))
        path.chmod(0o755)
        self.program = str(path)

    def is_thinking(self):
        return (self._folder / "thinking").exists()

    def process_ids(self):
        return [int(pid) for pid in (self._folder / "starts").read_text().split()]
