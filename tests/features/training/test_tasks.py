import chess
import pytest

from appliance.features.review import Variation
from appliance.features.training import Drills, Solution, Task
from appliance.features.training.drills.point import plies_to_the_point
from appliance.features.training.tasks import mates
from appliance.foundation.core.access import Caller, Identity, Role
from tests.features.training.test_classwork import FORK, LADDER_IN_TWO, coach_with_pupils
from tests.features.training.test_drills import FREE_QUEEN
from tests.support.features.training import TWO_ROOKS, card_of_a_missed_mate


@pytest.fixture
def database_url():
    """Lines have no SQL of their own."""
    return ""


def game(fen, moves):
    return f'[FEN "{fen}"]\n\n{moves} *\n\n'


async def set_lines(club, pgn):
    _, coach, class_id, (ada,) = await coach_with_pupils(club, "Ada")
    created = (await coach.post("homework", classId=class_id, title="Lines")).ok()
    path = f"homework/{created['summary']['homeworkId']}"
    tasks = (await coach.request("POST", f"{path}/pgn", data=pgn.encode())).ok()["tasks"]
    return coach, ada, path, tasks


def player_of(client, path):
    async def play(move, **more):
        marking = (await client.post(f"{path}/answer", move=move, **more)).ok()
        return marking["outcome"], marking.get("reply")

    return play


async def test_lines_are_set_from_a_file_and_marked_with_no_engine(club):
    club.engine = None
    await club.restart()
    pgn = (
        game(FORK, "{Win [%csl Ga8] the rook} 1. Nc7+ Kd7 2. Nxa8 Kc6")
        + game(LADDER_IN_TWO, "1. Rb7 Kd8 2. Ra8#")
        + "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
    )
    coach, ada, path, tasks = await set_lines(club, pgn)
    assert [task["prompt"] for task in tasks] == [
        "Win the rook",
        "Checkmate in 2 moves.",
        "Find the move that your coach has in mind.",  # That mate is not forced.
    ]
    assert "c7" not in str([task | {"taskId": ""} for task in (await ada.get(path)).ok()["tasks"]])
    fork, ladder, _ = (f"{path}/tasks/{task['taskId']}" for task in tasks)

    # A program sends no moves so far.
    play = player_of(ada, fork)
    assert await play("d5c7") == ("more", "e8d7")
    assert await play("c7e6") == ("wrong", "d7e6")
    assert (await ada.post(f"{fork}/hint")).ok()["square"] == "c7"
    assert await play("c7a8") == ("right", None)
    assert await play("d5c7") == ("more", "e8d7")

    # The other rook mates as fast, and the line goes on from there, even after a restart.
    play = player_of(ada, ladder)
    assert (await play("b1b8"))[0] == "wrong"
    outcome, reply = await play("a6a7")
    assert outcome == "more"
    await club.restart()
    for made_up in (["g1g2", "e8d8"], ["a6a7"], ["b1b7", "e8d8", "g1g2", "d8e8"]):
        assert (await ada.post(f"{ladder}/reveal", moves=made_up)).refusal == (400, "INVALID_REQUEST")
    assert await play("b1b8", moves=["a6a7", reply]) == ("right", None)

    for unfit, cause in [
        ("", "no games"),
        (game(TWO_ROOKS, "1. Re8+") + game(FORK, "1. Nd8"), "In game 2"),
        (game(FORK, ""), "Game 1 has no moves"),
        ("1. e4 *\n\n" * 51, "50 positions"),
    ]:
        refused = await coach.request("POST", f"{path}/pgn", data=unfit.encode())
        assert refused.status in (400, 413)
        assert cause in refused.text
    again = (await coach.request("POST", f"{path}/pgn", data=pgn.encode())).ok()
    results = [(result["standing"], result["misses"]) for result in again["pupils"][0]["results"]]
    assert results == [("solved", 1), ("solved", 1), ("open", 0)]


async def test_a_missed_mate_is_a_line_that_is_graded_at_its_end(club, anyone):
    ann = await anyone.register("ann")
    card = await card_of_a_missed_mate(ann)
    assert card["prompt"] == "You played h3 here. Checkmate in 2 moves."
    path = f"training/cards/{card['cardId']}"
    begun = (await ann.post(f"{path}/answer", move="e2e8", moves=[])).ok()
    assert (begun["outcome"], begun["moves"]) == ("more", ["e2e8", "d8e8"])
    assert not {"answer", "recall"} & set(begun)
    wrong = await ann.post(f"{path}/answer", move="a2a3", moves=begun["moves"], practice=True)
    assert wrong.refusal == (400, "INVALID_MOVE")
    wrong = (await ann.post(f"{path}/answer", move="g1h1", moves=begun["moves"], practice=True)).ok()
    assert (wrong["outcome"], wrong["refutation"], wrong["moves"]) == ("wrong", ["e8e1"], begun["moves"])
    ended = (await ann.post(f"{path}/answer", move="e1e8", moves=begun["moves"])).ok()
    assert (ended["outcome"], ended["recall"]) == ("right", "good")
    assert [tried["outcome"] for tried in (await ann.get("training/log")).ok()["tries"]] == ["right", "wrong"]


async def test_a_ready_task_becomes_a_card_on_which_a_move_as_good_is_right(club, anyone):
    ann = await anyone.register("ann")
    caller = Caller(Identity(ann.id, "ann", Role.PLAYER), "")
    solution = Solution.of_line(chess.Board(FREE_QUEEN), ["c4d5", "e8d7", "a2a4"])
    card = await club.app[Drills].make_from_task(caller, Task(FREE_QUEEN, solution, last_move="d8d5"))
    assert card.last_move == "d8d5"
    play = player_of(ann, f"training/cards/{card.card_id}")
    assert (await play("a2a3"))[0] == "wrong"
    assert await play("e3d5") == ("right", None)
    assert await play("c4d5") == ("more", "e8d7")


async def test_a_good_move_is_no_miss_in_a_coachs_line(club):
    _, ada, path, (task,) = await set_lines(club, "1. e4 e5 2. Nf3 *")
    marking = (await ada.post(f"{path}/tasks/{task['taskId']}/answer", move="d2d4")).ok()
    assert (marking["outcome"], marking["result"]["misses"]) == ("other", 0)


@pytest.mark.parametrize(
    ("fen", "line", "plies"),
    [
        (FORK, "d5c7 e8d7 c7a8 d7c6 a2a4 c6b7", 3),
        ("4k3/8/8/3q4/2P5/4N3/P7/4K3 w - - 0 1", "c4d5 e8d7 a2a4 d7d6", 1),
        (chess.STARTING_FEN, "e2e4 d7d5 e4d5 d8d5 b1c3 d5a5", 1),
    ],
)
def test_a_card_asks_for_moves_until_material_is_won(fen, line, plies):
    solution = Solution.from_engine([Variation(line, cp=300)])
    assert plies_to_the_point(chess.Board(fen), solution) == plies


def test_a_stalemate_is_no_mate():
    board = chess.Board("k7/8/1K6/8/8/8/8/2Q5 w - - 0 1")
    assert mates.mate_after(board, chess.Move.from_uci("c1c7"), 3) is None
    assert mates.mate_from(board, 3) == ("c1c8",)
