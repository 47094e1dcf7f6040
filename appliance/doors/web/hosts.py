"""The names that this server answers to.

Whoever owns a name can point it at this server once their page has loaded (DNS rebinding). The browser
then takes the server for that page's own site, and only the `Host` header shows that it is not.
"""

import logging
import re
from collections.abc import Iterable
from contextlib import suppress

from aiohttp import hdrs, web
from yarl import URL

from appliance.doors.web.pages import wants_a_page
from appliance.doors.web.probes import PROBE_PATHS
from appliance.doors.web.responses import refusal_response
from appliance.foundation.core.errors import Forbidden
from appliance.foundation.core.settings import Settings, split_host_and_port
from appliance.foundation.host.network import as_ip_address
from appliance.words import untranslated

log = logging.getLogger(__name__)

MAX_LOGGED_NAMES = 20
# The public DNS has none of these.
_PRIVATE_ENDINGS = (".localhost", ".local", ".localdomain", ".lan", ".home", ".home.arpa", ".internal")
_NAME_AND_PORT = re.compile(r"(?:\[(?P<ipv6>[^\]]+)\]|(?P<name>[a-z0-9_.-]{1,254}))(?::[0-9]*)?")


class KnownHosts:
    def __init__(self, settings: Settings) -> None:
        self._names: set[str] = set()
        self._logged: set[str] = set()
        self.add([settings.host, *settings.allowed_hosts])
        if settings.ops_addr:
            self.add([split_host_and_port(settings.ops_addr)[0]])
        with suppress(ValueError):
            self.add([URL(settings.public_url).raw_host or ""])

    def add(self, names: Iterable[str]) -> None:
        """As in a certificate, `*.example.org` stands for any one label."""
        for name in names:
            with suppress(ValueError):  # No browser could send it.
                ascii_name = name if name.isascii() else URL.build(host=name).raw_host or ""
                self._names.add(ascii_name.lower().removesuffix("."))

    def refusal(self, request: web.Request) -> web.Response | None:
        """Probes are left open: they tell nothing private, and load balancers ask under any name."""
        host = request.headers.get(hdrs.HOST, "").lower()
        if not host or request.path in PROBE_PATHS:  # A browser always sends one.
            return None
        name = _name_in(host)
        if name and self._is_known(name):
            return None
        sentence = (
            f"This server does not answer to {f'the name {name}' if name else 'that name'}. "
            "Whoever runs it can set public-url to this address, or add the name to allowed-hosts."
        )
        if name not in self._logged and len(self._logged) < MAX_LOGGED_NAMES:
            self._logged.add(name)
            log.warning("%s", sentence)
        if wants_a_page(request):
            return web.Response(status=Forbidden.status, text=sentence)
        return refusal_response(request, Forbidden(untranslated(sentence)))

    def _is_known(self, name: str) -> bool:
        domain = name.partition(".")[2]
        return (
            not domain
            or name.endswith(_PRIVATE_ENDINGS)
            or name in self._names
            or f"*.{domain}" in self._names
            or as_ip_address(name) is not None
        )


def _name_in(host: str) -> str:
    """Empty if the header is malformed."""
    parts = _NAME_AND_PORT.fullmatch(host)
    if parts is None:
        return ""
    if parts["ipv6"]:
        return parts["ipv6"] if as_ip_address(parts["ipv6"]) else ""
    return parts["name"].removesuffix(".")
