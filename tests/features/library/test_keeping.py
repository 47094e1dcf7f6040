"""Collections, sharing, privacy and annotating."""

from appliance.features.library.games.service import LibraryGames
from tests.features.library.games import fen_after, pgn
from tests.support.client import COMPUTER, FOOLS_MATE
from tests.support.features.library import START, found, imported, save_game


async def seen_by(client, game_ids):
    """Whose games the client finds. Every other way to a game must agree."""
    games = await found(client)
    names = sorted(game["white"]["name"] for game in games)
    for fen in (START, fen_after(LONG)):
        assert (await client.get("explorer", fen=fen)).ok()["games"] == len(games)
        for rest in ("", "mine", "result:1-0"):
            page = (await client.get("library/games", q=f'fen:"{fen}" {rest}')).ok()
            assert (
                page["total"] == len(page["games"]) == sum(rest != "mine" or "isMine" in one for one in games)
            )
    players = (await client.get("library/players")).ok()["players"]
    assert sorted(player["name"] for player in players) == names
    export = (await client.get("library/pgn", q="result:1-0")).text
    for name, game_id in game_ids.items():
        assert (name in export) == bool((await client.get("library/names", prefix=name)).ok()["names"])
        assert (name in export) == (name in names)
        for path in (f"games/{game_id}/history", f"games/{game_id}/pgn", f"library/games/{game_id}"):
            assert (await client.get(path)).status == (200 if name in names else 404)
    return names


LONG = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5"


async def test_sharing(club, anyone):
    coach, stranger = await club.admin("coach"), await anyone.register("stranger")
    class_id = (await coach.post("classes", name="5b")).ok()["classId"]
    (card,) = (await coach.post(f"classes/{class_id}/pupils", names=["Pia"])).ok()["cards"]
    pupil = anyone.signed_in((await anyone.post("auth/card", code=card["code"])).ok())
    await imported(coach, pgn("Lesson", "?", LONG, Event="For 5b") + pgn("Secret", "?", LONG))
    await imported(pupil, pgn("Homework", "?", LONG, Event="For 5b"))
    ids = {game["white"]["name"]: game["gameId"] for game in await found(coach)}
    assert await seen_by(coach, ids) == ["Homework", "Lesson", "Secret"]
    assert [game["owner"] for game in await found(coach, "pupils")] == [card["username"]]
    assert await seen_by(pupil, ids) == ["Homework"]
    assert (await save_game(coach, ids["Homework"], 1, pgn("X", "?", "e4"))).status == 403
    assert (await coach.post("library/deletions", gameIds=[ids["Homework"]])).ok() == {"games": 0}
    token = (await coach.post("auth/tokens", name="bot", scopes=["board:play"])).ok()
    assert (await anyone.signed_in(token).get(f"games/{ids['Secret']}/pgn")).status == 404

    path = f"collections/{(await coach.post('collections', name='By hand')).ok()['collectionId']}"
    assert (await coach.post(f"{path}/games", q="event:5b")).ok() == {"games": 2}
    (await coach.post(f"{path}/positions", fen=START, note="Begin {here}")).ok()
    assert (await stranger.get(path)).status == 404
    assert (await coach.put(f"{path}/sharing", usernames=["Stranger"])).ok()["games"] == 2
    assert await seen_by(stranger, ids) == ["Lesson"]
    assert (await coach.get(path)).ok()["withheld"] == 1
    marked = {
        game["white"]["name"]: "withheld" in game for game in await found(coach, 'collection:"by hand"')
    }
    assert marked == {"Lesson": False, "Homework": True}
    shared = (await stranger.get(path)).ok()
    assert (shared["games"], shared["owner"], "sharing" in shared) == (1, "coach", False)
    assert "{ Begin (here) } *" in (await stranger.get("library/pgn", q='collection:"by hand"')).text
    assert (await stranger.put(f"{path}/sharing", club=True)).status == 403
    own = f"collections/{(await stranger.post('collections', name='Loot')).ok()['collectionId']}"
    assert (await stranger.post(f"{own}/games", gameIds=[ids["Secret"]])).status == 404
    assert (await stranger.put(f"{own}/sharing", classIds=[class_id])).status == 404
    (await stranger.post(f"{own}/games", gameIds=[ids["Lesson"]])).ok()
    (await stranger.put(f"{own}/sharing", club=True)).ok()
    assert await seen_by(pupil, ids) == ["Homework"]
    (await coach.delete(f"{path}/games", gameIds=[ids["Lesson"]])).ok()
    assert await seen_by(stranger, ids) == []

    assert (await coach.post("collections", name="Bad", query="evnt:5b")).status == 400
    search = (await coach.post("collections", name="Saved", query="event:5b")).ok()
    path = f"collections/{search['collectionId']}"
    (await coach.put(f"{path}/sharing", classIds=[class_id])).ok()
    await imported(coach, pgn("Later", "?", LONG, Event="For 5b"))
    assert await seen_by(pupil, ids) == ["Homework", "Later", "Lesson"]
    (await save_game(coach, ids["Lesson"], 1, pgn("Lesson", "?", LONG))).ok()
    (await coach.put(f"{path}/sharing", club=True)).ok()
    await club.restart()
    assert await seen_by(stranger, ids) == ["Later"]
    assert await found(await anyone.guest()) == []
    listed = (await pupil.get("collections")).ok()["collections"]
    assert {one["name"]: (one["games"], "query" in one) for one in listed} == {
        "Loot": (0, False),
        "Saved": (1, False),
    }
    (await coach.delete(path)).ok()
    assert await seen_by(stranger, ids) == []


