"""The server as a client of an OpenID Connect provider. Imported only when one is configured."""

import asyncio
import base64
import hashlib
import logging
import math
from typing import Any, TypeVar
from urllib.parse import quote_plus

import aiohttp
import jwt
import msgspec
from yarl import URL

from appliance.features.accounts.credentials.sessions import BadToken
from appliance.features.accounts.sign_on.bindings import is_subject
from appliance.features.accounts.sign_on.openid_claims import (
    Claims,
    Person,
    check_access_token,
    check_id_token,
)
from appliance.features.accounts.sign_on.service import ATTEMPT_SECONDS, Attempt, Vouched
from appliance.foundation.core.errors import Forbidden, Refusal
from appliance.foundation.core.settings import Settings, is_private_channel
from appliance.foundation.core.time_source import SECOND, TimeSource
from appliance.words import say

log = logging.getLogger(__name__)

Shape = TypeVar("Shape")

KEYS_KEPT_SECONDS = 300
"""So a key that the provider withdraws stops working, even if no token names a new one."""
KEYS_RETRY_SECONDS = 5
"""Tokens that name unknown keys cannot make the server ask more often than this."""
CLOCK_SKEW_SECONDS = 60
REPLY_SECONDS = 8
MAX_REPLY_BYTES = 1024 * 1024
# No HMAC, whose secret would be the published key.
ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA")
SECRET_ALGORITHMS = ("HS256", "HS384", "HS512")
"""With the client's secret as the key, as Authentik signs when it has been given no other."""


class ProviderUnavailable(Refusal):
    status, code = 503, "PROVIDER_UNAVAILABLE"

    def __init__(self) -> None:
        super().__init__(
            say("The sign-in provider cannot be used just now. The server's log has the reason.")
        )


class _Discovery(msgspec.Struct):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str | None = None
    token_endpoint_auth_methods_supported: tuple[str, ...] = ("client_secret_basic",)


class _KeySet(msgspec.Struct):
    keys: list[dict[str, Any]]


class _Tokens(msgspec.Struct):
    id_token: str
    access_token: str


