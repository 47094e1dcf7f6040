"""What the tests that span every feature need to know about `worksheets`."""

OPEN_TO = {"coach": "worksheets.ofHomework worksheets.ofLesson worksheets.ofPuzzles"}
ABOUT_THE_CALLER = set()
SECRETS = []


async def someone_elses_things(club, owner, values):
    """The homework and the lesson are those features' own."""
    return {"rating": 500}


async def fill(club, admin, ann):
    """It stores nothing."""
