"""An account's language."""

import json

from tests.features.accounts.test_own_data import archive_of, edited, upload


async def language_of(client):
    return (await client.get("auth/me")).ok().get("language")


async def test_an_account_keeps_any_well_formed_tag(anyone):
    ann = await anyone.register("ann", language="de")
    assert await language_of(ann) == "de"
    (await ann.put("auth/me/language", language="pt-BR")).ok()
    for bad in ("", "german", "de\n", "de#x", "de&next=/", "de-" + "abcdefgh-" * 4 + "ab"):
        assert (await ann.put("auth/me/language", language=bad)).status == 400
    assert await language_of(ann) == "pt-BR"
    (await ann.put("auth/me/language")).ok()
    assert await language_of(ann) is None


async def test_an_archive_gives_its_language_to_an_account_that_has_none(anyone):
    archive = await archive_of(await anyone.register("ann", language="de"))
    bob = await anyone.register("bob")

    async def after_taking(profile):
        def change(text):
            return json.dumps(json.loads(text) | {"profile": profile})

        assert (await upload(bob, edited(archive, "manifest.json", change)))["event"] == "done"
        return await language_of(bob)

    for profile in (None, {}, {"language": "no such tag"}):
        assert await after_taking(profile) is None
    await upload(bob, archive)
    assert await language_of(bob) == "de"
    assert await after_taking({"language": "fr"}) == "de"


async def test_a_guests_name_in_a_refusal_can_be_translated(anyone):
    ann, guest = await anyone.register("ann"), await anyone.guest()
    name = (await guest.get("auth/me")).ok()["username"]
    await guest.enter_lobby()
    refusal = await ann.post("challenges", userId=guest.id, clock={"days": 1}, rated=True)
    named = json.loads(refusal.text)["message"]["values"]["name"]
    assert (named["english"], named["values"]) == (name, {"number": name.removeprefix("Guest-")})
