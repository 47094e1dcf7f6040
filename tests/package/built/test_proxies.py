"""The examples that the package ships, in the real nginx and Caddy."""

import asyncio
import socket

import aiohttp
import pytest

from tests.support.certificates import Certificate
from tests.support.client import PASSWORD, PATIENCE_SECONDS, Client, http_session
from tests.support.features.library import imported

SITE = "https://chess.example.org"
EXAMPLES = "/usr/share/doc/rookhall/examples"

START = {
    "nginx": f"""cp {EXAMPLES}/nginx.conf /etc/nginx/conf.d/rookhall.conf
        cp /srv/cert.pem /etc/ssl/certs/chess.example.org.pem
        cp /srv/key.pem /etc/ssl/private/chess.example.org.key
        systemctl start nginx""",
    # No authority can be reached, so it is given a certificate.
    "caddy": f"""chown caddy /srv/key.pem
        sed '/^chess.example.org/a tls /srv/cert.pem /srv/key.pem' {EXAMPLES}/Caddyfile >/etc/caddy/Caddyfile
        systemctl start caddy""",
}


class OnLoopback(aiohttp.abc.AbstractResolver):
    async def resolve(self, host, port=0, family=socket.AF_INET):
        place = {"hostname": host, "host": "127.0.0.1", "port": port}
        return [place | {"family": socket.AF_INET, "proto": 0, "flags": 0}]

    async def close(self):
        pass


@pytest.mark.parametrize("proxy", START)
async def test_people_play_through_the_proxy(installed, proxy):
    certificate = Certificate(installed.path("/srv"), names="DNS:chess.example.org")
    installed.run(
        "sed -Ei 's/^# (public_url|trusted_proxies)/\\1/' /etc/rookhall/rookhall.toml; rookhall setup"
    )
    installed.run(START[proxy])

    def session_from(address):
        return http_session(ssl=certificate.trust(), resolver=OnLoopback(), local_addr=(address, 0))

    async with session_from("127.0.0.2") as http, session_from("127.0.0.3") as elsewhere:
        browser = Client(http, SITE)
        welcome = await browser.request("POST", "auth/guest", headers={"Origin": SITE})
        cookie = welcome.headers["Set-Cookie"]
        assert "Secure" in cookie

        game_id = await browser.new_game()
        link = await browser.socket({"Origin": SITE, "Cookie": cookie.partition(";")[0]})
        await link.watch(game_id)
        await link.send("move", gameId=game_id, ply=1, move="e2e4")
        assert (await browser.game_when(game_id, lambda game: game["moves"]))["moves"] == ["e2e4"]
        assert "e2e4" in str(await link.receive())

        # Wrong passwords are counted by the visitor's real address, whatever they claim it is.
        await browser.register("ann")
        for attempt in range(12):
            claim = {"X-Real-IP": f"192.0.2.{attempt}"}
            guess = await browser.request(
                "POST", "auth/login", claim, json={"identifier": "ann", "password": "x"}
            )
        assert guess.status == 429
        ann = await Client(elsewhere, SITE).login("ann", PASSWORD)

        # Well over nginx's usual limit. The stream's first event must not wait for a buffer to fill.
        file = b"1. e4 e5 1-0\n" + b"\n" * 3_000_000
        assert (await imported(ann, file))["imported"] == 1
        async with asyncio.timeout(PATIENCE_SECONDS), elsewhere.get(f"{SITE}/api/events") as events:
            assert await events.content.readline() == b"event: resync\n"
