"""Engines that misbehave on purpose."""

import shlex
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


_SNOOP = """#!/bin/bash
attempts=({attempts})
while read -r line; do
    case $line in
        uci) echo uciok ;;
        isready) echo readyok ;;
        go*)
            if (eval "${{attempts[0]}}") >/dev/null 2>&1; then move={succeeded}; else move={denied}; fi
            attempts=("${{attempts[@]:1}}")
            echo bestmove $move ;;
    esac
done
"""
SUCCEEDED, WAS_DENIED = "a7a6", "h7h6"


def snooping_engine(folder, attempts):
    """Tries the next shell command each time it is asked. Its first move as Black says how that went."""
    path = folder / "snooping-engine"
    path.write_text(_SNOOP.format(attempts=shlex.join(attempts), succeeded=SUCCEEDED, denied=WAS_DENIED))
    path.chmod(0o755)
    return path
