import gzip
import io

import chess.pgn
import pytest

from appliance.features.training.repertoire.book import Entry, Mark, derive
from appliance.features.training.repertoire.pgn import read_repertoire
from appliance.foundation.core.time_source import DAY
from appliance.foundation.storage.schema import v12_moves_tried as moves_tried
from tests.support.client import COMPUTER
from tests.support.features.library import imported
from tests.support.features.review import reviewed
from tests.support.features.training import played_out

ITALIAN = ["e2e4", "e7e5", "g1f3", "b8c6", "f1c4"]
LINES = """[Event "Open games"]

1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6 3. d4) 2. Nf3 (2. Ba6) (2. Qh5? Nc6) Nc6 3. Bb5 {Spanish} *

[Event "Broken"]

1. e4 e5 2. Ke3 *

[Event "Transposes"]

1. Nf3 Nc6 2. e4 e5 3. Bc4 *

[Event "Elsewhere"]
[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"]

1. Ra8# *
"""


async def moves_after(client, line="", color="w"):
    moves = (await client.get(f"repertoires/{color}", line=line)).ok()["moves"]
    return {move["san"]: move["standing"] for move in moves if move["parent"] is None}


async def edit(client, kind, line):
    return await client.post("repertoires/w/edits", line=line, edit=kind)


async def changes_of(client):
    return (await client.get("repertoires/w/changes")).ok()["changes"]


async def undo(client, change, **body):
    (await client.post(f"repertoire-changes/{change['changeId']}/undo", **body)).ok()


async def card_ids(client):
    return {card["cardId"] for card in (await client.get("training/cards", kind="repertoire")).ok()["cards"]}


async def upload(client, data):
    return await client.request("POST", "repertoires/w/pgn", data=data)


async def restart_with_changes_to_settle(club, client):
    await club.tamper(
        "INSERT INTO outbox (job, subject, turn) VALUES ('training.settleChanges', $1, 0)", client.id
    )
    await club.restart()
    await club.settled()


def test_votes_fade_with_a_half_life_of_120_days():
    entries = [Entry.of(chess.Board(), chess.Move.from_uci(uci), chess.WHITE) for uci in ("e2e4", "d2d4")]

    def main_move(days_between, *later):
        marks = [Mark("e2e4", "played", 0)] * 4 + [Mark("d2d4", "played", days_between * DAY)] * 2
        return [entry.san for entry in derive(entries, [*marks, *later]) if entry.standing == "main"]

    assert (main_move(119), main_move(121)) == (["e4"], ["d4"])
    assert main_move(121, Mark("e2e4", "chosen")) == ["e4"]
    assert main_move(119, Mark("e2e4", "chosen"), Mark("e2e4", "removed"), Mark("e2e4", "played", 0)) == [
        "d4"
    ]


