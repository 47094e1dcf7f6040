"""npm's `oidc-provider` as a child process on loopback, and a person's way through its pages."""

import base64
import hashlib
import json
import secrets
import subprocess
import time
from pathlib import Path

import aiohttp
import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from yarl import URL

from tests.support.server_process import free_port

FOLDER = Path(__file__).parent / "provider"
CLIENT_ID = "rookhall"
SECRET = "a secret: with + and % in it, for tests alone"
SCRIPTS = ["a-script", "another-script"]
"""Clients that get access tokens for the API."""
_SCRIPTS_ADDRESS = "http://127.0.0.1/done"
API = "urn:rookhall:api"


def new_key():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    return jwt.algorithms.RSAAlgorithm.to_jwk(key, as_dict=True) | {
        "kid": secrets.token_hex(4),
        "key_ops": ["sign", "verify"],
    }


class OpenIdProvider:
    def __init__(self, folder, certificate=None):
        self.issuer = f"{'https' if certificate else 'http'}://127.0.0.1:{free_port()}"
        self.keys = [new_key()]
        self.secret_file = folder / "client-secret"
        self.secret_file.write_text(SECRET + "\n")
        self._tls = certificate and {"cert": certificate.file.read_text(), "key": certificate.key.read_text()}
        self._trust = certificate.trust() if certificate else True
        self._process = None

    @property
    def settings(self):
        return {
            "oidc_issuer": self.issuer,
            "oidc_client_id": CLIENT_ID,
            "oidc_secret_file": str(self.secret_file),
        }

    @property
    def flags(self):
        return [f"--{name.replace('_', '-')}={value}" for name, value in self.settings.items()]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self, origin):
        """`origin` is the Rookhall that it sends people back to. It signs with the first of `keys`."""
        self.stop()
        clients = [{"client_id": CLIENT_ID, "client_secret": SECRET, "redirect_uris": [f"{origin}/sso"]}]
        clients[0]["grant_types"] = ["authorization_code", "client_credentials"]
        public = {"token_endpoint_auth_method": "none", "redirect_uris": [_SCRIPTS_ADDRESS]}
        clients += [{"client_id": name, **public} for name in SCRIPTS]
        self._process = subprocess.Popen(
            ["node", "serve.js"], cwd=FOLDER, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        with self._process.stdin as configuration:
            json.dump(
                {"issuer": self.issuer, "keys": self.keys, "clients": clients, "tls": self._tls},
                configuration,
            )
        assert "listening\n" in self._process.stdout, f"The provider did not start. Run `npm ci` in {FOLDER}."

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process.stdout.close()
            self._process = None

    async def answer(self, url, subject):
        """What the provider sends back with someone who follows `url` and signs in."""
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:
            while url.startswith(self.issuer):
                method, form = ("POST", {"login": subject}) if "/interaction/" in url else ("GET", None)
                options = {"data": form, "allow_redirects": False, "ssl": self._trust}
                async with browser.request(method, url, **options) as reply:
                    assert reply.status == 303, await reply.text()
                    url = str(reply.url.join(URL(reply.headers["Location"])))
        return {name: URL(url).query[name] for name in ("code", "state")}

    async def trip(self, client, subject, route="auth/sso", **body):
        """The body with which the browser would finish what this route begins."""
        begun = (await client.post(route, **body)).ok()
        return await self.answer(begun["url"], subject) | {"ticket": begun["ticket"]}

    async def sign_in(self, client, subject):
        return client.signed_in(
            (await client.post("auth/sso/session", **await self.trip(client, subject))).ok()
        )

    async def tokens(self, subject, client_id=SCRIPTS[0]):
        """What a script gets once that person has allowed it."""
        verifier = secrets.token_hex(32)
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
        script = {"client_id": client_id, "redirect_uri": _SCRIPTS_ADDRESS}
        query = {"response_type": "code", "scope": "openid chess", "resource": API, "state": "none"}
        query |= {"code_challenge": challenge, "code_challenge_method": "S256"}
        answer = await self.answer(str(URL(f"{self.issuer}/auth").with_query(script | query)), subject)
        form = script | {
            "grant_type": "authorization_code",
            "code": answer["code"],
            "code_verifier": verifier,
        }
        return await self._ask_for_tokens(form)

    async def clients_own_token(self):
        form = {"grant_type": "client_credentials", "resource": API, "scope": "chess"}
        tokens = await self._ask_for_tokens(form | {"client_id": CLIENT_ID, "client_secret": SECRET})
        return tokens["access_token"]

    async def _ask_for_tokens(self, form):
        async with (
            aiohttp.ClientSession() as http,
            http.post(f"{self.issuer}/token", data=form, ssl=self._trust) as reply,
        ):
            return await reply.json()

    def signed(self, key=None, **claims):
        """An access token of the test's own making, for claims that the provider would not issue."""
        usual = {"iss": self.issuer, "sub": "ann", "client_id": SCRIPTS[0], "aud": API}
        usual["exp"] = time.time() + 3600
        claims = {name: value for name, value in (usual | claims).items() if value is not None}
        return jwt.encode(claims, jwt.PyJWK(key or self.keys[0]).key, "RS256", {"kid": self.keys[0]["kid"]})
