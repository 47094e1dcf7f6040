"""What the tests that span every feature need to know about `course`."""

OPEN_TO = {
    "guest": "endgames.list endgames.answer endgames.hint course.progress steps.level steps.answer steps.hint"
}
ABOUT_THE_CALLER = set()
SECRETS = []


async def someone_elses_things(club, owner, values):
    return {"endgameId": "outrun", "levelId": "rook-1"}


async def fill(club, admin, ann):
    (await ann.post("course/levels/rook-1/answer", move="d2d7")).ok()
