"""Works out who sent an HTTP request, and from where."""

import ipaddress
from dataclasses import dataclass, replace

from aiohttp import hdrs, web

from appliance.features.accounts import Authenticator, SingleSignOn
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Forbidden, Unauthenticated
from appliance.foundation.core.limits import Limits
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import SECOND, Instant, TimeSource
from appliance.foundation.host.network import as_ip_address
from appliance.words import say, untranslated

COOKIE = "rookhall"


@dataclass(frozen=True, slots=True)
class Visit:
    caller: Caller
    token: str | None
    uses_cookie: bool


class Callers:
    def __init__(
        self,
        authenticator: Authenticator,
        sso: SingleSignOn,
        limits: Limits,
        settings: Settings,
        time: TimeSource,
    ) -> None:
        self.authenticator = authenticator
        self._sso = sso
        self._limits = limits
        self._time = time
        self._proxies = [ipaddress.ip_network(proxy, strict=False) for proxy in settings.trusted_proxies]
        self._proxy_header = settings.proxy_header
        self._user_header = settings.proxy_user_header
        self._public_url = settings.public_url.rstrip("/")

    async def identify(
        self, request: web.Request, *, writes: bool, ignore_stale_cookie: bool = False
    ) -> Visit:
        """A browser must be able to sign in whatever cookie it still holds, hence `ignore_stale_cookie`."""
        address, origin = self._whereabouts(request)
        is_same_origin = self._is_same_origin(request)
        token = _bearer_token(request)
        if token is None and (name := self._named_by_proxy(request)):
            # The proxy signs a request in whichever site's page made it. Programs send no origin.
            if writes and hdrs.ORIGIN in request.headers and not is_same_origin:
                raise Forbidden(
                    say("A request that the proxy signs in must come from this site's own pages.")
                )
            token = self._sso.token_for_proxy_user(name)
        uses_cookie = token is None and COOKIE in request.cookies
        if uses_cookie:
            if writes and not is_same_origin:
                raise Forbidden(
                    say("A request that uses the sign-in cookie must come from this site's own pages.")
                )
            token = request.cookies[COOKIE]

        identity = None
        try:
            if token is not None:
                identity = await self.authenticator.identify(token)
        except Unauthenticated:
            if not (uses_cookie and ignore_stale_cookie):
                self._limits.charge(self._limits.requests, address)
                raise
            token, uses_cookie = None, False
        if uses_cookie and token:
            self.authenticator.sign_out_replaced_guest(token)
        return Visit(Caller(identity, address, origin, in_browser=is_same_origin), token, uses_cookie)

    async def again(self, visit: Visit) -> Caller:
        """For a stream, which may outlast the token that opened it."""
        if visit.token is None:
            return visit.caller
        return replace(visit.caller, identity=await self.authenticator.identify(visit.token, is_use=False))

    def set_cookie(
        self, response: web.StreamResponse, visit: Visit, token: str, expires_at: Instant | None
    ) -> None:
        response.set_cookie(
            COOKIE,
            token,
            max_age=expires_at and (expires_at - self._time.now()) // SECOND,
            httponly=True,
            samesite="Lax",
            secure=visit.caller.origin.startswith("https:"),
        )

    def _whereabouts(self, request: web.Request) -> tuple[str, str]:
        address, scheme = request.remote or "", request.scheme
        if self._is_trusted_proxy(address):
            if request.headers.get(hdrs.X_FORWARDED_PROTO) == "https":
                scheme = "https"
            # Each proxy appends what it saw, so only the right-hand end of a list can be believed.
            hops = ",".join(request.headers.getall(self._proxy_header, ())).split(",")
            while hops and self._is_trusted_proxy(address) and (hop := as_ip_address(hops.pop().strip())):
                address = str(hop)
        host = request.headers.get(hdrs.HOST, "")
        return address, f"{scheme}://{host if host.isascii() and len(host) < 260 else ''}"

    def _named_by_proxy(self, request: web.Request) -> str:
        if not (self._user_header and self._is_trusted_proxy(request.remote or "")):
            return ""
        names = request.headers.getall(self._user_header, [""])
        if len(names) > 1:
            raise Unauthenticated(untranslated(f"The proxy must replace {self._user_header}, not add to it."))
        return names[0].strip()

    def _is_trusted_proxy(self, address: str) -> bool:
        parsed = as_ip_address(address) if self._proxies else None
        return parsed is not None and any(parsed in network for network in self._proxies)

    def _is_same_origin(self, request: web.Request) -> bool:
        """Browsers name the page's origin on every request that can change something."""
        origin = request.headers.get(hdrs.ORIGIN)
        if not origin:
            return False
        return origin == self._public_url or origin.partition("://")[2] == request.headers.get(hdrs.HOST)


def _bearer_token(request: web.Request) -> str | None:
    header = request.headers.get(hdrs.AUTHORIZATION)
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "basic":
        return None  # Meant for a proxy in front of the server.
    if scheme.lower() != "bearer":
        raise Unauthenticated(untranslated("The Authorization header must be 'Bearer' and a token."))
    return token.strip()
