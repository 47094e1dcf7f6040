"""PGN as people really save it."""

import io
import json
import random
from pathlib import Path

import chess
import chess.pgn
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.foundation.core.text_files import text_files
from appliance.rules.pgn import PgnGame, Ply, Problem, causes, read_games, read_one_game, write_game
from appliance.rules.pgn.game import MAX_GAME_CHARACTERS, MAX_NESTING, MAX_PLIES
from appliance.rules.pgn.tags import ROSTER
from appliance.words import from_stored, to_stored

CASES = Path(__file__).with_name("pgn_cases")
EXPECTED = json.loads((CASES / "expected.json").read_text())
REFUSED = {"descriptive.pgn"}

HEAD = '[Event "Club night"]\n[White "Alpha"]\n[Black "Bravo"]\n[Result "1-0"]\n\n'
MOVES = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Qd6"
GAME = f"{HEAD}{MOVES} 1-0\n\n"
OTHER = '[Event "Next"]\n[White "Echo"]\n[Result "*"]\n\n1. c4 {A comment} c5 *\n\n'


def text_of(path):
    with text_files(path, ".pgn") as contents:
        return "".join(contents.files[0].pieces())


def read(text):
    items = list(read_games(text))
    games = [item for item in items if isinstance(item, PgnGame)]
    refusals = [item for item in items if isinstance(item, Problem)]
    return games, refusals + [warning for game in games for warning in game.warnings]


def written(text):
    games, problems = read(text)
    assert not problems
    return [write_game(game) for game in games]


@pytest.mark.parametrize("name", EXPECTED)
def test_cases(name):
    case, (games, problems) = EXPECTED[name], read(text_of(CASES / name))
    if name in REFUSED:
        assert (case["or_refuse"], games, len(problems)) == (True, [], 1)
        return
    defaults = {"fen": chess.STARTING_FEN, "chess960": False}
    assert [defaults | game for game in case["games"]] == [
        {
            "white": game.tags.get("White", "?"),
            "black": game.tags.get("Black", "?"),
            "result": game.result,
            "uci": [ply.move.uci() for ply in game.moves],
            "fen": game.initial_fen,
            "chess960": game.chess960,
        }
        for game in games
    ]
    assert [case.get("must_report") in str(problem) for problem in problems] == [True] * (
        "must_report" in case
    )


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{GAME}\ufeff{OTHER}\x1a",
        (GAME + OTHER).replace("\n", "\r\r\n"),
        (GAME + OTHER).replace("\n", "\n\n"),
        (GAME + OTHER).replace("\n", " "),
        (GAME + OTHER).replace("\n", " \t\n"),
        (GAME + OTHER).replace(" ", "\u00a0").replace('\u00a0"', ' "'),
        f"Round 1. Alpha won {{well}}; see below\n{GAME}=====\nThe next one (on board 2):\n{OTHER}The end.",
        f"% An escape [Event\n{GAME}; 1. e4\n{OTHER}",
        GAME.replace("White", "WHITE").replace("Result", "result") + OTHER,
        GAME.replace('"Alpha"', "\u201cAlpha\u201d").replace('"Bravo"]', '"Bravo"') + OTHER,
        GAME.replace('"Alpha"', "Alpha").replace("Club night", "Club\nnight") + OTHER,
        GAME.replace("1-0", "1 \u2013 0") + OTHER,
        GAME.replace("1-0", "1:0") + OTHER,
        GAME.replace(" 1-0\n", "1-0\n") + OTHER,
        GAME.replace(" 1-0\n", "\n") + OTHER,
        *(
            f"{HEAD}{moves} 1-0\n{OTHER}"
            for moves in (
                "1.e4 1...e5 2.Nf3 2…Nc6 3 Bb5 a6 4 . Bxc6 4. ... dxc6 5.o-o Qd6",
                "1. e4. e5 2. Nf3. Nc6\n---\n3. Bb5 3. --- a6 4. Bxc6 ------ dxc6 5. O-O. 5. -- Qd6...",
                "e4, e5, Ngf3, Nb8c6, Bf1-b5, a6, Bc6, dc6, e1g1, Qd6+",
                "1. E4 E5 2. NF3 NC6 3. BB5 A6 4. BXC6 DXC6 5. O-O QD6",
                "1. e4 e5 2. nf3 nc6 3. bb5 a6 4. bxc6 dxc6 5. 00 qd6",
                "1. e4 e5 2. Pf3 Pc6 3. Lb5 a6 4. Lxc6 dxc6 5. 0-0 Dd6",
                "1. ♙e4 e5 2. ♘f3 ♞c6 3. ♗b5 a6 4. ♗:c6 dxc6 5. O\u2013O ♛d6",
            )
        ),
    ],
)
def test_untidy_text_reads_as_the_clean_one_does(text):
    assert written(text) == written(GAME + OTHER)


