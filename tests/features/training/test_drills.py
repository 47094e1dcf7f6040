import chess

from tests.support.client import COMPUTER, FOOLS_MATE
from tests.support.features.review import reviewed
from tests.support.features.training import BACK_RANK, SCHOLARS_MATE, STALEMATE, played_out

FREE_QUEEN = "4k3/8/8/3q4/2P5/4N3/P7/4K3 w - - 0 1"


async def cards_of(client, **query):
    return (await client.get("training/cards", **query)).ok()["cards"]


async def act(client, card, action, **body):
    return (await client.post(f"training/cards/{card['cardId']}/{action}", **body)).ok()


async def queue_of(client, **query):
    return [card["cardId"] for card in (await client.get("training/queue", **query)).ok()["cards"]]


async def test_a_mistake_becomes_a_card_that_returns_until_it_is_learned(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    game_id = await played_out(club, ann, bob, SCHOLARS_MATE)
    await reviewed(bob, game_id)
    listing = await bob.get("training/cards")
    (card,) = listing.ok()["cards"]
    assert card["prompt"] == "You played Nf6 here. Find a better move."
    assert (card["gameId"], card["ply"], card["lastMove"], card["state"]) == (game_id, 5, "d1h5", "new")
    assert "g7g6" not in listing.text
    assert "d8e7" not in listing.text.replace(game_id, "").replace(card["cardId"], "")

    quiz = (await bob.get("training/queue", gameId=game_id)).ok()
    assert (quiz["practice"], quiz["cards"]) == (True, [card])
    assert "recall" not in await act(bob, card, "answer", move="g7g6", practice=True)
    assert await cards_of(bob) == [card]

    wrong = await act(bob, card, "answer", move="g8f6")
    assert (wrong["outcome"], wrong["reply"], wrong["recall"], wrong["dueInDays"]) == (
        "wrong",
        "h5f7",
        "again",
        1,
    )
    assert wrong["words"] == "Nf6 allows mate in 1 with Qxf7#."
    assert (wrong["message"]["id"], wrong["message"]["values"]) == (
        "review.allowsMateInOne.withMove",
        {"played": "Nf6", "reply": "Qxf7#"},
    )
    assert "answer" not in wrong
    retried = await act(bob, card, "answer", move="g7g6")
    assert (retried["outcome"], retried["dueInDays"], "recall" in retried) == ("right", 1, False)
    assert retried["words"] == "g6 is the move. In your game, Nf6 allows mate in 1 with Qxf7#."
    assert await club.count("cards WHERE solution LIKE '%In your game%'") == 0
    assert (await queue_of(bob), await queue_of(bob, extra="true")) == ([], [card["cardId"]])

    waits = [1]
    for think_ms, recall in [(30_000, "hard"), (10_000, "good"), (2000, "easy")]:
        club.time.advance(days=waits[-1])
        bob = await anyone.login("bob")
        assert (await queue_of(bob), await queue_of(bob, extra="true")) == ([card["cardId"]], [])
        marked = await act(bob, card, "answer", move="g7g6", thinkMs=think_ms)
        assert marked["recall"] == recall
        waits.append(marked["dueInDays"])
    assert waits[1] < waits[2] < waits[3]

    progress = (await bob.get("training/progress")).ok()
    assert progress["retention"] == {"target": 0.9, "reviews": 3, "remembered": 3}
    assert [day["cards"] for day in progress["forecast"]] == [ahead == waits[-1] for ahead in range(14)]
    first = (await bob.get("training/log", limit=4)).ok()
    rest = (await bob.get("training/log", cursor=first["nextCursor"])).ok()
    recalls = [line.get("recall") for line in first["tries"] + rest["tries"]]
    assert recalls == ["easy", "good", "hard", None, "again", None]

    # Neither a second review nor the same mistake again brings back a card that was removed.
    (await bob.delete(f"training/cards/{card['cardId']}")).ok()
    await reviewed(bob, await played_out(club, await anyone.login("ann"), bob, SCHOLARS_MATE))
    assert await cards_of(bob, kind="mistake") == []


async def test_which_mistakes_are_worth_a_card(club, anyone):
    ann = await anyone.register("ann")

    async def cards_from(moves, **options):
        game_id = await ann.new_game(side="both", **options)
        if (await ann.play(game_id, *moves))["state"] == "ongoing":
            (await ann.act(game_id, "resign", color="w")).ok()
        await reviewed(ann, game_id)
        return await cards_of(ann, gameId=game_id)

    assert await cards_from(["a1a8"], fen=BACK_RANK) == []
    # Nearly anything but hanging the rook wins.
    assert await cards_from(["a1e1", "e8d7", "e1e7", "d7e7"], fen="4k3/7p/8/8/8/8/7P/R5K1 w - - 0 1") == []
    # About half of the moves would do, but the one played allows mate.
    assert "g2g4" in [card["played"] for card in await cards_from(FOOLS_MATE)]
    # Already lost.
    assert (
        await cards_from(FOOLS_MATE[2:], fen="rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/1N1QKB2 w kq - 0 2")
        == []
    )
    # The same mate, overlooked twice, is one card.
    (missed,) = await cards_from(["g1f1", "g8h8", "f1g1", "h7h6"], fen=BACK_RANK)
    assert missed["prompt"].endswith("Checkmate in 1 move.")
    assert (await act(ann, missed, "answer", move="a1a7"))["words"] == "Ra7 lets the checkmate slip."
    assert (await act(ann, missed, "answer", move="a1a8"))["outcome"] == "right"


async def test_reopening_a_game_takes_back_what_was_learned_from_it(club, anyone):
    ann = await anyone.register("ann")
    game_id = await ann.new_game(black=COMPUTER, fen=BACK_RANK)
    await ann.play(game_id, "h2h3")
    (await ann.act(game_id, "resign")).ok()
    await reviewed(ann, game_id)
    assert (len(await cards_of(ann)), await club.count("insight_games")) == (1, 1)
    (await ann.act(game_id, "undo")).ok()
    await club.settled()
    assert (await cards_of(ann), await club.count("insight_games")) == ([], 0)


async def test_a_card_that_was_tried_outlives_the_reopening_of_its_game(club, anyone):
    ann = await anyone.register("ann")
    game_id = await ann.new_game(black=COMPUTER, fen=BACK_RANK)
    await ann.play(game_id, "h2h3")
    (await ann.act(game_id, "resign")).ok()
    await reviewed(ann, game_id)
    (card,) = await cards_of(ann)
    # The game's quiz, which leaves the schedule alone.
    await act(ann, card, "answer", move="a1a8", practice=True)
    (await ann.act(game_id, "undo")).ok()
    await club.settled()
    assert [(kept["cardId"], "gameId" in kept) for kept in await cards_of(ann)] == [(card["cardId"], False)]
    assert [line["san"] for line in (await ann.get("training/log")).ok()["tries"]] == ["Ra8#"]


async def test_cards_made_by_hand(club, anyone):
    ann = await anyone.guest()
    for fields, refusal in [
        ({"fen": STALEMATE}, (400, "INVALID_REQUEST")),
        ({"fen": "8/8/8/8/8/8/8/8 w - - 0 1"}, (400, "INVALID_FEN")),
        ({"fen": FREE_QUEEN, "move": "a2a3"}, (400, "INVALID_MOVE")),
    ]:
        assert (await ann.post("training/cards", **fields)).refusal == refusal
    card = (await ann.post("training/cards", fen=FREE_QUEEN, move="e3d5", note=" Take  it ")).ok()
    assert card["prompt"] == "Take it"
    assert (await ann.post("training/cards", fen=FREE_QUEEN)).refusal == (409, "ALREADY_EXISTS")
    illegal = await ann.post(f"training/cards/{card['cardId']}/answer", move="a2a5")
    assert illegal.refusal == (400, "INVALID_MOVE")

    for action in ("bury", "suspend"):
        await act(ann, card, action)
        assert await queue_of(ann) == []
    club.time.advance(days=1)
    assert await queue_of(ann) == []
    await act(ann, card, "restore")
    await act(ann, card, "bury")
    club.time.advance(days=1)
    assert await queue_of(ann) == [card["cardId"]]

    hint = await act(ann, card, "hint")
    assert (hint["square"], hint["recall"], "answer" in hint) == ("e3", "again", False)
    assert (await act(ann, card, "answer", move="c4d5"))["words"] == "cxd5 works, and so does Nxd5."
    assert (await act(ann, card, "reveal"))["answer"]["san"] == "Nxd5"

    # The engine lists three moves, and is asked about any other.
    opening = (await ann.post("training/cards", fen="7k/8/8/8/8/8/8/KQR5 w - - 0 1", move="a1a2")).ok()
    assert (await act(ann, opening, "answer", move="a1b2"))["outcome"] == "right"
    assert (await act(ann, opening, "answer", move="b1g6"))["outcome"] == "wrong"

    start = (await ann.post("training/cards", fen=chess.STARTING_FEN)).ok()
    close, far = [await act(ann, start, "answer", move=move) for move in ("b1a3", "g2g4")]
    assert (close["outcome"], close["isClose"], close["recall"]) == ("wrong", True, "again")
    assert close["words"] == "Na3 is not bad, but there is a stronger move."
    assert "isClose" not in far


async def test_ten_new_cards_a_day_even_with_no_engine(club, anyone):
    club.engine = None
    await club.restart()
    ann, board, answers = await anyone.register("ann"), chess.Board(), {}
    assert (await ann.post("training/cards", fen=BACK_RANK)).refusal == (503, "ENGINE_UNAVAILABLE")
    for file in "abcdef":
        for move in (f"{file}2{file}3", f"{file}7{file}6"):
            answers[(await ann.post("training/cards", fen=board.fen(), move=move)).ok()["cardId"]] = move
            board.push_uci(move)
    for expected in (10, 2):
        session = await queue_of(ann)
        assert len(session) == expected
        for card_id in session:
            marked = await act(ann, {"cardId": card_id}, "answer", move=answers[card_id], thinkMs=1000)
            assert marked["recall"] == "good"
        assert await queue_of(ann) == []
        club.time.advance(days=1)
    assert (await ann.get("training/progress")).ok()["streak"] == 2


async def test_training_is_no_way_round_fair_play(club, anyone):
    ann, bob, eve = [await anyone.register(name) for name in ("ann", "bob", "eve")]
    moves = [move for file in "abcdefgh" for move in (f"{file}2{file}3", f"{file}7{file}6")] + ["a3a4"]
    board = chess.Board()
    for move in moves[:-1]:
        board.push_uci(move)
    before = (await eve.post("training/cards", fen=board.fen(), move="a3a4")).ok()
    board.push_uci(moves[-1])
    current = (await eve.post("training/cards", fen=board.fen())).ok()
    own = (await ann.post("training/cards", fen=BACK_RANK)).ok()
    await (await club.paired(ann, bob, clock={"initial": 600})).play(*moves)

    line = " ".join([*moves, "a6a5"])
    for client, path, body in [
        (ann, "training/cards", {"fen": FREE_QUEEN}),
        (ann, f"training/cards/{own['cardId']}/reveal", {}),
        (ann, "repertoires/w/edits", {"line": "e2e4", "edit": "add"}),
        (eve, "training/cards", {"fen": board.fen()}),
        (eve, f"training/cards/{current['cardId']}/hint", {}),
        (eve, f"training/cards/{current['cardId']}/answer", {"move": "a6a5"}),
        (eve, "repertoires/b/edits", {"line": line, "edit": "add"}),
    ]:
        assert (await client.post(path, **body)).refusal == (403, "UNAUTHORIZED"), path
    # A move earlier, the right answer's line stops at the game's position.
    answer = f"training/cards/{before['cardId']}/answer"
    assert (await eve.post(answer, move="a3a4")).ok()["answer"]["line"] == ["a4"]
    # The marking of any other move names the best reply, so it is refused once a game has that move.
    assert (await eve.post(answer, move="e1e2")).status == 200
    await (await club.match(clock={"initial": 600})).play(*moves[:-1], "e1e2")
    assert (await eve.post(answer, move="e1e2")).refusal == (403, "UNAUTHORIZED")
