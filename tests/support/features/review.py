"""What the tests that span every feature need to know about `review`."""

from appliance.storage.driver import insert

OPEN_TO = {}
ABOUT_THE_CALLER = set()
SECRETS = []


async def someone_elses_things(club, owner, values):
    return {}


async def fill(club, admin, ann):
    receipt = {
        "id": "a digest",
        "user_id": ann.id,
        "request": "",
        "reply": "{}",
        "created_at": club.time.now(),
    }
    await club.app.writer.commit([insert("receipts", receipt)])
