"""What the tests that span every feature need to know about `minigames`."""

OPEN_TO = {
    "player": "minigames.get minigames.move minigames.resign",
    "coach": "minigames.kinds minigames.pair minigames.boards",
}
ABOUT_THE_CALLER = set()
SECRETS = ["Pawn Pusher"]


async def _class_with(coach, *names):
    path = f"classes/{(await coach.post('classes', name='Pawns')).ok()['classId']}"
    cards = (await coach.post(f"{path}/pupils", names=names)).ok()["cards"]
    return path, [card["userId"] for card in cards]


async def _pair(coach, path, user_ids):
    return (await coach.post(f"{path}/minigames", kind="pawnWars", userIds=user_ids)).ok()["miniGameIds"][0]


async def someone_elses_things(club, owner, values):
    path, user_ids = await _class_with(owner, "Pawn Pusher", "Another Pawn Pusher")
    return {
        "miniGameId": await _pair(owner, path, user_ids),
        "minigames.pair": {"kind": "pawnWars"},
        "minigames.move": {"ply": 1, "move": "e2e4"},
    }


async def fill(club, admin, ann):
    path, (pupil_id,) = await _class_with(admin, "Åsa")
    (await admin.post(f"{path}/members", username="ann")).ok()
    game_id = await _pair(admin, path, [ann.id, pupil_id])
    (await ann.post(f"minigames/{game_id}/resign")).ok()
    (await admin.delete(f"{path}/members/{ann.id}")).ok()
