"""The client's own rules, run in Node, against the server's."""

import json
import random
import re
import subprocess
from pathlib import Path

import chess
import chess.pgn
import pytest

from appliance.app import OPERATIONS
from appliance.foundation.core.settings import Settings
from appliance.rules.diagrams import diagram_after, read_diagram
from appliance.rules.endings import automatic_ending
from appliance.rules.pgn import read_one_game, write_game
from appliance.rules.positions import CHESS960_POSITIONS, ImpossiblePosition, read_position
from appliance.words.english import in_english, names_in
from appliance.words.extracting import all_messages


@pytest.fixture(scope="module")
def ask_client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")

    def ask(about, questions, language="en"):
        bundle = folder / f"{language}.cjs"
        if not bundle.exists():
            subprocess.run(
                ["node", Path(__file__).with_name("bundle_rules.mjs"), bundle, language], check=True
            )
        text = json.dumps([{"about": about, **question} for question in questions])
        return json.loads(subprocess.check_output(["node", bundle], input=text, text=True))

    return ask


def facts(board, san=None):
    ending = automatic_ending(board)
    legal = {move.uci(): board.san(move) for move in board.legal_moves}
    return {"fen": board.fen(), "san": san, "legal": legal, "ending": ending and ending.termination}


def random_game(seed, chess960):
    """A game to its end, with a taste for the moves and repetitions that chance alone seldom makes."""
    dice = random.Random(seed)
    board = chess.Board.from_chess960_pos(dice.randrange(CHESS960_POSITIONS)) if chess960 else chess.Board()
    fen, steps = board.fen(), [facts(board)]
    while not steps[-1]["ending"]:
        moves = list(board.legal_moves)
        rare = [move for move in moves if board.is_castling(move) or board.is_en_passant(move)]
        if seed % 10 == 0 and board.ply() > 30:
            rare += [move for move in moves if move.to_square == board.move_stack[-2].from_square]
        move = dice.choice(rare or moves)
        san = board.san(move)
        board.push(move)
        steps.append(facts(board, san))
    return {"fen": fen, "moves": [move.uci() for move in board.move_stack], "chess960": chess960}, steps


@pytest.mark.parametrize("chess960", [False, True], ids=["standard", "chess960"])
@pytest.mark.long
def test_random_games_agree_on_legal_moves_san_fen_and_endings(ask_client, chess960):
    games = [random_game(seed, chess960) for seed in range(40)]
    answers = ask_client("game", [game for game, _ in games])
    for (game, steps), answer in zip(games, answers, strict=True):
        for ply, (ours, theirs) in enumerate(zip(steps, answer, strict=True)):
            assert theirs == ours, f"at ply {ply} of {game}"

    assert len({steps[-1]["ending"] for _, steps in games}) == 5
    assert {"O-O", "O-O-O"} <= {step["san"] for _, steps in games for step in steps}


@pytest.mark.parametrize("chess960", [False, True], ids=["standard", "chess960"])
def test_every_legal_move_can_be_typed_in_san_and_uci(ask_client, chess960):
    _, steps = random_game(1, chess960)
    cases = [
        ({"fen": step["fen"], "text": text, "chess960": chess960}, uci)
        for step in steps[:120]
        for uci, san in step["legal"].items()
        for text in (uci, san)
    ]
    assert ask_client("typed", [question for question, _ in cases]) == [uci for _, uci in cases]


@pytest.mark.long
def test_boards_that_lack_a_king_agree_on_legal_moves_san_and_whose_turn_it_is(ask_client):
    dice, games, expected = random.Random(1), [], []
    for placement in ("8/pppppppp/8/8/8/8/PPPPPPPP/8", "8/1p4p1/8/8/8/8/8/R7", "8/8/3r4/8/8/8/4P3/R3K3"):
        fen = f"{placement} w - - 0 1"
        board, moves = read_diagram(fen), []
        steps = [facts(board) | {"ending": None}]
        while len(moves) < 60 and any(board.legal_moves):
            move = dice.choice(list(board.generate_legal_captures()) or list(board.legal_moves))
            san, board = board.san(move), diagram_after(board, move)
            moves.append(move.uci())
            steps.append(facts(board, san) | {"ending": None})
        games.append({"fen": fen, "moves": moves, "chess960": False})
        expected.append(steps)
    answers = ask_client("game", games)
    assert [[step | {"ending": None} for step in steps] for steps in answers] == expected
    assert any(len(game["moves"]) == 60 for game in games)


