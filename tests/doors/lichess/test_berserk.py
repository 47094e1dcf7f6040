import asyncio
import io
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import chess.pgn
import pytest

from tests.support.client import FOOLS_MATE
from tests.support.features.review import reviewed
from tests.support.lichess import Reader, in_a_thread, play_as_a_bot, program_of, refusal

CASTLED = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"


async def programs(club, *names):
    return [await program_of(await club.anyone.register(name), "board:play") for name in names]


async def test_a_challenge_played_with_chat_takeback_and_draw(club):
    ann, bob, cat = await programs(club, "Ann", "Bob", "Cat")

    def scenario():
        assert refusal(ann.challenges.create, "nobody", False)[0] == 404
        assert refusal(ann.challenges.create, "bob", False, variant="atomic")[0] == 400
        anns = Reader(ann.board.stream_incoming_events())
        while not cat.users.get_realtime_statuses("ann")[0].get("online"):
            time.sleep(0.02)  # Her stream opens in a thread, and would miss what came before.
        first = ann.challenges.create("bob", rated=False, clock_limit=60, clock_increment=0)
        assert (first["status"], first["destUser"]["name"], first["speed"]) == ("offline", "Bob", "bullet")
        bobs = Reader(bob.board.stream_incoming_events())
        assert bobs.until("challenge")["challenge"]["challenger"]["name"] == "Ann"
        assert [each["id"] for each in bob.challenges.get_mine()["in"]] == [first["id"]]
        bob.challenges.decline(first["id"], "tooFast")
        assert anns.until("challengeDeclined")["challenge"]["declineReasonKey"] == "toofast"
        assert refusal(bob.challenges.accept, first["id"])[0] == 404
        ann.challenges.cancel(second := ann.challenges.create("bob", rated=False, days=3)["id"])
        assert bobs.until("challengeCanceled")["challenge"]["id"] == second

        game_id = ann.challenges.create("BOB", False, 300, 3, color="white", position=CASTLED)["id"]
        bob.challenges.accept(game_id)
        started = anns.until("gameStart")["game"]
        assert (started["id"], started["isMyTurn"], started["opponent"]["username"]) == (game_id, True, "Bob")
        assert [game["gameId"] for game in bob.games.get_ongoing()] == [game_id]
        assert Reader(bob.board.stream_incoming_events()).next()["game"]["color"] == "black"
        (status,) = cat.users.get_realtime_statuses("ann", "nobody", with_game_ids=True)
        assert (status["online"], status["playingId"]) == (True, game_id)

        table = Reader(bob.board.stream_game_state(game_id))
        full = table.next()
        assert (full["variant"]["name"], full["initialFen"]) == ("From Position", CASTLED)
        assert (full["clock"], full["state"]["moves"]) == ({"initial": 300_000, "increment": 3000}, "")
        assert refusal(bob.board.make_move, game_id, "e8g8")[0] == 400
        assert refusal(cat.board.make_move, game_id, "e1g1")[0] == 400
        assert refusal(next, cat.board.stream_game_state(game_id))[0] == 400
        assert refusal(ann.board.make_move, "abcdefgh", "e1g1")[0] == 404
        ann.board.make_move(game_id, "e1h1")
        assert table.until("gameState", moves="e1g1")["winc"] == timedelta(seconds=3)
        ann.board.make_move(game_id, "e1g1")  # Sent again, as after a lost reply.
        ann.board.offer_takeback(game_id)
        table.until("gameState", moves="e1g1", wtakeback=True)
        bob.board.accept_takeback(game_id)
        table.until("gameState", moves="")

        assert refusal(ann.board.post_message, game_id, "free text")[0] == 400
        ann.board.post_message(game_id, "Good luck!")
        assert table.next() == {"type": "chatLine", "room": "player", "username": "Ann", "text": "Good luck!"}
        assert bob.board.get_game_chat(game_id) == [{"user": "Ann", "text": "Good luck!"}]

        ann.board.offer_draw(game_id)
        table.until("gameState", wdraw=True)
        bob.board.decline_draw(game_id)
        assert "wdraw" not in table.next()
        ann.board.make_move(game_id, "a1a2")
        bob.board.offer_draw(game_id)
        ann.board.accept_draw(game_id)
        table.until("gameState", status="draw")
        assert table.next() is None
        assert anns.until("gameFinish")["game"]["status"]["name"] == "draw"
        ann.board.post_message(game_id, "Good game!")

    await in_a_thread(scenario)


