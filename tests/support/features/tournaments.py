"""What the tests that span every feature need to know about `tournaments`."""

from tests.support.director import Director

OPEN_TO = {
    "nobody": """
        tournaments.list tournaments.get tournaments.ofGame tournaments.standings tournaments.liveBoards
        tournaments.prizes
        tournaments.csv tournaments.pgn tournamentEvents.list tournamentEvents.get seasons.list seasons.get
        clubRatings.leaderboard clubRatings.history clubRatings.ofTournament
        tournaments.calendar tournaments.scoresheet tournaments.moves events.follow""",
    "guest": "tournaments.join tournaments.leave tournaments.announceAbsence tournaments.reportResult",
    "coach": """
        tournaments.create tournaments.history tournaments.configure tournaments.setDirectors
        tournaments.setEvent tournaments.addNote tournaments.removeNote tournaments.close tournaments.reopen
        tournaments.delete tournaments.readList tournaments.enter tournaments.editEntrant
        tournaments.members
        tournaments.removeEntrant tournaments.withdraw tournaments.bringBack tournaments.setBye
        tournaments.setRoundDays tournaments.setSelfService tournaments.postpone tournaments.playNow
        tournaments.takeAttendance tournaments.seatLatecomer tournaments.takeBackBoard tournaments.setPrizes
        tournaments.proposal tournaments.startRound tournaments.unpair tournaments.setResult
        tournaments.schools tournaments.setSchoolRules tournaments.setSchool
        tournaments.report tournaments.setReport
        tournaments.setTeams tournaments.lineUp
        clubRatings.changeSeed
        tournaments.attachScoresheet tournaments.stopPairing
        tournaments.moveBoard tournaments.importTrf tournaments.trf tournamentEvents.create
        tournamentEvents.configure tournamentEvents.delete seasons.create seasons.configure seasons.delete""",
}
ABOUT_THE_CALLER = {"tournaments.create", "tournamentEvents.create", "seasons.create"}
SECRETS = ["Private Player", "Private Cup"]

ROOM = {"name": "The hall", "tables": 4}
SEASON = {"name": "Winter", "firstDay": "2026-01-01", "lastDay": "2026-12-31"}


async def someone_elses_things(club, owner, values):
    private = await Director.create(
        owner,
        ["Private Player", "Another"],
        name="Private Cup",
        isPublic=False,
        day="2026-06-01",
        format="knockout",
    )
    await private.play_round()
    await club.settled()
    rated = {"memberId": (await owner.get("club-ratings")).ok()["players"][0]["memberId"]}
    public = await Director.create(owner, ["Ann", "Ben"], isOpenToJoin=False, format="round_robin")
    (await public.change("POST", "entrants", classId=values["classId"])).ok()
    (board,) = await public.start_round()
    (await public.change("POST", "notes", text="Quiet, please")).ok()
    state = await public.read()
    return {
        "tournamentId": public.id,
        "ifMatch": state["version"],
        "entrantId": state["entrants"][0]["entrantId"],
        "boardId": board["boardId"],
        "noteId": state["notes"][0]["noteId"],
        "eventId": (await owner.post("tournament-events", settings=ROOM)).ok()["eventId"],
        "seasonId": (await owner.post("seasons", settings=SEASON)).ok()["seasonId"],
        "settings": {"name": "Mine"},
        "usernames": ["owner"],
        "boards": [],
        "round": 2,
        "days": [],
        "selfService": {},
        "prizes": {"bands": [{"places": 1}]},
        "table": 3,
        "tournaments.setSchoolRules": {"rules": {}},
        "tournaments.setReport": {"details": {}},
        "tournaments.setTeams": {"teams": ["Rooks", "Knights"], "homeColors": ["w"]},
        "tournaments.lineUp": {"matches": [{"home": 0, "away": 1, "homePlayers": [], "awayPlayers": []}]},
        "clubRatings.history": rated,
        "clubRatings.changeSeed": {**rated, "rating": 2000},
        "upload": b"not a tournament",
        **{f"tournamentEvents.{verb}": {"settings": ROOM} for verb in ("create", "configure")},
        **{f"seasons.{verb}": {"settings": SEASON} for verb in ("create", "configure")},
    }


async def fill(club, admin, ann):
    director = await Director.create(admin, usernames=["ann", "root"], format="round_robin")
    await director.start_round()
    await (await Director.create(admin, ["Ava", "Ben"])).play_round()
    (await admin.post("tournament-events", settings=ROOM)).ok()
    (await admin.post("seasons", settings=SEASON)).ok()