def test_the_text_may_be_cut_into_pieces_anywhere():
    text = (GAME + GAME.replace("Nc6", "Nc9") + OTHER).replace("\n", "\r\r\n")
    assert list(read_games(iter(text))) == list(read_games(text))
    assert read(text)[1] == [
        Problem(2, 13, causes.NO_MOVE(written="Nc9", side="black", number=2), "Alpha", "Bravo")
    ]


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (f"{HEAD}1. Nf3 e6 2. d4 e5 3. Nd2 1-0", "Nd2 is ambiguous at White's move 3"),
        (f"{HEAD}1. e4 e5 2. N f3 1-0", '"N" cannot be read'),
        (f"{HEAD}1. e4 e5 2. Sf3 Sc6 3. Lc5 1-0", "Lc5 is illegal"),
        (f"{HEAD}1. e4 e5 2. Re2 1-0", "Re2 is illegal"),
        (f"{HEAD}1. e4 (1. d4 d5 e5 1-0", "( and is never closed"),
        (f"{HEAD}1. e4 ) e5 1-0", '")" is out of place'),
        (f"{HEAD}1. e4 }} e5 1-0", '"}" is out of place'),
        (f"{HEAD}1. e4 {{no end e5 1-0", "{ and is never closed"),
        (f"{HEAD}1. e4 e5 {{open 2. Nf3 Nc6 {{wins}} 1-0", "is not closed before the next"),
        (f"{HEAD}1. e4 e5; 2. Nf3 Nc6; 3. Bb5 a6 1-0", "moves follow a semicolon"),
        (f"{HEAD}1. e4 e5 * 2. Nf3 Nc6 1-0", "moves go on after the result *"),
        (f"{HEAD}1. e4 1:0 e5 1-0", "moves go on after the result 1:0"),
        (f"{HEAD}1. e4 e5 2. Nf3 Nc6 4. d4 d6 5. Ba4 1-0", "move 5, after move 3 is numbered 4"),
        (f"{HEAD}1. e4 e5 2. Nf3 Nc6 4. Ba4 1-0", "move 3 is numbered 4, so moves are missing"),
        (f"{HEAD}1. e4 f5 2. Qh5+ -- 1-0", "a null move is not allowed in check"),
        (f"{HEAD}1. e4 e5 2. Kd4 1-0", "Kd4 is illegal"),
        (f"{HEAD}1. e4 d5 2. Nf3 3. dxe4 Ng5 1-0", "move 2 is numbered 3"),
        (f"{HEAD}1. e4 e5  3. d4 d6\n2. Nf3 Nc6  4. c3 a6 1-0", "move 2 is numbered 3"),
        (f"{HEAD}1. e4 e5 2. Nf3 Nc6\n\n1. d4 d5 2. c4 Nf6 1-0", "move 3 is numbered 1"),
        (f"{HEAD}15. Nf3 Nc6 16. d4 d5 1-0", "move 1 is numbered 15"),
        ("1. e9 e5 2. Nf3 Nc6 3. d4 d5 1-0", "move 1 is numbered 2"),
        ("1) e4 e5\n2) Nf3 Nc6 1-0", "cannot be read"),
        (f"{HEAD}1. f3 e5 2. g4 Qh4# 1-0", "the result is given as 1-0, but Black gives checkmate"),
        (f'[FEN "k7/8/8/2Q5/8/8/8/K7 w - - 0 1"]\n{HEAD}1. Qc7 1-0', "stalemate"),
        (f'[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]\n{HEAD}1-0', "invalid FEN: each side needs a king"),
        (f'[SetUp "1"]\n{HEAD}1. e4 1-0', "there is no FEN tag"),
        (f'[FEN "8/P7/8/5k2/8/2K5/8/8 w - - 0 1"]\n{HEAD}1. a8 1-0', "a8 is illegal"),
        ('[fen "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"]\n1. Ra2 Kd8 2. Re2 Kc8 3. Rb8 *', "Rb8 is illegal"),
        (
            '[FEN "4k3/8/8/8/8/8/8/1N2K1R1 w - - 0 1"]\n1. Rf1 e8d8 2. Cc3 d8c8 3. Sd5 *',
            '"Sd5" cannot be read',
        ),
        ('[FEN "4k3/8/8/8/8/2p5/1P6/4B1K1 w - - 0 1"]\n1. kh1 kd8 2. bxc3 *', "bxc3 is ambiguous"),
        (f'[Variant "Crazyhouse"]\n{GAME}', "Crazyhouse"),
        (f'[Site "{"x" * 1001}"]\n{GAME}', "longer than 1,000 characters"),
        ("".join(f'[Tag{number} "x"]\n' for number in range(201)) + GAME, "more than 200 tags"),
        (f"{HEAD}1. e4 {'(1. d4 ' * (MAX_NESTING + 1)}{')' * (MAX_NESTING + 1)} 1-0", "nested more than"),
        (f"{HEAD}{'Nf3 Nf6 Ng1 Ng8 ' * (MAX_PLIES // 4)} e4 1-0", "longer than 6,000 moves"),
        (f"{HEAD}1. e4 {{{'x' * MAX_GAME_CHARACTERS}}} 1-0", "longer than 2,000,000 characters"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_broken_game_is_reported_and_costs_no_other(broken, cause):
    games, (problem,) = read(f"{OTHER}{broken}\n{OTHER}")
    assert [write_game(game) for game in games] == written(OTHER * 2)
    assert problem.game == 2
    assert cause in problem.message.english
    assert from_stored(to_stored(problem.message)) == problem.message


@pytest.mark.parametrize("kept", [HEAD[:25], HEAD[:21], f"{HEAD}1. e4 e5", f"{HEAD}1. e4 e5\n"])
def test_a_file_that_is_cut_off(kept):
    games, (problem,) = read(OTHER + kept)
    assert (len(games), problem.game) == (1, 2)


def test_games_without_tags_or_results_are_kept_apart():
    games, problems = read("{First} 1. e4 e5\n\n1.d4 d5 (1... Nf6)\n1. c4 1/2 {Agreed}")
    assert [(game.comments, game.ucis, game.result) for game in games] == [
        (["First"], ["e2e4", "e7e5"], "*"),
        ([], ["d2d4", "d7d5"], "*"),
        ([], ["c2c4"], "1/2-1/2"),
    ]
    assert (games[2].moves[0].comments, problems) == (["Agreed"], [])


def test_warnings_lose_nothing():
    (game,), problems = read(f"{HEAD}1. e4 (1. d4 d5 2. Qh6 {{why}} (2. c4) e6) e5 3. Nxf3 Nc6# 3. d4 1-0")
    assert game.moves[0].variations[0][-1].comments == ["2. Qh6 (why) (2. c4) e6"]
    assert [problem.message.english.split(";")[0] for problem in problems] == [
        "in a side line, Qh6 is illegal at White's move 2",
        "Nxf3 takes nothing, so a move may be wrong",
        "Nc6# is not checkmate, so a move may be wrong",
        "move 2 is numbered 3",
    ]


def sans(line):
    return " ".join(ply.san for ply in line)


@pytest.mark.parametrize("null", ["--", "---", "Z0"])
def test_a_null_move_is_kept_and_ends_what_was_played(null):
    opening, plies_shown = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6", []
    game = read_one_game(f"{opening} 4. {null} Nd4 *", lambda ply, _: plies_shown.append(ply))
    assert write_game(game).endswith(f"{opening} 4. -- Nd4 *\n\n")
    assert (len(game.ucis), plies_shown, game.warnings) == (6, list(range(7)), [])
    for text in (f"(4. {null} {{threatening}} Nd4)", f"(4.\n{null}\nNd4)"):
        (side_line,) = read_one_game(f"{opening} 4. d3 {text} 4... Bc5 *").moves[6].variations
        assert (sans(side_line), side_line[1].move.uci()) == ("-- Nd4", "c6d4")
    assert read_one_game(f"1. f3 e5 2. g4 {null} 3. {null} Qh4# 1-0").result == "1-0"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("1. e4 e5 2. Nf3 d6 4. Bc4 Bg4 5. Nc3 g6", "move 3 is numbered 4"),
        ("1. e4 e5 2. Nf3 d6 2. Bc4 Bg4 3. Nc3 g6", "move 3 is numbered 2"),
        ("1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 14. Nc3 14... g6", "move 4 is numbered 14"),
    ],
)
def test_a_jump_in_the_numbers_is_one_warning(moves, cause):
    (game,), (warning,) = read(f"{HEAD}{moves} 1-0")
    assert sans(game.moves) == "e4 e5 Nf3 d6 Bc4 Bg4 Nc3 g6"
    assert warning.message.english.startswith(f"{cause}, so moves may be missing")