@pytest.mark.long
async def test_seeks_the_computer_and_exports(club):
    ann, bob = await programs(club, "Ann", "Bob")

    def play():
        with ThreadPoolExecutor() as threads:
            seeking = threads.submit(
                ann.board.seek, 2.5, 2, rated=True, color="white", rating_range=(1000, 2000)
            )
            bob.board.seek(2.5, 2, rated=True)
            seeking.result()
        (game,) = ann.games.get_ongoing()
        for ply, move in enumerate(FOOLS_MATE):
            (ann, bob)[ply % 2].board.make_move(game["gameId"], move)
        (full,) = ann.board.stream_game_state(game["gameId"])
        assert (full["state"]["status"], full["state"]["winner"], full["white"]["rating"]) == (
            "mate",
            "black",
            1500,
        )

        solo = ann.challenges.create_ai(level=1, color="black", variant="chess960")["id"]
        table = Reader(ann.board.stream_game_state(solo))
        full = table.next()
        sparrow = {"aiLevel": 1, "id": "computer-1", "name": "Sparrow"}
        assert (full["white"], full["state"]["wtime"]) == (sparrow, 2**31 - 1)
        assert full["state"]["moves"] or table.until("gameState")["moves"]
        ann.board.abort_game(solo)
        table.until("gameState", status="aborted")
        return game["gameId"], solo

    def export(game_id, solo):
        game = bob.games.export(game_id)
        assert (game["moves"], game["status"], game["rated"]) == ("f3 e5 g4 Qh4#", "mate", True)
        assert (game["clock"]["initial"], len(game["clocks"]), game["opening"]["eco"]) == (150, 4, "A00")
        assert (game["opening"]["name"], game["opening"]["ply"]) == ("Barnes Opening: Fool's Mate", 4)
        assert game["players"]["black"]["user"] == {"id": "bob", "name": "Bob"}
        assert game["analysis"][2]["judgment"]["name"] == "Blunder"
        assert game["createdAt"] <= game["lastMoveAt"]
        pgn = chess.pgn.read_game(io.StringIO(bob.games.export(game_id, as_pgn=True)))
        assert (pgn.headers["White"], pgn.next().clock(), pgn.next().eval() is not None) == ("Ann", 150, True)
        bare = bob.games.export(game_id, as_pgn=True, tags=False, clocks=False, evals=False)
        assert bare.startswith("1. f3 e5 2. g4 Qh4#")
        literate = bob.games.export(game_id, as_pgn=True, evals=False, literate=True)
        blunder = list(chess.pgn.read_game(io.StringIO(literate)).mainline())[2]
        assert (blunder.nags, blunder.eval(), len(blunder.parent.variations)) == ({4}, None, 2)
        assert game["analysis"][2]["judgment"]["comment"] in " ".join(literate.split())
        asked = {"accuracy": True, "evals": False, "lastFen": True}
        summed_up = bob._r.get(f"/game/export/{game_id}", params=asked)
        white, black = (summed_up["players"][color]["analysis"] for color in ("white", "black"))
        assert (white["blunder"], black["blunder"], "analysis" in summed_up) == (1, 0, False)
        assert white["acpl"] > 400 > 50 > black["acpl"]
        assert white["accuracy"] < black["accuracy"]
        assert summed_up["lastFen"] == "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
        assert refusal(bob.games.export, "abcdefgh")[0] == 404

        def found(reader, **filters):
            return [game["id"] for game in reader.games.export_by_player("ann", **filters)]

        began = round(game["createdAt"].timestamp() * 1000)
        assert (found(ann), found(bob)) == ([solo, game_id], [game_id])
        assert found(ann, max=1) == found(ann, since=began + 1) == found(ann, perf_type="chess960") == [solo]
        for filters in ({"until": began}, {"vs": "bob"}, {"rated": True}, {"color": "white"}):
            assert found(ann, **filters) == [game_id], filters
        assert (found(ann, analysed=True, max=1), found(ann, analysed=False)) == ([game_id], [solo])
        assert found(ann, sort="dateAsc", max=1) == [game_id]
        texts = list(ann.games.export_multi(game_id, "unknown", solo, as_pgn=True))
        assert [text.count("[Event ") for text in texts] == [1, 1]
        assert ann.account.get()["perfs"]["blitz"]["games"] == 1

    game_id, solo = await in_a_thread(play)
    await reviewed(club.anyone, game_id)
    await in_a_thread(export, game_id, solo)


