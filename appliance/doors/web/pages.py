"""The browser client's files."""

import mimetypes
from pathlib import Path

from aiohttp import hdrs, web

from appliance.doors.web.responses import Body
from appliance.foundation.core.errors import NotFound, UnknownRoute
from appliance.words import untranslated

BUILT_CLIENT = Path(__file__).parents[2] / "browser" / "dist"

# Asset names hold a hash of their content.
FOR_EVER = "public, max-age=31536000, immutable"
_NOT_BUILT = "The browser client has not been built. Run `make run`."


class Pages:
    """Read once at start, so that an upgrade on disk cannot mix two versions of the client."""

    def __init__(self, folder: Path = BUILT_CLIENT) -> None:
        shell = folder / "index.html"
        self._shell = _body_of(shell) if shell.exists() else None
        self._assets = {path.name: _body_of(path) for path in folder.glob("assets/*")}

    @property
    def shell_text(self) -> str:
        return self._shell.data.decode() if self._shell else ""

    def own_icon(self) -> bytes:
        """Rookhall's, as a PNG file."""
        for name, body in self._assets.items():
            if name.startswith("home-screen-"):
                return body.data
        raise NotFound(untranslated(_NOT_BUILT))

    async def shell(self, request: web.Request) -> web.Response:
        if self._shell is None:
            raise NotFound(untranslated(_NOT_BUILT))
        return self._shell.respond(request, etag=True, cache="no-cache")

    async def asset(self, request: web.Request) -> web.Response:
        body = self._assets.get(request.match_info["name"])
        if body is None:
            raise UnknownRoute(untranslated("There is no such file."))
        return body.respond(request, etag=True, cache=FOR_EVER)


def wants_a_page(request: web.Request) -> bool:
    """The client has its own routes, and its own page for an address that it does not know."""
    is_navigation = request.method in ("GET", "HEAD") and "text/html" in request.headers.get(hdrs.ACCEPT, "")
    return is_navigation and not request.path.startswith("/api/")


def _body_of(path: Path) -> Body:
    return Body(path.read_bytes(), mimetypes.guess_type(path.name)[0] or "application/octet-stream")