async def test_annotating(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    game = (await ann.post("library/games", pgn="1. e4 e5", ownSide="b")).ok()
    assert (game["source"], game["version"], game["mayChangeMoves"]) == ("entered", 1, True)
    saved = (await save_game(ann, game["gameId"], 1, "1. d4 {Better} d5")).ok()
    stale = await save_game(ann, game["gameId"], 1, "1. c4")
    assert (stale.refusal, stale.json["details"]) == ((409, "VERSION_CONFLICT"), saved)
    assert "line 1: e5 is illegal" in (await save_game(ann, game["gameId"], 2, "1. e5")).json["details"]
    assert len(await found(ann, f'black:me comment:better fen:"{fen_after("d4")}"')) == 1
    assert await found(ann, f'fen:"{fen_after("e4")}"') == []

    match = await club.paired(ann, bob)
    assert (await save_game(ann, match.id, 0, "1. f3")).status == 409
    await match.play(*FOOLS_MATE)
    await club.settled()
    notes = "1. f3 $4 {Never again} (1. e4) e5 2. g4 Qh4# 0-1"
    assert (await save_game(ann, match.id, 0, "1. f4 *")).status == 400
    assert (await save_game(ann, match.id, 0, notes)).ok()["version"] == 1
    assert (await save_game(ann, match.id, 0, notes)).status == 409
    assert "1. f3 $4 { Never again } ( 1. e4 )" in (await ann.get("library/pgn")).text
    assert len(await found(ann, "comment:never annotated")) == 1
    assert await found(bob, "comment:never") == await found(bob, "annotated") == []
    for path in (f"library/games/{match.id}", f"games/{match.id}/pgn", "library/pgn"):
        assert "Never" not in (await bob.get(path)).text

    path = f"collections/{(await ann.post('collections', name='Lessons')).ok()['collectionId']}"
    (await ann.post(f"{path}/games", gameIds=[match.id])).ok()
    (await ann.put(f"{path}/sharing", usernames=["bob"])).ok()
    assert "Never" not in (await bob.get(f"library/games/{match.id}")).text
    (await ann.put(f"{path}/sharing", usernames=["bob"], notes=True)).ok()
    assert "ann: Never again" in (await bob.get(f"library/games/{match.id}")).ok()["pgn"]


async def test_a_shared_search_follows_new_games_and_shares_notes_only_when_told_to(club, anyone):
    coach, ann, bob = [await anyone.register(name) for name in ("coach", "ann", "bob")]
    search = (await coach.post("collections", name="Losses", query="result:0-1")).ok()["collectionId"]
    (await coach.put(f"collections/{search}/sharing", club=True)).ok()
    assert await found(ann, "collection:losses") == []
    match = await club.paired(ann, bob)
    await match.play(*FOOLS_MATE)
    await club.settled()
    assert len(await found(ann, "collection:losses")) == 1
    assert (await ann.get("library/pgn", q="collection:losses")).text.count("[Result") == 1
    assert (await coach.get("library/pgn", q="all")).text.count("[Result") == 1

    notes = "1. f3 {Weak} (1. e4 e5 {Sound}) e5 2. g4 (2. e4 {Needed}) Qh4#"
    assert "sharedIn" not in (await save_game(coach, match.id, 0, notes)).ok()
    (await save_game(ann, match.id, 0, "1. f3 {Oops} (1. e4 c5) e5 2. g4 Qh4#")).ok()
    for path in (f"library/games/{match.id}", "library/pgn"):
        assert "Weak" not in (await ann.get(path)).text
    assert await found(bob, "comment:weak") == await found(bob, "annotated") == []

    (await coach.put(f"collections/{search}/sharing", club=True, notes=True)).ok()
    assert (await coach.get(f"library/games/{match.id}")).ok()["sharedIn"] == ["Losses"]
    assert [game["annotated"] for game in await found(bob, "comment:weak annotated")] == [True]
    game = (await ann.get(f"library/games/{match.id}")).ok()
    assert " ".join(game["pgn"].partition("\n\n")[2].replace("} {", "").split()) == (
        "1. f3 { Oops coach: Weak } ( 1. e4 c5 ( 1... e5 { coach: Sound } ) ) "
        "1... e5 2. g4 ( 2. e4 { coach: Needed } ) 2... Qh4# 0-1"
    )
    assert game["pgn"] == (await ann.get("library/pgn")).text
    (shared,) = game["sharedNotes"]
    assert (shared["author"], "Weak" in shared["pgn"], "Weak" in game["ownPgn"]) == ("coach", True, False)
    assert "Oops" not in (await coach.get(f"library/games/{match.id}")).text


async def test_a_side_chosen_by_hand_outlasts_new_notes_and_new_names(club, anyone):
    ann = await anyone.register("ann")
    await imported(ann, pgn("Guest 12", "Bo", "e4"))
    (game_id,) = [game["gameId"] for game in await found(ann)]
    await club.app[LibraryGames].keep(ann.id, game_id, pgn("Guest 12", "Bo", "e4"), "w")
    assert (await save_game(ann, game_id, 2, pgn("Guest 12", "Bo", "e4 {Mine}"))).ok()["ownSide"] == "w"
    (await ann.put("library/aliases", mine=["Lee, Ann"])).ok()
    assert len(await found(ann, "white:me")) == 1


async def test_a_computer_is_told_apart_from_a_person_of_its_name(club, anyone):
    robin = await anyone.register("Robin")
    game_id = await robin.new_game(black=COMPUTER | {"opponent": "Robin"})
    await robin.play(game_id, "e2e4")
    (await robin.act(game_id, "resign")).ok()
    await club.settled()
    (game,) = await found(robin)
    assert (game["white"].get("computer"), game["black"]["computer"]["opponent"]) == (None, "Robin")


async def test_a_game_that_is_reopened_leaves_the_index_and_keeps_its_notes(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    game_id = await ann.new_game(black=COMPUTER)
    await ann.play(game_id, "e2e4")
    (await ann.act(game_id, "resign")).ok()
    await club.settled()
    assert (len(await found(ann)), await found(bob)) == (1, [])
    (await save_game(ann, game_id, 0, "1. e4 {Best by test}")).ok()

    (await ann.act(game_id, "undo")).ok()
    await club.settled()
    assert (await ann.get("explorer", fen=START)).ok()["games"] == 0
    await ann.play(game_id, "d2d4")
    (await ann.act(game_id, "resign")).ok()
    await club.settled()
    assert [move["san"] for move in (await ann.get("explorer", fen=START)).ok()["moves"]] == ["d4"]
    assert "( 1. e4 { Best by test } )" in (await ann.get(f"library/games/{game_id}")).ok()["pgn"]