@pytest.mark.parametrize(
    ("moves", "kept", "warnings"),
    [
        ("50. a3 a6 51. Ke4 Ke5", "a3 a6", 1),
        ("50. a3 {[%clk 0:01:00]} 50... Kd5 {[%clk 0:02:00]} 51. Kd4 {[%clk 0:00:50]}", "a3", 1),
        ("50. Ke4 a6 51. a3 Ke5", "Ke4 a6 a3", 1),
        ("50. a3 Kd5", "a3 Kd5", 0),
    ],
)
def test_the_kings_that_signal_a_result_are_no_moves(moves, kept, warnings):
    (game,), problems = read(f'[FEN "8/p7/3k4/8/8/4K3/P7/8 w - - 0 50"]\n{moves} 1/2-1/2 {{Agreed}}')
    assert (sans(game.moves), game.moves[-1].comments[-1], len(problems)) == (kept, "Agreed", warnings)


def test_a_stray_brace_does_not_close_the_comment_of_the_game_before():
    games, problems = read(f"{HEAD}1. e4 e5 {{open 2. Nf3 1-0\n\n{HEAD}1. d4 d5 }} 2. c4 1-0")
    assert (games, [problem.game for problem in problems]) == ([], [1, 2])


def test_typed_tags_and_columns():
    game = read_one_game('[White "A"]\n[Black "B"]\n[White Elo "1500"]\n1. e4 ; e4 is best\n*')
    assert game.tags == {"White": "A", "Black": "B", "WhiteElo": "1500", "Result": "*"}
    assert read_one_game("1\te4\te5\n2\tNf3\n").ucis == ["e2e4", "e7e5", "g1f3"]
    assert len(read_one_game('[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 1"]\n40... Kd8 41. Ra2 *').moves) == 2


