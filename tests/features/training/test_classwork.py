import asyncio

import chess

from appliance.features.training.homework.store import HomeworkStore
from tests.support.client import COMPUTER, PASSWORD
from tests.support.features.review import reviewed
from tests.support.features.training import BACK_RANK, SCHOLARS_MATE, played_out

FORK = "r3k3/6pp/8/3N4/8/8/P4PPP/4K3 w - - 0 1"
QUEEN_MATE = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"
LADDER = "4k3/R7/8/8/8/8/8/1R4K1 w - - 0 1"
LADDER_IN_TWO = "4k3/8/R7/8/8/8/8/1R4K1 w - - 0 1"


async def coach_with_pupils(club, *names):
    admin = await club.admin()
    (await admin.post("admin/users", username="coach", password=PASSWORD, role="coach")).ok()
    coach = await club.anyone.login("coach")
    class_id = (await coach.post("classes", name="5b")).ok()["classId"]
    cards = (await coach.post(f"classes/{class_id}/pupils", names=list(names))).ok()["cards"]
    sign_ins = [(await club.anyone.post("auth/card", code=card["code"])).ok() for card in cards]
    return admin, coach, class_id, [club.anyone.signed_in(auth) for auth in sign_ins]


async def test_a_coach_sets_homework_and_sees_who_solved_what(club):
    _, coach, class_id, (ada, ben, cy) = await coach_with_pupils(club, "Ada", "Ben", "Cy")
    created = (await coach.post("homework", classId=class_id, title="Week 1")).ok()
    path = f"homework/{created['summary']['homeworkId']}"
    (await coach.post(f"{path}/tasks", fen=BACK_RANK)).ok()
    assert (await coach.post(f"{path}/tasks", fen=BACK_RANK)).refusal == (409, "ALREADY_EXISTS")
    tasks = (await coach.post(f"{path}/tasks", fen=FORK, move="d5c7", note="Find the fork")).ok()["tasks"]
    assert [task["answer"]["san"] for task in tasks] == ["Ra8#", "Nc7+"]
    mate, fork = (f"{path}/tasks/{task['taskId']}" for task in tasks)

    seen = (await ada.get(path)).ok()
    assert [(task["prompt"], "answer" in task) for task in seen["tasks"]] == [
        ("Checkmate in 1 move.", False),
        ("Find the fork", False),
    ]
    assert seen["pupils"] == []
    for pupil, task, action, move in [
        (ada, mate, "answer", "a1a8"),
        (ada, mate, "answer", "a1a2"),
        (ada, fork, "answer", "a2a3"),
        (ada, fork, "answer", "d5c7"),
        (ben, mate, "reveal", None),
        (ben, mate, "answer", "a1a8"),
        (ben, fork, "hint", None),
    ]:
        (await pupil.post(f"{task}/{action}", **({"move": move} if move else {}))).ok()

    report = (await coach.get(path)).ok()
    assert {
        row["name"]: [tuple(result.values()) for result in row["results"]] for row in report["pupils"]
    } == {
        "Ada": [("solved", 0, False, ["Ra8#"]), ("solved", 1, False, ["a3", "Nc7+"])],
        "Ben": [("shown", 0, False, []), ("open", 0, True, [])],
        "Cy": [("open", 0, False, [])] * 2,
    }
    assert (report["summary"]["pupilsDone"], report["summary"]["pupilCount"]) == (1, 3)
    assert [one["done"] for one in (await ben.get("homework")).ok()["homework"]] == [1]
    assert (await cy.delete(mate)).status == 403

    (await coach.delete(fork)).ok()
    assert (await coach.get(path)).ok()["summary"]["pupilsDone"] == 2
    (await coach.delete(path)).ok()
    assert (await ada.get(path)).status == 404


async def test_two_coaches_who_add_one_position_at_once_add_it_once(club, monkeypatch):
    club.engine = None
    await club.restart()
    admin, coach, class_id, _ = await coach_with_pupils(club, "Ada")
    (await coach.put(f"classes/{class_id}/coaches", usernames=["coach", "root"])).ok()
    created = (await coach.post("homework", classId=class_id, title="Week 1")).ok()
    path, tasks = f"homework/{created['summary']['homeworkId']}/tasks", HomeworkStore.tasks

    async def slowly(*arguments):
        found = await tasks(*arguments)
        await asyncio.sleep(0.1)
        return found

    monkeypatch.setattr(HomeworkStore, "tasks", slowly)
    replies = await asyncio.gather(*(one.post(path, fen=BACK_RANK, move="a1a8") for one in (coach, admin)))
    assert sorted(reply.status for reply in replies) == [201, 409]


async def test_only_the_coachs_answer_is_right_or_a_mate_that_is_as_quick(club):
    _, coach, class_id, (ada,) = await coach_with_pupils(club, "Ada")

    async def right_among(moves, **task):
        homework = (await coach.post("homework", classId=class_id, title="Mates")).ok()["summary"]
        path = f"homework/{homework['homeworkId']}/tasks"
        (added,) = (await coach.post(path, **task)).ok()["tasks"]
        answer = f"{path}/{added['taskId']}/answer"
        return [move for move in moves if (await ada.post(answer, move=move)).ok()["outcome"] == "right"]

    for options in ({}, {"move": "g1g7"}, {"move": "g1g7", "anyGoodMove": True}):
        assert await right_among(["g1g2", "f6f7", "g1g7"], fen=QUEEN_MATE, **options) == ["g1g7"]
    assert await right_among(["g1g2", "b1b2", "a7a6", "b1b8"], fen=LADDER) == ["b1b8"]
    for options in ({}, {"move": "a6a7"}, {"move": "b1b7"}):
        assert await right_among(["g1g2", "a6a7", "b1b7"], fen=LADDER_IN_TWO, **options) == ["a6a7", "b1b7"]
    # The coach's own answer is a mate in two.
    assert await right_among(["g1g2", "g1g8", "g1g7"], fen=QUEEN_MATE, move="f6f7") == ["g1g2", "g1g7"]

    openings, start = ["e2e4", "d2d4", "g2g4"], chess.STARTING_FEN
    assert await right_among(openings, fen=start, move="d2d4") == ["d2d4"]
    assert await right_among(openings, fen=start, move="d2d4", anyGoodMove=True) == ["e2e4", "d2d4"]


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