START = chess.STARTING_FEN
CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
PAWN_OR_BISHOP = "7k/8/8/8/8/2n5/1P1B4/7K w - - 0 1"
TYPED = [
    *[(START, text, "e2e4") for text in ("E4", " e2-e4 ", "E2 E4", "1. e4", "1.e4!?", "Pe4")],
    *[(START, text, "g1f3") for text in ("nf3", "NF3", "Ng1-f3", "Ngf3", "♘f3", "N f3")],
    *[(START, text, "b2b4") for text in ("b4", "B4", "B2B4")],
    *[(CASTLES, text, "e1g1") for text in ("0-0", "o-o", "OO", "O\N{EN DASH}O", "e1h1", "Kg1")],
    *[(CASTLES, text, "e1c1") for text in ("0-0-0", "ooo", "O-O-O+")],
    *[(PROMOTES, text, "e7e8q") for text in ("e8Q", "e8q", "e8=Q+", "e8(Q)", "e8/Q", "E7E8Q")],
    *[(PROMOTES, text, "e7d8n") for text in ("exd8=N", "ed8n", "e:d8N")],
    ("7k/8/8/3pP3/8/8/8/K7 w - d6 0 1", "exd6 e.p.", "e5d6"),
    (PAWN_OR_BISHOP, "bxc3", "b2c3"),
    (PAWN_OR_BISHOP, "Bc3", "d2c3"),
    (PAWN_OR_BISHOP, "be3", "d2e3"),
    (PAWN_OR_BISHOP, "bc3", "That could be bxc3 or Bxc3+. Type the one you mean."),
    ("7k/8/8/8/8/2n5/1P6/7K w - - 0 1", "Bxc3", "You have no bishop."),
    ("7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "Nd2", "That could be Nbd2 or Nfd2. Type the one you mean."),
    ("7k/8/8/3p4/4P3/8/8/K7 w - - 0 1", "d5", "No pawn of yours can go to d5 that way."),
    (PROMOTES, "e8", "Add the piece that the pawn becomes, as in e8=Q."),
    (PROMOTES, "e8K", "Only a pawn on the last rank is promoted, to a queen, rook, bishop or knight."),
    (START, "e2e5", "Your pawn on e2 cannot go to e5."),
    (START, "e7e5", "You have no piece on e7."),
    (START, "hello", "That does not look like a move. Try e4, Nf3, O-O or e2e4."),
    (CASTLES, "Kg2", "Your king on e1 cannot go to g2."),
    ("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "That move would put your king in check."),
    ("4r2k/8/8/8/8/8/P7/4K3 w - - 0 1", "a3", "Your king is in check, and that move does not get it out."),
    ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "You cannot castle through or into check."),
]


def test_moves_as_people_type_them(ask_client):
    answers = ask_client("typed", [{"fen": fen, "text": text} for fen, text, _ in TYPED])
    assert [(fen, text, answer) for (fen, text, _), answer in zip(TYPED, answers, strict=True)] == TYPED


KING_OR_ROOK = "7k/8/8/8/8/8/8/R3K3 w - - 0 1"
PAWN_OR_KNIGHT = "7k/8/8/8/3n4/2P2N2/8/7K w - - 0 1"
TYPED_IN = {
    "de": [
        *[(START, text, "g1f3") for text in ("Sf3", "sf3", "Sg1-f3", "♘f3", "Nf3")],
        *[(START, text, "d2d4") for text in ("d4", "D4")],
        *[(PROMOTES, text, "e7e8q") for text in ("e8D", "e8=d+", "e8Q", "e7e8q")],
    ],
    "es": [
        *[(KING_OR_ROOK, text, "e1d1") for text in ("Rd1", "rd1", "♔d1", "Kd1")],
        *[(KING_OR_ROOK, text, "a1d1") for text in ("Td1", "♖d1")],
        *[(PROMOTES, text, "e7e8r") for text in ("e8=T", "e7e8r")],
        (PAWN_OR_KNIGHT, "cxd4", "c3d4"),
        (PAWN_OR_KNIGHT, "Cd4", "f3d4"),
    ],
}


@pytest.mark.parametrize("language", TYPED_IN)
@pytest.mark.long
def test_moves_are_typed_in_the_languages_letters_and_in_standard_ones_that_it_leaves_free(
    ask_client, language
):
    cases = TYPED_IN[language]
    answers = ask_client("typed", [{"fen": fen, "text": text} for fen, text, _ in cases], language)
    assert [(fen, text, answer) for (fen, text, _), answer in zip(cases, answers, strict=True)] == cases


def test_a_scoresheet_completes_moves_in_the_pages_letters_or_in_chosen_ones(ask_client):
    spanish, english, french = "RDTAC", "KQRBN", "RDTFC"
    cases = [
        *[(START, spanish, text, "Nf3") for text in ("Cf", "cf", "Nf")],
        *[(KING_OR_ROOK, spanish, text, "Rb1") for text in ("Tb", "tb1")],
        *[(KING_OR_ROOK, spanish, text, None) for text in ("Rb", "Rb1")],
        *[(KING_OR_ROOK, english, text, "Rb1") for text in ("Rb", "Rb1")],
        (KING_OR_ROOK, english, "Rd1", "Rd1"),
        (KING_OR_ROOK, english, "Kd1", "Kd1"),
        (PROMOTES, english, "e8=R", "e8=R+"),
        (PAWN_OR_KNIGHT, spanish, "Cxd", "Nxd4"),
        (PAWN_OR_BISHOP, french, "Fc3", "Bxc3+"),
        (START, french, "F4", "f4"),
    ]
    questions = [{"fen": fen, "letters": letters, "text": text} for fen, letters, text, _ in cases]
    assert ask_client("completed", questions, "es") == [san for *_, san in cases]


def sample_values(text, number):
    samples = {
        "piece": "rook",
        "side": "black",
        "move": "Nf3",
    }
    samples |= dict.fromkeys(["list", "or", "commas", "semicolons", "sentences"], ("A", "B", "C"))
    samples |= dict.fromkeys(["number", "plural", "selectordinal"], number)
    kinds = re.findall(r"\{(\w+), (\w+)(?:, (\w+))?", text)
    values = {name: samples.get(kind, first_case) for name, kind, first_case in kinds}
    return dict.fromkeys(names_in(text), "Zoë's") | values


def test_the_servers_english_is_what_lingui_would_make_of_each_message(ask_client):
    texts = {message["text"] for message in all_messages() if ", day}" not in message["text"]}
    questions = [
        {"text": text, "values": sample_values(text, number)} for text in texts for number in (1, 1012)
    ]
    assert ask_client("message", questions) == [in_english(**question) for question in questions]


def test_a_day_is_written_as_the_language_writes_it(ask_client):
    question = {"text": "{day, day}", "values": {"day": "2027-04-27"}}
    assert ask_client("message", [question], "de") == ["27.04.2027"]
    assert in_english(**question) == "2027-04-27"


def test_a_value_stays_text_beside_the_elements_of_a_message(ask_client):
    question = {"text": "<b>{name}</b> v {link}", "values": {"name": "</b><link/>"}}
    assert ask_client("rich", [question]) == [["", ["b", "</b><link/>"], " v ", ["a"], ""]]


def test_a_directors_swap_outlasts_a_change_of_players(ask_client):
    question = {"before": [[1, 4], [5, 2], [3, 6], [7]], "swap": [4, 7]}
    cases = [
        # Nothing changed; two came; one came, so there is no bye to keep; Black on a chosen board left.
        ([[1, 4], [5, 2], [3, 6], [7]], [[1, 7], [5, 2], [3, 6], [4]], 0),
        ([[8, 4], [5, 1], [2, 6], [7, 3], [9]], [[8, 9], [1, 7], [2, 6], [5, 3], [4]], 0),
        ([[1, 5], [6, 2], [3, 7], [8, 4]], [[1, 7], [6, 2], [3, 5], [8, 4]], 1),
        ([[1, 4], [5, 2], [3]], [[1, 3], [5, 2], [4]], 1),
    ]
    answers = ask_client("arrangement", [question | {"after": after} for after, _, _ in cases])
    assert answers == [[boards, lost] for _, boards, lost in cases]


def scattered_position(dice):
    board = chess.Board.empty()
    symbols = ["K", "k", *dice.choices("PPPPPNBRQpppppnbrq", k=dice.randrange(24))]
    for square, symbol in zip(dice.sample(range(6, 58), len(symbols)), symbols, strict=True):
        board.set_piece_at(square, chess.Piece.from_symbol(symbol))
    board.turn = dice.choice([chess.WHITE, chess.BLACK])
    return board


def is_playable(board):
    try:
        return automatic_ending(read_position(board.fen(), chess960=False)) is None
    except ImpossiblePosition:
        return False


def test_the_editor_accepts_the_positions_that_the_server_does(ask_client):
    dice = random.Random(0)
    boards = [scattered_position(dice) for _ in range(3000)]
    questions = [{"placement": board.board_fen(), "turn": chess.COLOR_NAMES[board.turn]} for board in boards]
    problems = ask_client("setup", questions)
    assert 0 < problems.count(None) < len(boards)
    for board, problem in zip(boards, problems, strict=True):
        assert (problem is None) == is_playable(board), f"{board.fen()}: {problem}"


COMMENTS = [
    "A long thought; with (brackets), 100% of a tag [Event] and 1-0 in it, which runs over the end of a line",
    "Шах! [%csl Gd4] [%cal Re2e4,Bg1f3] [%clk 0:04:59.2]",
    "[%eval -1.234] [%unknown kept as it is]",
]


def annotate_at_random(dice, node, plies, may_pass=False):
    for _ in range(plies):
        board = node.board()
        moves = list(board.legal_moves) + [chess.Move.null()] * 3 * (may_pass and not board.is_check())
        if not board.legal_moves:
            return
        main, other = dice.choice(moves), dice.choice(moves)
        parent, node = node, node.add_variation(main, nags=dice.sample([1, 14, 146], dice.randrange(2)))
        if dice.random() < 0.3:
            node.comments = [dice.choice(COMMENTS)]
        if other != main and dice.random() < 0.2:
            side_line = parent.add_variation(other, starting_comment="Or else")
            annotate_at_random(dice, side_line, plies // 4, may_pass=True)


def test_the_analysis_board_gives_back_every_note_that_it_was_given(ask_client):
    texts = []
    for seed in range(12):
        dice = random.Random(seed)
        start = (
            chess.Board.from_chess960_pos(dice.randrange(CHESS960_POSITIONS)) if seed % 2 else chess.Board()
        )
        game = chess.pgn.Game.from_board(start)
        game.headers["White"] = "O'Kelly, Albéric"
        game.comments = [COMMENTS[0]]
        annotate_at_random(dice, game, 30)
        texts.append(write_game(read_one_game(str(game))))
    assert all(feature in "".join(texts) for feature in ("--", "$146", "%cal", "Or else"))

    answers = ask_client("study", [{"pgn": text, "isGame": True} for text in texts])
    assert [write_game(read_one_game(answer)) for answer in answers] == texts


@pytest.mark.parametrize("timeout", [None, 120], ids=["until_the_server_says", "raised"])
def test_the_browser_outwaits_the_servers_timeout_and_waits_for_an_upload_without_end(ask_client, timeout):
    def still_waiting(seconds_late):
        usual = (timeout or Settings().request_timeout) + seconds_late
        questions = [
            {"name": one.name, "seconds": usual + one.extra_seconds, "timeout": timeout} for one in OPERATIONS
        ]
        answers = zip(OPERATIONS, ask_client("waits", questions), strict=True)
        return {operation.name for operation, waits in answers if waits}

    assert still_waiting(2) == {operation.name for operation in OPERATIONS}
    assert still_waiting(10) == {operation.name for operation in OPERATIONS if operation.takes_upload}
