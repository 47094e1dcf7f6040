"""What the tests that span every feature need to know about `scoresheets`."""

from tests.support.features.review import review_when

OPEN_TO = {
    "player": """
        scoresheets.list scoresheets.start scoresheets.get scoresheets.save scoresheets.finish
        scoresheets.discard scoresheets.atStake scoresheets.reopen"""
}
ABOUT_THE_CALLER = {"scoresheets.start"}
SECRETS = ["Rival on a private sheet"]

_WRITING = {"tags": {"black": SECRETS[0]}, "moves": ["e4", "e5"]}


async def someone_elses_things(club, owner, values):
    draft, entered = [(await owner.post("scoresheets", writing=_WRITING)).ok()["sheetId"] for _ in range(2)]
    (await owner.request("POST", f"scoresheets/{entered}/finish", {"If-Match": "1"}, json={})).ok()
    await review_when(owner, entered, lambda review: review["status"] == "done")
    return {"sheetId": draft, "gameId": entered, "writing": {"tags": {}, "moves": ["d4"]}}


async def fill(club, admin, ann):
    (await ann.post("scoresheets", writing=_WRITING)).ok()
