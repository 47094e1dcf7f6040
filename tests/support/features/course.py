"""What the tests that span every feature need to know about `course`."""

from appliance.features.course.results import Results

OPEN_TO = {"guest": "course.progress"}
ABOUT_THE_CALLER = set()
SECRETS = []


async def someone_elses_things(club, owner, values):
    return {}


async def fill(club, admin, ann):
    await club.app[Results].record((await ann.get("auth/me")).ok()["userId"], "level", "rook-1")
