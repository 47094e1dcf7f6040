"""A client for Rookhall's API. It needs Python 3.11 or later, and nothing else.

    from rookhall_client import Rookhall

    club = Rookhall("http://127.0.0.1:8080", token="A PERSONAL TOKEN")
    game = club.games_create(white={"type": 1}, black={"type": 2}, autoplay=True)
    club.games_move(game_id=game["gameId"], move="e2e4")

The server makes this file from its operations, and serves it as /api/client.py.
"""

from __future__ import annotations

import json
import typing as t
import urllib.error
import urllib.parse
import urllib.request

_UNSET: t.Any = object()
_HEADER_FIELDS = {"ifMatch": ("If-Match", '"{}"'), "idempotencyKey": ("Idempotency-Key", "{}")}


class RookhallError(Exception):
    """A refusal. `code` is for programs. `status` is None if it came part-way through a stream."""

    def __init__(self, status: int | None, envelope: dict[str, t.Any]) -> None:
        self.status = status
        self.code: str = envelope["code"]
        self.details: t.Any = envelope.get("details")
        suffix = f": {self.details}" if isinstance(self.details, str) else ""
        super().__init__(envelope["error"] + suffix)


class _Transport:
    def __init__(self, url: str, token: str | None = None, *, timeout: float | None = 300) -> None:
        """`timeout` is how many seconds the server may stay silent."""
        self.url = url.rstrip("/")
        self.token = token
        self.timeout = timeout

    def _send(
        self, method: str, path: str, fields: dict[str, t.Any], file: bytes | t.IO[bytes] | None = None
    ) -> t.IO[bytes]:
        headers, rest = {}, {}
        for name, value in fields.items():
            if value is _UNSET:
                continue
            if f"{{{name}}}" in path:
                path = path.replace(f"{{{name}}}", urllib.parse.quote(str(value), safe=""))
            elif name not in _HEADER_FIELDS:
                rest[name] = value
            elif value is not None:
                header, form = _HEADER_FIELDS[name]
                headers[header] = form.format(value)

        body = file
        if method == "GET" or file is not None:
            path += _query(rest)
            headers["Content-Type"] = "application/octet-stream"
        else:
            body = json.dumps(rest).encode()
            headers["Content-Type"] = "application/json"
        request = urllib.request.Request(self.url + path, body, headers, method=method)
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            reply: t.IO[bytes] = urllib.request.urlopen(request, timeout=self.timeout)
        except urllib.error.HTTPError as refusal:
            if refusal.headers.get_content_type() != "application/json":
                raise  # From a proxy, not from Rookhall.
            with refusal:
                raise RookhallError(refusal.code, json.load(refusal)) from None
        return reply


def _query(fields: dict[str, t.Any]) -> str:
    given = {
        name: json.dumps(value) if isinstance(value, bool) else value
        for name, value in fields.items()
        if value is not None
    }
    return f"?{urllib.parse.urlencode(given)}" if given else ""


def _text(reply: t.IO[bytes]) -> str:
    with reply:
        return reply.read().decode()


def _json(reply: t.IO[bytes]) -> t.Any:
    return json.loads(_text(reply))


def _items(reply: t.IO[bytes], prefix: bytes = b"") -> t.Generator[t.Any, None, None]:
    """Lines of JSON or, with the prefix `data:`, server-sent events."""
    with reply:
        for line in reply:
            if line.strip() and line.startswith(prefix):
                item = json.loads(line.removeprefix(prefix))
                if item.keys() - {"details"} == {"error", "code"}:
                    raise RookhallError(None, item)
                yield item
