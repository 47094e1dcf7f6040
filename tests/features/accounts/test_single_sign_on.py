import base64
import time

import jwt
import pytest

from appliance.foundation.core.settings import Settings
from tests.support.client import PASSWORD
from tests.support.openid_provider import API, CLIENT_ID, SCRIPTS, OpenIdProvider, new_key

HEADER = "X-Forwarded-User"


@pytest.fixture
async def provider(club, tmp_path):
    with OpenIdProvider(tmp_path) as provider:
        provider.start(club.url)
        await club.restart(
            **provider.settings, oidc_bearer_clients=(SCRIPTS[0], CLIENT_ID), oidc_audience=API
        )
        yield provider


async def name_of(client, **headers):
    reply = await client.request("GET", "auth/me", headers)
    return reply.json.get("username", reply.status)


async def bearer_name(client, token):
    return await name_of(client.signed_in({"token": token}))


async def test_signing_in_and_linking(club, anyone, provider):
    admin, ann = await club.admin(), await anyone.register("ann", email="ann@example.org")
    stranger = await provider.sign_in(anyone, "ann@example.org")
    assert (await name_of(stranger), stranger.id != ann.id) == ("ann_2", True)
    assert (await provider.sign_in(anyone, "ann@example.org")).id == stranger.id
    assert await name_of(await provider.sign_in(anyone, "Zoë O'Neil")) == "Zoe_O_Neil"

    # A sign-in is finished once, by the browser that began it, and soon.
    mine, theirs = await provider.trip(anyone, "bob"), await provider.trip(anyone, "eve")
    for mixed in ({"code": theirs["code"], "state": theirs["state"]}, {"code": theirs["code"]}):
        assert (await anyone.post("auth/sso/session", **mine | mixed)).status == 403
    assert (await ann.put("auth/sso/link", **mine)).status == 403
    assert [(await anyone.post("auth/sso/session", **mine)).status for _ in range(2)] == [200, 403]

    async def link(subject):
        return await ann.put(
            "auth/sso/link", **await provider.trip(ann, subject, "auth/sso/link", password=PASSWORD)
        )

    assert (await ann.post("auth/sso/link", password="a wrong guess 1")).status == 403
    assert (await link("bob")).refusal == (409, "ALREADY_EXISTS")
    (await link("a.smith")).ok()
    assert (await provider.sign_in(anyone, "a.smith")).id == ann.id
    (await ann.delete("auth/sso/link", password=PASSWORD)).ok()
    assert (await ann.get("auth/sso/link")).ok() == {"isLinked": False}

    # Whoever stole a password may have made a link with it.
    (await link("thief")).ok()
    (await admin.put("admin/users/ann/password", password=PASSWORD)).ok()
    (await admin.put("admin/policy", registration="closed")).ok()
    refused = await anyone.post("auth/sso/session", **await provider.trip(anyone, "thief"))
    assert "takes no sign-ups" in refused.json["error"]
    (await admin.put("admin/users/ann/sso", via="provider", subject="bob")).ok()
    assert (await provider.sign_in(anyone, "bob")).id == ann.id
    (await admin.put("admin/users/ann/suspension", suspended=True)).ok()
    assert (await anyone.post("auth/sso/session", **await provider.trip(anyone, "bob"))).status == 401

    late = await provider.trip(anyone, "ann@example.org")
    club.time.advance(16 * 60)
    assert "too long" in (await anyone.post("auth/sso/session", **late)).json["error"]
    provider.stop()
    reply = await anyone.post("auth/sso/session", **late | await begun(anyone))
    assert reply.refusal == (503, "PROVIDER_UNAVAILABLE")


async def test_only_a_newcomer_takes_the_language_that_the_device_had(anyone, provider):
    for language in ("de", "fr"):
        trip = await provider.trip(anyone, "ann")
        ann = anyone.signed_in((await anyone.post("auth/sso/session", **trip, language=language)).ok())
        assert (await ann.get("auth/me")).ok()["language"] == "de"


async def test_a_newcomer_keeps_a_guests_games_and_can_delete_the_account(club, anyone, provider):
    async def arrive(guest, subject):
        trip = await provider.trip(guest, subject)
        return anyone.signed_in((await guest.post("auth/sso/session", **trip, keepGames=True)).ok())

    guest, later_guest = await anyone.guest(), await anyone.guest()
    game_id = await guest.new_game()
    ann = await arrive(guest, "ann")
    assert [game["gameId"] for game in (await ann.get("users/me/games")).ok()["games"]] == [game_id]
    assert [await name_of(each) for each in (ann, guest)] == ["ann", 401]
    assert (await arrive(later_guest, "ann")).id == ann.id
    assert (await arrive(ann, "bob")).id != ann.id

    async def delete(subject, route="auth/sso/deletion", seconds_ago=0):
        club.time.advance(seconds_ago)  # The provider's clock stays behind.
        return (await ann.put("auth/sso/deletion", **await provider.trip(ann, subject, route))).status

    assert (await ann.delete("auth/me")).status == 403
    assert [await delete("bob"), await delete("ann", "auth/sso"), await delete("ann")] == [403, 403, 204]
    assert await name_of(ann) == 401
    ann = await provider.sign_in(anyone, "ann")
    assert await delete("ann", seconds_ago=16 * 60) == 403