def test_annotations_and_forfeits():
    game = read_one_game(
        "1. e4!? {[%clk 1:02:03.5] [%cal Ge2e4]} e5?? +- (1... -- 2. d4 ±) ; so\n2. Nf3 $14 *"
    )
    assert [ply.nags for ply in game.every_ply()] == [[5], [4, 18], [14], [], [16]]
    assert (game.moves[0].clock_ms, game.moves[1].comments) == (3_723_500, ["so"])
    assert read_one_game('[White "A"]\n[Result "-/+"]\n\n-/+\n').result == "0-1"


def test_chess960_is_told_from_a_careless_fen():
    shuffled = read_one_game('[FEN "nbbrqkrn/pppppppp/8/8/8/8/PPPPPPPP/NBBRQKRN w KQkq - 0 1"]\n1. O-O *')
    careless = read_one_game('[FEN "r5k1/8/8/8/8/8/8/R5K1 w KQkq - 0 1"]\n*')
    assert (shuffled.chess960, shuffled.ucis) == (True, ["f1g1"])
    assert (careless.chess960, careless.initial_fen.split()[2]) == (False, "-")


words = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=8) | st.sampled_from(
    ['[Event "x"]', "1-0", "%", ";", "(", "\\", "[%clk 0:01:02]", "[%cal Ga1b2]", "1. e4"]
)
phrases = st.lists(words, min_size=1, max_size=12).map(" ".join)
comments = st.lists(phrases.map(lambda text: text.replace("{", "(").replace("}", ")")), max_size=2)


