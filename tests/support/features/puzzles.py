"""What the tests that span every feature need to know about `puzzles`."""

import uuid

from appliance.features.play import Scores
from appliance.features.puzzles.stock.club import ClubPuzzles, Find

OPEN_TO = {
    "guest": """
        puzzles.progress puzzles.themes puzzles.next puzzles.turn puzzles.answer puzzles.hint puzzles.reveal
        puzzles.makeCard puzzles.run puzzles.startRun puzzles.endRun""",
    "coach": "puzzles.export",
    "admin": "puzzles.import puzzles.removeImport",
}
ABOUT_THE_CALLER = {"puzzles.next", "puzzles.startRun", "puzzles.endRun"}
SECRETS = ["privateTheme"]

BACK_RANK = "1r4k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1"


async def add_club_puzzle(club, game_id, theme="backRankMate"):
    find = Find(1, BACK_RANK, ["b8b7", "e1e8"], 600, [theme])
    await club.app[ClubPuzzles].replace(await club.app[Scores].find(game_id), [find])


async def _give_own_puzzle(club, client, theme):
    await club.settled()  # Or what follows from a review might replace it.
    games = await club.app.database.column("SELECT id FROM library_games WHERE owner_id = $1", client.id)
    await add_club_puzzle(club, games[0], theme)
    return (await client.post("puzzles/next", theme=theme)).ok()["turnId"]


async def someone_elses_things(club, owner, values):
    turn_id = await _give_own_puzzle(club, owner, SECRETS[0])
    (await owner.post("puzzles/runs/streak")).ok()
    return {"turnId": turn_id, "mode": "streak", "importId": str(uuid.uuid4()), "upload": b"No puzzles"}


async def fill(club, admin, ann):
    turn_id = await _give_own_puzzle(club, ann, "annsTheme")
    (await ann.post(f"puzzles/turns/{turn_id}/answer", move="e1e8")).ok()
    run = (await ann.post("puzzles/runs/streak")).ok()
    (await ann.post(f"puzzles/turns/{run['turn']['turnId']}/reveal")).ok()
