"""Notices users' moves being read on the event loop, where a long game would stall live ones."""

import threading

import chess

from appliance.rules.pgn.movetext import MovetextReader


def watch_the_loop(monkeypatch, *more):
    """Gives a list, which gains a name whenever that happens. `more` are owners and functions' names."""
    seen = []

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*args, **kwargs):
            if threading.current_thread() is threading.main_thread():
                seen.append(name)
            return original(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)

    for owner, name in ((MovetextReader, "read"), (chess.Board, "parse_san"), *more):
        watch(owner, name)
    return seen