async def test_an_imported_game_comes_back_to_its_owner_alone(club, anyone):
    owner = await anyone.register("ann")
    ann, player = await program_of(owner, "study:read", "study:write"), await program_of(owner, "board:play")
    bob = await program_of(await anyone.register("bob"), "study:read")
    pgn = '[White "Réti"]\n[Date "1910.03.01"]\n\n1. f3 {50% & +more} e5 2. g4 (2. e4) Qh4# 0-1'

    def scenario():
        assert refusal(player.games.import_game, pgn)[0] == 403
        status, cause = refusal(ann.games.import_game, "1. e4 Ke7 *")
        assert (status, "Ke7" in cause) == (400, True)
        game_id = ann.games.import_game(pgn)["id"]
        assert ann.games.import_game(pgn)["id"] == game_id
        game = ann.games.export(game_id)
        assert (game["moves"], game["status"], game["createdAt"].year) == ("f3 e5 g4 Qh4#", "mate", 1910)
        (text,) = ann.games.export_multi(game_id, as_pgn=True)
        assert [part in text for part in ('[White "Réti"]', "{ 50% & +more }", "( 2. e4 )")] == [True] * 3
        assert [refusal(other.games.export, game_id)[0] for other in (bob, player)] == [404, 404]

    await in_a_thread(scenario)


async def test_a_bot_plays_a_person_and_its_free_text_does_not_reach_them(club, anyone):
    ann, owner = await anyone.guest(), await anyone.register("Deep_Pawn")
    bot = await program_of(owner, "bot:play")
    assert (await in_a_thread(refusal, next, bot.bots.stream_incoming_events()))[0] == 403
    await in_a_thread(bot.account.upgrade_to_bot)
    token = bot._r.session.token
    tested = await in_a_thread(bot.oauth.test_tokens, token, "unknown")
    assert tested == {token: {"userId": "deep_pawn", "scopes": "bot:play", "expires": None}, "unknown": None}

    tab = await ann.enter_lobby()
    await tab.follow("lobby")
    playing = asyncio.create_task(in_a_thread(play_as_a_bot, bot, FOOLS_MATE))
    await tab.until("lobby", lambda lobby: any(person.get("bot") for person in lobby["people"]))
    (online,) = await in_a_thread(list, bot.bots.get_online_bots())
    assert (online["username"], online["title"]) == ("Deep_Pawn", "BOT")
    game_id = (await ann.post("challenges", userId=owner.id, color="w", clock={"initial": 300})).ok()[
        "offerId"
    ]
    await tab.until("me", lambda me: me["games"])
    await ann.play(game_id, FOOLS_MATE[0])
    await ann.game_when(game_id, lambda game: len(game["moves"]) == 2)
    await ann.play(game_id, FOOLS_MATE[2])
    assert (await playing)["status"] == "mate"
    assert (await ann.get(f"games/{game_id}/chat")).ok() == {"lines": []}

    await (await club.admin()).put("admin/policy", chat="free")
    await in_a_thread(bot.bots.post_message, game_id, "Thanks for the game")
    assert (await tab.until("chat"))["line"]["text"] == "Thanks for the game"
    await club.restart()
    assert (await ann.game(game_id))["players"]["black"]["bot"]
    assert '[BlackTitle "BOT"]' in (await ann.get(f"games/{game_id}/pgn")).text