@st.composite
def games(draw):
    chance, remarks = random.Random(draw(st.integers())), draw(st.lists(comments, min_size=3, max_size=3))
    board = draw(st.sampled_from([chess.Board(), chess.Board.from_chess960_pos(chance.randrange(960))]))
    tags = {**ROSTER, "White": draw(phrases), "Opening": draw(phrases)}
    if board.chess960:
        board.turn = chance.choice(chess.COLORS)
        tags |= {"Variant": "Chess960", "SetUp": "1", "FEN": board.fen()}

    def line(board, length, depth):
        plies = []
        while len(plies) < length and (legal := list(board.legal_moves)):
            may_pass = not board.is_check() and chance.random() < 0.1
            move = chess.Move.null() if may_pass else chance.choice(legal)
            ply = Ply(move, board.san(move), chance.sample(range(256), chance.choice([0, 0, 0, 2])))
            ply.comments = chance.choice([[], [], [], *remarks])
            while depth < 3 and chance.random() < 0.15:
                ply.variations.append(line(board.copy(stack=False), chance.randint(1, 4), depth + 1))
                ply.variations[-1][0].comments_before = chance.choice(remarks)
            board.push(move)
            plies.append(ply)
        return plies

    return PgnGame(tags, line(board.copy(), chance.randrange(120), 0), remarks[0])


@settings(max_examples=40)
@given(games())
def test_what_is_written_reads_back_the_same(game):
    text = write_game(game)
    assert list(read_games(text * 2)) == [game, game]
    theirs = chess.pgn.read_game(io.StringIO(text))
    assert (theirs.errors, list(theirs.mainline_moves())) == ([], [ply.move for ply in game.moves])


def test_mutated_files_never_crash_the_reader_and_what_it_keeps_is_sound():
    chance, texts = random.Random(1), [text_of(CASES / name) for name in EXPECTED]
    scraps = [*'{}()[]";%$*\\\n\r.-\0½♘²', "1-0", "--", "$999", '[FEN "', "9" * 50, "O-O", "e8=K", "İ"]
    for _ in range(1500):
        text = chance.choice(texts) + chance.choice(texts)
        for _ in range(chance.randint(1, 5)):
            at, source = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
            patch = chance.choice(["", chance.choice(scraps), text[source : source + chance.randrange(40)]])
            text = text[:at] + patch + text[at + chance.choice([0, 1, 9]) :]
        for game in read(text)[0]:
            again = read_one_game(write_game(game))
            assert (again.moves, again.tags) == (game.moves, ROSTER | game.tags), text


@pytest.mark.parametrize(
    "scrap", ["{", "(", "[", '[a "', "1. ", "\r", " ", ";", "1", "{a}", "\\", '[a "b"]{']
)
def test_endless_repetition_does_not_hang_the_reader(scrap):
    for start in ("", HEAD, f"{HEAD}1. e4 "):
        games, _ = read(f"{OTHER}{start}{scrap * (10_000 // len(scrap))}\n{OTHER}{OTHER}")
        assert games[0] == games[-1] == read_one_game(OTHER)


def test_a_comment_among_the_tags_does_not_split_the_game_and_a_forfeit_keeps_its_own():
    text = (
        '[Event "A"]\n{checked}\n[White "Ann"]\n\n1. e4 *\n\n[Event "B"]\n\n{forfeit}\n[Event "C"]\n\n1. d4 *'
    )
    games = [(game.tags["Event"], game.ucis, game.comments) for game in read_games(text)]
    assert games == [("A", ["e2e4"], []), ("B", [], ["forfeit"]), ("C", ["d2d4"], [])]