class OpenIdProvider:
    """Nothing is fetched until it is needed, so the server starts whether or not the provider is up."""

    def __init__(self, settings: Settings, secret: str, time: TimeSource) -> None:
        self.issuer = settings.oidc_issuer.rstrip("/")
        self._client_id = settings.oidc_client_id
        self._bearer_clients = settings.oidc_bearer_clients
        self._audience = settings.oidc_audience or settings.oidc_client_id
        self._secret = secret
        self._time = time
        self._http: aiohttp.ClientSession | None = None
        self._discovery: _Discovery | None = None
        self._keys: list[dict[str, Any]] = []
        self._keys_asked_at = -math.inf
        self._asking_for_keys = asyncio.Lock()

    async def close(self) -> None:
        if self._http:
            await self._http.close()

    async def sign_in_url(self, attempt: Attempt, *, afresh: bool) -> str:
        challenge = base64.urlsafe_b64encode(hashlib.sha256(attempt.verifier.encode()).digest())
        query = {
            "response_type": "code",
            "client_id": self._client_id,
            "redirect_uri": attempt.redirect_uri,
            "scope": "openid profile",
            "state": attempt.state,
            "nonce": attempt.nonce,
            "code_challenge": challenge.rstrip(b"=").decode(),
            "code_challenge_method": "S256",
        }
        if afresh:
            # With `max_age`, the provider must say when it last asked.
            query |= {"prompt": "login", "max_age": str(ATTEMPT_SECONDS)}
        return str(URL((await self._discover()).authorization_endpoint).update_query(query))

    async def redeem(self, code: str, attempt: Attempt) -> Vouched:
        tokens = await self._exchange(code, attempt)
        try:
            header = jwt.get_unverified_header(tokens.id_token)
            # Only here: this token came straight from the provider, and not from whoever knows the secret.
            uses_secret = self._secret and header.get("alg") in SECRET_ALGORITHMS
            key = self._secret if uses_secret else await self._public_key(header, retry_seconds=0)
            claims = await self._verified(tokens.id_token, key, header["alg"])
            check_id_token(header, claims, self._client_id, attempt.nonce)
        except jwt.PyJWTError as error:
            raise _unavailable(f"its ID token was refused: {error}") from None
        name = claims.preferred_username or await self._name_in_userinfo(tokens.access_token, claims.sub)
        return self._vouched(claims, name or claims.suggested_name)

    async def bearer_of(self, access_token: str) -> Vouched:
        try:
            header = jwt.get_unverified_header(access_token)
            key = await self._public_key(header, KEYS_RETRY_SECONDS)
            claims = await self._verified(access_token, key, header["alg"])
            check_access_token(header, claims, self._bearer_clients, self._audience)
        except jwt.PyJWTError as error:
            # The provider signed that one, so it is no stranger's noise, and may call for a setting.
            level = logging.INFO if isinstance(error, jwt.InvalidAudienceError) else logging.DEBUG
            log.log(level, "A bearer token was refused: %r", error)
            raise BadToken from None
        return self._vouched(claims, "" if claims.is_of_a_service_account else claims.suggested_name)

    def _vouched(self, claims: Claims, name: str) -> Vouched:
        until, signed_in_at = int(claims.exp * SECOND), int(claims.auth_time * SECOND)
        return Vouched(self.issuer, claims.sub, name, until, signed_in_at)

    async def _name_in_userinfo(self, access_token: str, subject: str) -> str:
        """Empty on any failure, as only a suggestion is at stake. Nor does a signature need checking."""
        url = (await self._discover()).userinfo_endpoint
        if not (url and is_private_channel(url)):
            return ""
        try:
            reply, body = await self._fetch("GET", url, headers={"Authorization": f"Bearer {access_token}"})
            reply.raise_for_status()
            if reply.content_type == "application/jwt":
                person = msgspec.convert(
                    jwt.decode(body.strip(), options={"verify_signature": False}), Person
                )
            else:
                person = msgspec.json.decode(body, type=Person)
        except (aiohttp.ClientError, TimeoutError, ValueError, msgspec.DecodeError, jwt.PyJWTError) as error:
            log.info("The provider's userinfo gave no name: %s", str(error) or "no answer in time")
            return ""
        return person.suggested_name if person.sub == subject else ""

    async def _exchange(self, code: str, attempt: Attempt) -> _Tokens:
        discovery, headers = await self._discover(), {}
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": attempt.redirect_uri,
            "code_verifier": attempt.verifier,
            "client_id": self._client_id,
        }
        if self._secret and "client_secret_basic" in discovery.token_endpoint_auth_methods_supported:
            # RFC 6749, section 2.3.1: each half is form-encoded first.
            pair = f"{quote_plus(self._client_id)}:{quote_plus(self._secret)}"
            headers["Authorization"] = f"Basic {base64.b64encode(pair.encode()).decode()}"
        elif self._secret:
            form["client_secret"] = self._secret
        return await self._ask("POST", discovery.token_endpoint, _Tokens, data=form, headers=headers)

    async def _verified(self, token: str, key: jwt.PyJWK | str, algorithm: str) -> Claims:
        """Checks the signature, the issuer and the times. Whom the token is for is left to the caller."""
        # The times are judged below, by the injected clock.
        unchecked: Any = {f"verify_{claim}": False for claim in ("aud", "exp", "iat", "nbf")}
        issuer = (await self._discover()).issuer
        payload = jwt.decode(token, key, algorithms=[algorithm], issuer=issuer, options=unchecked)
        try:
            claims = msgspec.convert(payload, Claims)
        except msgspec.ValidationError as error:
            raise jwt.InvalidTokenError(str(error)) from None
        if not claims.nbf - CLOCK_SKEW_SECONDS <= self._time.now() / SECOND < claims.exp:
            raise jwt.ExpiredSignatureError("it has expired or is not yet valid; compare the two clocks")
        if not is_subject(claims.sub):
            raise jwt.InvalidTokenError("its subject is not plain text")
        return claims

    async def _public_key(self, header: dict[str, Any], retry_seconds: float) -> jwt.PyJWK:
        if header.get("alg") not in ALGORITHMS:
            raise jwt.InvalidAlgorithmError("it is not signed with a public key")
        async with self._asking_for_keys:
            patience = KEYS_KEPT_SECONDS if self._known_key(header) else retry_seconds
            if self._time.monotonic() - self._keys_asked_at >= patience:
                await self._renew_keys()
        if key := self._known_key(header):
            return jwt.PyJWK(key, header["alg"])
        if not self._keys:
            raise ProviderUnavailable
        raise jwt.InvalidKeyError("the provider does not publish its key")

    def _known_key(self, header: dict[str, Any]) -> dict[str, Any] | None:
        for key in self._keys:
            is_named = header.get("kid") in (None, key.get("kid"))
            if is_named and key.get("use", "sig") == "sig" and key.get("alg") in (None, header["alg"]):
                return key
        return None

    async def _renew_keys(self) -> None:
        """While the provider is away, the keys that it last gave go on working."""
        try:
            self._keys = (await self._ask("GET", (await self._discover()).jwks_uri, _KeySet)).keys
        except ProviderUnavailable:
            pass  # It has been logged.
        finally:
            self._keys_asked_at = self._time.monotonic()

    async def _discover(self) -> _Discovery:
        if self._discovery is None:
            found = await self._ask("GET", f"{self.issuer}/.well-known/openid-configuration", _Discovery)
            if found.issuer.rstrip("/") != self.issuer:
                raise _unavailable(f"it calls itself {found.issuer!r}, which is not oidc-issuer")
            urls = (found.authorization_endpoint, found.token_endpoint, found.jwks_uri)
            if not all(map(is_private_channel, urls)):
                raise _unavailable("not all of its endpoints use HTTPS")
            self._discovery = found
        return self._discovery

    async def _fetch(self, method: str, url: str, **options: Any) -> tuple[aiohttp.ClientResponse, bytes]:
        self._http = self._http or aiohttp.ClientSession(
            timeout=aiohttp.ClientTimeout(total=REPLY_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            connector=aiohttp.TCPConnector(force_close=True),
        )
        body = b""
        async with self._http.request(method, url, allow_redirects=False, **options) as reply:
            while len(body) <= MAX_REPLY_BYTES and (piece := await reply.content.readany()):
                body += piece
        return reply, body

    async def _ask(self, method: str, url: str, shape: type[Shape], **options: Any) -> Shape:
        try:
            reply, body = await self._fetch(method, url, **options)
            if reply.status == 200:
                return msgspec.json.decode(body, type=shape)
        except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError) as error:
            raise _unavailable(f"{url}: {str(error) or 'no answer in time'}") from None
        if b"invalid_grant" in body:
            raise Forbidden(say("This sign-in has been used or has expired. Start it again."))
        raise _unavailable(f"{url} answered {reply.status}: {body[:200]!r}")


def _unavailable(reason: str) -> ProviderUnavailable:
    log.warning("The sign-in provider cannot be used: %s", reason)
    return ProviderUnavailable()
