"""What the tests that span every feature need to know about `room`, which stores nothing."""

OPEN_TO = {"coach": "room.glance"}
ABOUT_THE_CALLER = set()
SECRETS = []


async def someone_elses_things(club, owner, values):
    return {}


async def fill(club, admin, ann):
    pass
