"""Games from a position, games with odds, and the simul."""

from tests.features.classes.room import new_coach
from tests.features.puzzles.stock import on_sqlite

ENDING = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1"
USUAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
NO_ROOK = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1"


@on_sqlite
async def test_a_class_plays_from_a_position_but_never_for_ratings(room):
    pupils = await room.pupils(2)
    for refused, reason in (
        ({"fen": "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"}, "already over"),
        ({"fen": "8/8/8/8/8/8/4P3/8 w - - 0 1"}, "king"),
        ({"fen": ENDING, "odds": "rook"}, "Odds need"),
        ({"odds": "rook", "rated": True, "clock": {"initial": 300}}, "usual starting position"),
    ):
        answer = await room.pair(pupils, **refused)
        assert answer.status == 400
        assert reason in str(answer.json)
    (game_id,) = (await room.pair(pupils, fen=ENDING)).ok()["gameIds"]
    assert (await room.coach.game(game_id))["initialFen"] == ENDING


@on_sqlite
async def test_odds_are_given_by_whoever_has_shown_to_be_stronger(room):
    pupils = {pupil.id: pupil for pupil in await room.pupils(2)}
    (first,) = (await room.pair(pupils.values(), odds="rook")).ok()["gameIds"]
    game = await room.coach.game(first)
    assert game["initialFen"] == USUAL
    winner = game["players"]["white"]["claimedBy"]
    (await pupils[game["players"]["black"]["claimedBy"]].act(first, "resign")).ok()

    (second,) = (await room.pair(pupils.values(), odds="rook")).ok()["gameIds"]
    game = await room.coach.game(second)
    assert (game["initialFen"], game["players"]["white"]["claimedBy"]) == (NO_ROOK, winner)


async def join_the_simul(room, pupil, **terms):
    (game_id,) = (await room.coach.post(f"{room.path}/simul", userIds=[pupil.id], **terms)).ok()["gameIds"]
    return game_id


async def simul_of(room, game_id):
    simul = (await room.coach.get(f"games/{game_id}/simul")).ok()
    return [board["gameId"] for board in simul["boards"]], simul["waiting"]


async def test_a_simul_knows_who_has_waited_longest_through_a_pause_and_a_restart(club, room):
    ann, bob = await room.pupils(2)
    anns, bobs = await join_the_simul(room, ann, odds="rook"), await join_the_simul(room, bob)
    assert (await ann.game(anns))["initialFen"] == NO_ROOK
    assert await simul_of(room, bobs) == ([anns, bobs], [anns, bobs])
    assert (await room.coach.post(f"{room.path}/simul", userIds=[ann.id])).status == 409
    assert (await room.pair([ann, bob])).status == 409
    assert (await (await new_coach(room.admin, "other")).get(f"games/{anns}/simul")).status == 404

    for player, game_id, move in (
        (room.coach, anns, "e2e4"),
        (room.coach, bobs, "d2d4"),
        (bob, bobs, "d7d5"),
    ):
        await player.play(game_id, move)
    assert (await simul_of(room, anns))[1] == [bobs]
    await ann.play(anns, "e7e5")
    (await room.coach.post(f"{room.path}/pause")).ok()
    assert (await simul_of(room, anns))[1] == []
    await club.restart()
    (await room.coach.post(f"{room.path}/resume")).ok()
    assert (await simul_of(room, anns))[1] == [bobs, anns]

    await room.coach.play(bobs, "c2c4")
    (await bob.act(bobs, "draw", action="offer")).ok()
    assert (await simul_of(room, anns))[1] == [anns, bobs]
    (await room.coach.post(f"{room.path}/abort")).ok()
    later = await join_the_simul(room, ann)
    assert await simul_of(room, anns) == ([anns, bobs], [])
    assert await simul_of(room, later) == ([later], [later])


@on_sqlite
async def test_a_coach_who_is_at_the_other_boards_has_not_deserted_this_one(club, room):
    (ann,) = await room.pupils(1)
    game_id = await join_the_simul(room, ann)
    await room.coach.play(game_id, "e2e4")
    await ann.play(game_id, "e7e5")
    club.time.advance(600)
    assert (await ann.act(game_id, "abort")).status == 409
