from tests.support.client import COMPUTER, PASSWORD
from tests.support.features.review import reviewed
from tests.support.features.training import SCHOLARS_MATE, played_out

FORK = "r3k3/6pp/8/3N4/8/8/P4PPP/4K3 w - - 0 1"
LADDER_IN_TWO = "4k3/8/R7/8/8/8/8/1R4K1 w - - 0 1"


async def coach_with_pupils(club, *names):
    admin = await club.admin()
    (await admin.post("admin/users", username="coach", password=PASSWORD, role="coach")).ok()
    coach = await club.anyone.login("coach")
    class_id = (await coach.post("classes", name="5b")).ok()["classId"]
    cards = (await coach.post(f"classes/{class_id}/pupils", names=list(names))).ok()["cards"]
    sign_ins = [(await club.anyone.post("auth/card", code=card["code"])).ok() for card in cards]
    return admin, coach, class_id, [club.anyone.signed_in(auth) for auth in sign_ins]


async def test_insights_for_a_player_and_their_coach(club):
    admin, coach, _, (ada, ben) = await coach_with_pupils(club, "Ada", "Ben")
    match = await club.paired(ada, ben, clock={"initial": 300}, rated=True)
    await match.play(*SCHOLARS_MATE[:3])
    club.time.advance(280)
    await match.play(*SCHOLARS_MATE[3:])
    await ben.game_when(match.id, lambda game: "ratingChange" in game["players"]["black"])
    await reviewed(ben, match.id)
    won = await played_out(club, ben, ada, ["e2e4", "c7c5", "g1f3"])
    hot_seat = await ben.new_game(side="both")
    await ben.play(hot_seat, *SCHOLARS_MATE)
    await club.settled()

    insights = (await ben.get("insights")).ok()
    assert (insights["games"], insights["reviewed"]) == (2, 1)
    assert insights["byColor"] == [
        {"color": "w", "wins": 1, "draws": 0, "losses": 0},
        {"color": "b", "wins": 0, "draws": 0, "losses": 1},
    ]
    assert [group["opening"] for group in insights["byOpening"]] == ["Sicilian Defense", "Bishop's Opening"]
    assert insights["byTheme"] == [{"name": "allowedMate", "errors": 1}]
    assert [group["errors"] for group in insights["byPhase"]] == [1, 0, 0]
    assert insights["errorsInTimeTrouble"] == 1
    (blitz,) = insights["ratings"]
    assert [point["gameId"] for point in blitz["points"] + insights["accuracy"]] == [match.id] * 2

    async def games(**query):
        return [game["gameId"] for game in (await ben.get("insights/games", **query)).ok()["games"]]

    assert await games() == [won, match.id]
    assert await games(color="w", opening="Sicilian Defense") == [won]
    assert await games(theme="allowedMate", phase="opening", timeTrouble="true") == [match.id]
    assert await games(phase="endgame") == []
    (lost,) = (await coach.get("insights/games", userId=ben.id, theme="allowedMate")).ok()["games"]
    assert lost["errors"] == [{"ply": 6, "move": "3... Nf6", "grade": "blunder"}]
    assert (await coach.get("insights", userId=ben.id)).ok() == insights
    for stranger in (ada, admin):
        for path in ("insights", "insights/games"):
            assert (await stranger.get(path, userId=ben.id)).status == 404
    club.time.advance(days=2)
    assert [(await coach.get("insights", userId=ben.id, days=days)).ok()["games"] for days in (1, 3)] == [
        0,
        2,
    ]


async def test_a_guest_who_signs_up_finds_their_games_in_insights(club, anyone):
    guest = await anyone.guest()
    game_id = await played_out(club, guest, await anyone.guest(), SCHOLARS_MATE)
    (await guest.post("auth/register", username="mia", password=PASSWORD, keepGames=True)).ok()
    mia = await anyone.login("mia")
    assert [game["gameId"] for game in (await mia.get("insights/games")).ok()["games"]] == [game_id]


async def test_insights_tell_a_computer_from_a_person_of_its_name(club, anyone):
    mia, robin = await anyone.register("mia"), await anyone.register("Robin")
    against_person = await played_out(club, mia, robin, SCHOLARS_MATE)
    against_computer = await mia.new_game(black={"type": COMPUTER["type"], "opponent": "Robin"})
    await mia.play(against_computer, "e2e4")
    (await mia.act(against_computer, "resign")).ok()
    await club.settled()

    games = (await mia.get("insights/games")).ok()["games"]
    assert {game["gameId"]: (game["opponent"], game.get("computer")) for game in games} == {
        against_person: ("Robin", None),
        against_computer: ("Robin", {"opponent": "Robin"}),
    }
