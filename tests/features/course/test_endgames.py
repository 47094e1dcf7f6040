import pytest

from appliance.features.course.endgames.positions import ENDGAMES
from appliance.features.review.findings import STANDARD_NODES
from appliance.rules.king_and_pawn import _solved, is_king_and_pawn

EXACT = [name for name, endgame in ENDGAMES.items() if is_king_and_pawn(endgame.task.board())]
SEARCHED = [pytest.param(name, marks=pytest.mark.soak) for name in ENDGAMES if name not in EXACT]


@pytest.fixture
def database_url():
    """Endgames have no SQL of their own."""
    return ""


async def play(client, name, moves):
    """Has the last of the moves marked."""
    *before, move = moves.split()
    return (await client.post(f"endgames/{name}/answer", move=move, moves=before)).ok()


async def follow_the_hints(client, name):
    endgame, moves = ENDGAMES[name], []
    while True:
        hint = (await client.post(f"endgames/{name}/hint", moves=moves)).ok()
        marking = await play(client, name, " ".join([*moves, hint["arrow"]]))
        moves = marking["moves"]
        if marking["outcome"] != "more":
            break
    assert marking["outcome"] == "right", (name, moves, marking["words"])
    played = (len(moves) + 1) // 2
    if endgame.aim == "hold":
        assert played >= 3, f"{name}: the computer did not try"
    else:
        assert played * 1.5 <= endgame.within, f"{name} takes {played} moves"


def test_the_solver_counts_as_many_wins_as_the_published_tables():
    def wins(side_to_move):
        tables = [_solved(file)[-1][side_to_move] for file in range(8)]
        return sum(squares.bit_count() for table in tables for squares in table.values())

    assert (wins(0), wins(1)) == (124_960, 97_604)


def test_every_position_is_legal_and_has_a_move():
    for endgame in ENDGAMES.values():
        board = endgame.task.board()
        assert board.is_valid(), endgame.id
        assert not board.is_game_over(), endgame.id


async def test_king_and_pawn_is_played_exactly_with_no_engine(club):
    club.engine = None
    await club.restart()
    ada = await club.anyone.guest()
    for name in EXACT:
        await follow_the_hints(ada, name)
    groups = (await ada.get("endgames")).ok()["groups"]
    for endgame in (endgame for group in groups for endgame in group["endgames"]):
        assert endgame["isDone"] == (endgame["endgameId"] in EXACT) != endgame["lacksEngine"]
    assert (await ada.get("course")).ok()["endgamesDone"] == sorted(EXACT)


async def test_an_attempt_stops_only_when_its_goal_is_gone_and_says_why(club):
    ada = await club.anyone.guest()
    dawdling = (
        "a2a4 g3h3 a4a5 h3h2 a1b1 h2h1 b1c1 h1g1 c1d1 g1h1 d1e1 h1h2 e1f1 h2h3 f1g1 h3h4 g1h1 h4h5 h1h2"
    )
    for name, moves, outcome, words in [
        ("outrun", "a2a3", "failed", "can stop your pawn"),
        ("outrun", dawdling, "failed", "run out of moves"),
        ("outrun", "a2a4 g3f4 a4a5 f4e5 a5a6 e5d6 a6a7 d6c7 a7a8n", "failed", "insufficient material"),
        ("king-in-front", "e6d6 e8d8 e5e6 d8e8 d6c5 e8d8 e6e7 d8d7 e7e8q", "failed", "takes your queen"),
        ("opposition", "d4e4", "failed", "takes the opposition"),
        ("catch", "g3g4", "failed", "outside the pawn's square"),
        ("straight-back", "e2d1", "failed", "can get in"),
        ("queen-finish", "c5b6", "failed", "Stalemate!"),
        ("queen-finish", "c5a7", "failed", "Kxa7 takes your queen"),
        ("two-rooks", "a1a4 e5d5 a4d4", "more", "Kxd4"),
        ("breakthrough", "b5b6", "more", "xb6"),
        ("rook-trick", "a8h8 a1a7 h8h7", "more", "plays K"),
        ("rook-trick", "a8h8 a1a7 h8h7 f7e6 h7a7", "right", "enough to win"),
        ("philidor", "b3d3", "failed", "takes your rook"),
    ]:
        marking = await play(ada, name, moves)
        assert marking["outcome"] == outcome, (name, moves, marking)
        assert words in marking["words"], (name, moves)
    assert (await ada.get("course")).ok()["endgamesDone"] == ["rook-trick"]
    assert (await ada.post("endgames/outrun/answer", move="g3f4", moves=["a2a4"])).status == 400
    assert (await ada.post("endgames/nonsense/hint")).status == 404


@pytest.mark.parametrize("name", SEARCHED)
async def test_the_engine_reaches_each_goal_with_moves_to_spare(club, name):
    await club.restart(review_nodes=STANDARD_NODES, request_timeout=600)
    await follow_the_hints(await club.anyone.guest(), name)


@pytest.mark.soak
async def test_a_deep_search_stops_what_is_spoilt_and_nothing_else(club):
    await club.restart(review_nodes=STANDARD_NODES, request_timeout=600)
    ada = await club.anyone.guest()
    for name, moves, outcome in [
        ("rook-trick", "a8h8 f7e6 h8h3 e6d6 a7a8q", "failed"),
        ("two-goals", "h8h7", "failed"),
        ("back-row", "g1g8", "failed"),
        ("queen-against-pawn", "b6b7", "failed"),
        ("lucena", "c1d1 d8e7 d1d4 a2a1 b8c7 a1c1 c7b6 c1b1 b6c6 b1c1 c6b5 c1b1 d4b4", "more"),
    ]:
        marking = await play(ada, name, moves)
        assert marking["outcome"] == outcome, (name, marking)