async def begun(client):
    trip = (await client.post("auth/sso")).ok()
    return {"ticket": trip["ticket"], "state": trip["url"].partition("state=")[2].partition("&")[0]}


async def test_the_providers_bearer_tokens_and_its_rotating_keys(club, anyone, provider):
    ann = await provider.sign_in(anyone, "ann")
    tokens = await provider.tokens("ann")
    script = anyone.signed_in({"token": tokens["access_token"]})
    assert (await script.get("auth/me")).ok()["userId"] == ann.id
    await script.new_game()
    assert (await script.post("auth/tokens", name="for ever", scopes=[])).status == 403

    assert await bearer_name(anyone, provider.signed()) == "ann"
    claims = jwt.decode(provider.signed(), options={"verify_signature": False})
    refused = {
        "another client's": (await provider.tokens("ann", SCRIPTS[1]))["access_token"],
        "a client's own": await provider.clients_own_token(),
        "an ID token": tokens["id_token"],
        "an ID token as Keycloak makes it": provider.signed(typ="ID", azp=SCRIPTS[0], client_id=None),
        "another issuer's": provider.signed(iss="https://elsewhere.example"),
        "expired": provider.signed(exp=time.time() - 1),
        "endless": provider.signed(exp=None),
        "not yet valid": provider.signed(nbf=time.time() + 600),
        "nobody's": provider.signed(sub=None),
        "signed with another key": provider.signed(new_key()),
        "signed with the public key": jwt.encode(claims, provider.keys[0]["n"], "HS256"),
        "unsigned": jwt.encode(claims, None, "none"),
        "garbled": "a.b.c",
        "nested without end": base64.urlsafe_b64encode(b"[" * 5000).decode().rstrip("=") + ".e30.e30",
    }
    assert {case: await bearer_name(anyone, token) for case, token in refused.items()} == dict.fromkeys(
        refused, 401
    )

    old_token, provider.keys = provider.signed(jti="old"), [new_key(), *provider.keys]
    provider.start(club.url)
    club.time.advance(6)
    new_token = (await provider.tokens("ann"))["access_token"]
    assert jwt.get_unverified_header(new_token)["kid"] == provider.keys[0]["kid"]
    assert [await bearer_name(anyone, token) for token in (new_token, old_token)] == ["ann", "ann"]
    assert (await provider.sign_in(anyone, "ann")).id == ann.id

    del provider.keys[1]
    provider.start(club.url)
    club.time.advance(301)
    assert [await bearer_name(anyone, token) for token in (new_token, old_token)] == ["ann", 401]
    provider.stop()
    club.time.advance(301)
    assert await bearer_name(anyone, new_token) == "ann"
    club.time.advance(hours=1)
    assert await bearer_name(anyone, new_token) == 401


async def test_a_user_header_is_believed_only_from_a_trusted_proxy(club, anyone):
    admin, ann = await club.admin(), {HEADER: "ann"}
    assert await name_of(anyone, **ann) == 401
    await club.restart(proxy_user_header=HEADER, trusted_proxies=("192.0.2.1",))
    assert await name_of(anyone, **ann, **{"X-Real-IP": "192.0.2.1"}) == 401

    await club.restart(trusted_proxies=("127.0.0.1",))
    assert await name_of(anyone, **ann) == "ann"
    assert await name_of(anyone, **{HEADER: "root"}) == "root_2"
    assert await name_of(admin, **ann) == "root"
    assert await name_of(anyone, **{HEADER: "x" * 256}) == 401
    async with anyone.http.get(
        f"{club.url}/api/auth/me", headers=[(HEADER, "root"), (HEADER, "ann")]
    ) as twice:
        assert twice.status == 401
    for origin, status in ((club.url, 201), ("https://elsewhere.example", 403)):
        made = await anyone.request(
            "POST", "auth/tokens", ann | {"Origin": origin}, json={"name": "x", "scopes": []}
        )
        assert made.status == status

    (await admin.put("admin/users/root/sso", via="proxy", subject="root")).ok()
    assert await name_of(anyone, **{HEADER: "root"}) == "root"
    socket = await anyone.socket(ann)
    await socket.follow("me")
    (await admin.put("admin/users/ann/suspension", suspended=True)).ok()
    assert "suspended" in (await socket.until("error"))["error"]
    assert await name_of(anyone, **ann) == 401

    (await admin.put("admin/policy", registration="closed")).ok()
    assert await name_of(anyone, **{HEADER: "bob"}) == 401
    await club.restart(sso_sign_up=True)
    assert await name_of(anyone, **{HEADER: "bob"}) == "bob"


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"oidc_issuer": "https://id.example.org"}, "go together"),
        ({"oidc_issuer": "http://id.example.org", "oidc_client_id": "x"}, "https"),
        ({"oidc_bearer_clients": ("x",)}, "need oidc-issuer"),
        ({"oidc_audience": "x"}, "needs oidc-bearer-clients"),
        ({"proxy_user_header": HEADER}, "needs trusted-proxies"),
    ],
)
def test_half_a_set_up_is_refused(settings, complaint):
    with pytest.raises(ValueError, match=complaint):
        Settings(**settings)