async def test_a_repertoire_is_learned_edited_and_undone(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    await played_out(club, ann, bob, ITALIAN)
    assert (await moves_after(ann), await changes_of(ann)) == ({"e4": "tried"}, [])
    await played_out(club, ann, bob, ["g1f3", "b8c6", "e2e4", "e7e5", "f1c4"])
    assert await moves_after(ann, " ".join(ITALIAN[:4])) == {"Bc4": "main"}
    assert await card_ids(ann) == set()
    game_id = await played_out(club, ann, bob, ITALIAN)
    await club.tell_endings_again()
    await club.restart()
    await club.settled()
    tree = (await ann.get("repertoires/w")).ok()
    assert [(move["san"], move["plays"]) for move in tree["moves"]] == [
        *[("e4", 2), ("Nf3", 1), ("e5", 2), ("Nf3", 2), ("Nc6", 2), ("Bc4", 3)]
    ]
    learned = (await changes_of(ann))[0]
    assert (learned["summary"], learned["gameId"]) == ("Learned 1. e4, 2. Nf3.", game_id)
    assert await moves_after(bob, "e2e4", "b") == {"e5": "main"}

    cards = (await ann.get("training/queue")).ok()["cards"]
    assert [card.get("lastMove") for card in cards] == [None, "e7e5", "b8c6"]
    for move, outcome, recall in [("d2d4", "other", None), ("e2e4", "right", "good")]:
        marked = (await ann.post(f"training/cards/{cards[0]['cardId']}/answer", move=move)).ok()
        assert (marked["outcome"], marked.get("recall")) == (outcome, recall)

    (await edit(ann, "choose", " ".join([*ITALIAN[:4], "f1b5"]))).ok()
    assert await moves_after(ann, " ".join(ITALIAN[:4])) == {"Bb5": "main", "Bc4": "known"}
    before = await card_ids(ann)
    (await edit(ann, "remove", "e2e4")).ok()
    assert (await moves_after(ann), await card_ids(ann)) == ({"Nf3": "tried"}, set())
    assert (await ann.get("repertoires/w")).ok()["positions"] == 0

    removed, chose, *_ = await changes_of(ann)
    assert chose["summary"] == "Chose 3. Bb5 after 1. e4 e5 2. Nf3 Nc6."
    await undo(ann, removed)
    assert await card_ids(ann) == before
    await undo(ann, learned)
    assert (await moves_after(ann))["e4"] == "tried"
    await undo(ann, learned, undone=False)
    await club.settled()
    # As if the server had died in the middle of an undo.
    await club.tamper(
        "UPDATE repertoire_changes SET undone = TRUE, settled = FALSE WHERE id = $1", chose["changeId"]
    )
    await restart_with_changes_to_settle(club, ann)
    assert await moves_after(ann, " ".join(ITALIAN[:4])) == {"Bc4": "main"}


async def test_importing_and_exporting(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    report = (await upload(ann, gzip.compress(LINES.replace("\n", "\r\n").encode("utf-16")))).ok()
    assert (report["games"], report["added"]) == (2, 17)
    broken, elsewhere, marked = report["notes"]
    assert ("game 2" in broken, "Ke3" in broken, "game 4" in elsewhere, "??" in marked) == (True,) * 4
    await club.settled()
    assert await moves_after(ann, "e2e4 e7e5") == {"Nf3": "main", "Ba6": "known"}
    assert await moves_after(ann, " ".join(ITALIAN[:4])) == {"Bb5": "main", "Bc4": "known"}
    assert (await upload(ann, LINES.encode())).ok()["added"] == 0
    (change,) = await changes_of(ann)

    exported = (await ann.get("repertoires/w/pgn")).text
    game = chess.pgn.read_game(io.StringIO(exported))
    assert (game.errors, [node.san() for node in game.variations]) == ([], ["e4", "Nf3"])
    assert "Ba6 $6" in " ".join(exported.split())
    (await upload(bob, exported.encode())).ok()
    await club.settled()
    assert (await bob.get("repertoires/w/pgn")).text == exported.replace('"ann"', '"bob"')

    await undo(ann, change)
    assert (await moves_after(ann), await card_ids(ann)) == ({}, set())
    for junk in (
        b"",
        b"Dear coach,",
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\xff\xfe",
        b"\x1f\x8b\x08 cut off",
    ):
        assert (await upload(ann, junk)).refusal == (400, "INVALID_REQUEST")


async def test_comments_and_arrows_are_kept_and_shown_when_the_move_is_missed(club, anyone):
    ann = await anyone.register("ann")

    async def first_note():
        [move] = (await ann.get("repertoires/w")).ok()["moves"]
        return move.get("note")

    chapters = "{Open games.} 1. e4 {Takes the centre. [%cal Ge4d5] [%clk 0:01:00]} {[%csl Rf7]} *\n\n"
    (await upload(ann, (chapters + "1. e4 {Takes the centre.} *").encode())).ok()
    note = {
        "words": "Open games. Takes the centre.",
        "marks": [{"brush": "red", "orig": "f7"}, {"brush": "green", "orig": "e4", "dest": "d5"}],
    }
    assert await first_note() == note
    exported = " ".join((await ann.get("repertoires/w/pgn")).text.split())
    assert "Takes the centre. [%csl Rf7] [%cal Ge4d5]" in exported

    [card_id] = await card_ids(ann)
    assert (await ann.post(f"training/cards/{card_id}/answer", move="a2a3")).ok()["note"] == note
    assert "note" not in (await ann.post(f"training/cards/{card_id}/answer", move="e2e4")).ok()

    # A file that differs only in a comment is a change, which can be undone.
    club.time.advance(1)
    report = (await upload(ann, b"1. e4 {" + b"long " * 1000 + b"} *")).ok()
    assert (report["notes"], len((await first_note())["words"])) == (
        ["Very long comments cut short: 1."],
        3999,
    )
    await undo(ann, (await changes_of(ann))[0])
    assert await first_note() == note


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_chapters_from_a_position_are_read_in_any_order(tmp_path, order):
    def chapter(before, moves):
        board = chess.Board()
        for san in before.split():
            board.push_san(san)
        return f'[SetUp "1"]\n[FEN "{board.fen()}"]\n\n{moves} *\n\n'

    chapters = [
        chapter("e4 e5 Nf3 Nc6 Bc4 Bc5 c3", "4... Nf6 5. d3"),
        chapter("e4 e5 Nf3 Nc6 Bc4", "3... Bc5 4. c3"),
        '[Event "How we get there"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. b4 *\n\n',
    ]
    (tmp_path / "book.pgn").write_text("".join(chapters[index] for index in order))
    found = read_repertoire(tmp_path / "book.pgn", chess.WHITE, set())
    assert (found.games, len(found.entries), found.notes) == (3, 10, [])
    main_first = [entry.san for entry in found.entries.values() if entry.san in ("c3", "b4")]
    assert main_first == (["b4", "c3"] if order[0] == 2 else ["c3", "b4"])


def test_a_line_is_read_up_to_a_null_move(tmp_path):
    (tmp_path / "book.pgn").write_text("1. e4 e5 2. Nf3 (2. -- Qh4) Nc6 3. Bc4 -- (3... Bc5) 4. Ng5 *")
    found = read_repertoire(tmp_path / "book.pgn", chess.WHITE, set())
    assert [entry.san for entry in found.entries.values()] == ["e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5"]
    assert [note.english for note in found.notes] == ["Lines cut short where a side passes its move: 2."]


async def test_what_a_player_imports_or_chooses_stays_though_the_engine_doubts_it(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    halloween = ["e2e4", "e7e5", "g1f3", "b8c6", "b1c3", "g8f6", "f3e5"]

    async def book():
        await club.settled()
        tree = (await ann.get("repertoires/w")).ok()
        doubtful = [move["san"] for move in tree["moves"] if move.get("flagged")]
        return len(tree["moves"]), doubtful, tree["positions"], len(await card_ids(ann))

    (await upload(ann, b"1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 4. Nxe5 Nxe5 5. d4 *")).ok()
    assert await book() == (9, ["Nxe5"], 5, 5)
    # Playing it is no slip to be drilled out of them.
    await reviewed(ann, await played_out(club, ann, bob, halloween))
    assert await book() == (9, ["Nxe5"], 5, 5)

    (first,) = [card for card in (await ann.get("training/queue")).ok()["cards"] if "lastMove" not in card]
    (await ann.post(f"training/cards/{first['cardId']}/answer", move="e2e4")).ok()
    (await edit(ann, "choose", "g2g4")).ok()
    assert await moves_after(ann) == {"g4": "main", "e4": "known"}
    assert await book() == (10, ["g4", "Nxe5"], 5, 5)
    assert [line["san"] for line in (await ann.get("training/log")).ok()["tries"]] == ["e4"]

    # As the first release left such moves.
    await club.tamper("UPDATE repertoire_moves SET standing = 'refused' WHERE loss >= 10")
    await club.tamper(moves_tried.SQL.split(";")[1])
    await restart_with_changes_to_settle(club, ann)
    assert await book() == (10, ["g4", "Nxe5"], 5, 5)


async def test_gaps_and_evidence_come_from_the_library(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    lines = ["1... c5 2. Nf3", "1... c5 2. c3", "1... c5 2. d4", "1... e5 2. f4", "1... e5 2. d4", "1... a6"]
    await imported(ann, "".join(f'[White "Someone"]\n\n1. e4 {line} 1-0\n\n' for line in lines))
    for player in (ann, bob):
        (await upload(player, b"1. e4 e5 2. Nf3 *")).ok()

    async def gaps_of(player):
        return (await player.get("repertoires/w/gaps")).ok()["gaps"]

    assert await gaps_of(ann) == [{"line": ["e2e4", "c7c5"], "san": ["e4", "c5"], "games": 3, "share": 0.5}]
    assert await gaps_of(bob) == []
    (await edit(ann, "choose", "e2e4 c7c5 g1f3")).ok()
    assert await gaps_of(ann) == []

    own = '[White "X"]\n[Black "bob"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0'
    game_id = (await bob.post("library/imported-games", pgn=own)).ok()["gameId"]
    await reviewed(bob, game_id)
    assert await moves_after(bob, "e2e4", "b") == {"e5": "tried"}
    (card,) = (await bob.get("training/cards", gameId=game_id)).ok()["cards"]
    (await bob.post(f"training/cards/{card['cardId']}/answer", move="g7g6")).ok()
    (await bob.post("library/deletions", gameIds=[game_id])).ok()
    assert (await moves_after(bob, "e2e4", "b"), (await bob.get("insights")).ok()["games"]) == ({}, 0)
    (kept,) = (await bob.get("training/cards", kind="mistake")).ok()["cards"]
    assert (kept["cardId"], "gameId" in kept) == (card["cardId"], False)


async def test_the_coach_holds_a_move_with_the_clock_stopped(club, anyone):
    ann = await anyone.register("ann")
    (await upload(ann, b"1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O *")).ok()
    bob = await anyone.register("bob")
    for _ in range(2):
        await played_out(club, ann, bob, ["e2e4", "e7e5", "f1a6"])
    game_id = await ann.new_game(side="both", clock={"initial": 300})
    await (await ann.socket()).watch(game_id)

    async def ask(move):
        ply = len((await ann.game(game_id))["moves"]) + 1
        return (await ann.act(game_id, "coach", ply=ply, move=move)).ok().get("prompt")

    async def play_on(*moves):
        """The computer's side is taken over for its move, so that the test chooses it."""
        (await ann.put(f"games/{game_id}/players", white={"type": 1}, black={"type": 1})).ok()
        await ann.play(game_id, *moves)
        (await ann.put(f"games/{game_id}/players", white={"type": 1}, black=COMPUTER)).ok()

    assert await ask("d2d4") is None
    await play_on("e2e4", "e7e5")
    assert await ask("g1f3") is None
    club.time.advance(10)
    prompt = await ask("f1a6")
    assert (prompt["reason"], prompt["move"]) == ("refused", "g1f3")
    held = (await ann.game(game_id))["clock"]
    await (await ann.socket()).watch(game_id)
    club.time.advance(400)
    assert (await ann.game(game_id))["clock"] == held
    assert ("running" in held, held["whiteMs"] <= 290_000) == (False, True)
    assert (await ask("f1a6"), await ask("a2a3")) == (prompt, None)

    await play_on("g1f3", "b8c6")
    assert (await ann.game(game_id))["clock"]["running"] == "w"
    assert (await ask("f1c4"))["words"] == "Your move here is Bb5, not Bc4."
    await play_on("f1b5", "a7a6")
    assert await ask("b5c6")
    await play_on("b5a4", "g8f6")
    assert await ask("d2d3") is None
    (await ann.act(game_id, "resign")).ok()
    await club.settled()
    moves = (await ann.get("repertoires/w")).ok()["moves"]
    assert [(move["san"], move["plays"]) for move in moves if move["own"] and move["plays"]] == [("e4", 3)]
