"""What the tests that span every feature need to know about `members`."""

OPEN_TO = {
    "coach": "members.list members.add members.edit members.link members.merge members.delete"
    " members.readList members.fill members.readRatings members.refresh"
}
ABOUT_THE_CALLER = {"members.add"}
SECRETS = ["Private Member", "90210901"]


async def _add(coach, **person):
    return (await coach.post("members", person=person, isShared=False)).ok()["memberId"]


async def someone_elses_things(club, owner, values):
    member_id = await _add(owner, name=SECRETS[0], fideId=SECRETS[1])
    return {
        "memberId": member_id,
        "people": [],
        "updates": [{"memberId": member_id, "fideRating": 1500}],
        "upload": b"No ratings",
        "duplicateId": await _add(owner, name=SECRETS[0]),
        "person": {"name": "Mine"},
        "isShared": True,
        **{f"members.{verb}": {"ifMatch": 1} for verb in ("edit", "link", "merge", "delete")},
    }


async def fill(club, admin, ann):
    kept, twin = await _add(admin, name="Ann Lee", birthYear=1990), await _add(admin, name="Lee, Ann")
    (await admin.request("POST", f"members/{kept}/merge", {"If-Match": "1"}, json={"duplicateId": twin})).ok()
    (await admin.request("PUT", f"members/{kept}/account", {"If-Match": "2"}, json={"username": "ann"})).ok()
    await club.settled()
