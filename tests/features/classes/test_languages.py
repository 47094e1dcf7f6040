"""The language of a class, and of each pupil."""

from tests.features.accounts.test_language import language_of
from tests.features.classes.room import by_card, new_room


async def test_a_class_sets_the_language_of_only_the_accounts_that_it_looks_after(anyone, room):
    (early,) = await room.enrol("Ann")
    ann, visitor = await by_card(anyone, early), await anyone.register("visitor", language="es")
    (await room.admin.post(f"{room.path}/members", username="visitor")).ok()
    (await ann.put("auth/me/language", language="fr")).ok()

    (await room.coach.put(f"{room.path}/language", language="de")).ok()
    (late,) = await room.enrol("Bob")
    bob = await by_card(anyone, late)
    assert [await language_of(one) for one in (ann, bob, visitor)] == ["de", "de", "es"]
    assert (early.get("language"), late["language"]) == (None, "de")

    (await room.coach.put(f"{room.path}/members/{ann.id}/language", language="fr")).ok()
    assert (await room.coach.put(f"{room.path}/members/{visitor.id}/language", language="fr")).status == 403
    seen = (await room.coach.get(room.path)).ok()
    assert (seen["language"], [one.get("language") for one in seen["members"]]) == ("de", ["fr", "de", None])
    assert not any("language" in one for one in (await bob.get(room.path)).ok()["members"])

    (await room.coach.put(f"{room.path}/language")).ok()
    assert [await language_of(one) for one in (ann, bob, visitor)] == [None, None, "es"]


async def test_a_cards_link_carries_its_pupils_language(club):
    await club.restart(public_url="https://chess.example.org")
    admin = await club.admin()
    room = await new_room(admin, admin, "5b")
    (ann,) = await room.enrol("Ann")
    assert ann["url"] == f"https://chess.example.org/card#{ann['code']}"
    (await admin.put(f"{room.path}/language", language="de")).ok()
    (ann,) = (await admin.post(f"{room.path}/cards", userIds=[ann["userId"]])).ok()["cards"]
    assert ann["url"] == f"https://chess.example.org/card?lang=de#{ann['code']}"
