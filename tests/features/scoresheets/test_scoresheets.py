"""Entering, correcting and reopening games, through the API."""

import asyncio

import chess
import pytest

from appliance.features.review.service import Reviews
from appliance.features.scoresheets.shapes import SheetTags, SheetWriting
from appliance.features.scoresheets.sheet import Sheet, play_out
from appliance.features.scoresheets.transcribing import empty_game, transcribe
from appliance.foundation.core.errors import InvalidRequest, Refusal
from appliance.rules.pgn import read_one_game
from appliance.words import untranslated
from tests.support.features.review import review_when

SCHOLARS_MATE = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7#"]
ANNOTATED = """[White "Tal, M"]
[Black "Someone"]
[Date "1960.??.??"]
[WhiteElo "unrated"]
[ECO "C44"]
[Annotator "Coach"]
[Result "1-0"]

1. e4 {Kept.} e5 (1... c5) 2. Nf3 $1 {Lost. [%clk 1:00:00]} Nc6 (2... d6) 3. d4 1-0
"""


async def change(client, method, sheet, route="", **body):
    path = f"scoresheets/{sheet['sheetId']}{route}"
    return await client.request(method, path, {"If-Match": str(sheet["version"])}, json=body)


async def save(client, sheet, moves, **tags):
    return await change(client, "PUT", sheet, writing={"moves": moves, "tags": tags})


async def finish(client, sheet, **body):
    return await change(client, "POST", sheet, "/finish", **body)


async def only_game(client):
    return read_one_game((await client.get("library/pgn")).text)


async def test_a_sheet_is_saved_step_by_step_and_becomes_a_reviewed_game(club, anyone):
    ann = await anyone.register("ann")
    sheet = (await ann.post("scoresheets")).ok()
    path = f"scoresheets/{sheet['sheetId']}"
    assert (await ann.put(path, writing={"moves": [], "tags": {}})).refusal == (428, "VERSION_REQUIRED")

    # Of two devices that start from one version, one wins and the other is shown what it wrote.
    tries = await asyncio.gather(save(ann, sheet, ["e4"]), save(ann, sheet, ["d4"]))
    won, lost = sorted(tries, key=lambda reply: reply.status)
    assert lost.refusal == (409, "VERSION_CONFLICT")
    assert lost.json["details"] == won.ok()

    miscopied = [*SCHOLARS_MATE[:2], "Qg4", *SCHOLARS_MATE[3:]]
    sheet = (await save(ann, won.json, miscopied)).ok()
    await club.restart()
    assert (await ann.get(path)).ok() == sheet
    assert sheet["writing"]["moves"] == miscopied
    assert (sheet["misfit"]["ply"], sheet["misfit"]["cause"]["english"]) == (7, "4. Qxf7# is not legal.")
    assert (await finish(ann, sheet)).refusal == (400, "INVALID_MOVE")

    heard, request_for = [], club.app[Reviews].request_for

    async def fail_once(user_id, score):
        heard.append((score.id, score.result))
        if len(heard) == 1:
            raise InvalidRequest(untranslated("Not now."))
        await request_for(user_id, score)

    club.app[Reviews].request_for = fail_once
    writing = {"moves": SCHOLARS_MATE, "tags": {"white": "Ann", "date": "2026-3-7"}, "ownSide": "w"}
    sheet = (await change(ann, "PUT", sheet, writing=writing)).ok()
    assert (await finish(ann, sheet)).status == 400
    assert [draft["plies"] for draft in (await ann.get("scoresheets")).ok()["sheets"]] == [7]
    finished = (await finish(ann, sheet)).ok()
    assert heard == [(sheet["sheetId"], "1-0")] * 2
    assert (await finish(ann, sheet)).json["details"]["status"] == "finished"
    assert (await save(ann, finished, ["d4"])).refusal == (409, "CONFLICT")
    assert (await ann.get("scoresheets")).ok()["sheets"] == []

    game = await only_game(ann)
    assert (game.tags["White"], game.tags["Date"], game.result) == ("Ann", "2026.03.07", "1-0")
    assert [ply.san for ply in game.moves] == SCHOLARS_MATE
    review = await review_when(ann, sheet["sheetId"], lambda review: review["status"] == "done")
    assert review["moves"][5]["grade"] == "blunder"

    # A device that still shows the first sheet cannot write over the reopened one.
    reopened = (await ann.post(f"games/{sheet['sheetId']}/reopen")).ok()
    assert reopened["version"] > finished["version"]
    assert reopened["writing"]["ownSide"] == "w"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_game_with_no_result_is_not_taken_for_a_study(club, anyone):
    ann = await anyone.register("ann")

    async def is_study(game_id):
        return (await ann.get(f"library/games/{game_id}")).ok().get("isStudy", False)

    sheet = (await save(ann, (await ann.post("scoresheets")).ok(), ["e4", "e5"])).ok()
    (await finish(ann, sheet)).ok()
    assert not await is_study(sheet["sheetId"])
    assert (await only_game(ann)).tags["Termination"] == "unterminated"
    sheet = (await ann.post(f"games/{sheet['sheetId']}/reopen")).ok()
    (await finish(ann, (await save(ann, sheet, ["e4", "e5"], result="1-0")).ok())).ok()
    assert "Termination" not in (await only_game(ann)).tags

    # Nothing but its review tells this one from a study.
    game_id = (await ann.post("library/games", pgn="1. d4 d5 *")).ok()["gameId"]
    assert await is_study(game_id)
    (await ann.post(f"games/{game_id}/review")).ok()
    await review_when(ann, game_id, lambda review: review["status"] == "done")
    await club.settled()
    assert not await is_study(game_id)


async def test_correcting_a_name_keeps_the_null_move_and_correcting_a_move_warns_of_it(anyone):
    ann = await anyone.register("ann")
    game_id = (await ann.post("library/games", pgn="1. d4 d5 2. -- e6 1-0")).ok()["gameId"]

    async def finish_with(moves):
        sheet = (await ann.post(f"games/{game_id}/reopen")).ok()
        assert sheet["writing"]["moves"] == ["d4", "d5"]
        tags = sheet["writing"]["tags"] | {"black": "Okafor, Benjamin"}
        return await finish(ann, (await save(ann, sheet, moves, **tags)).ok())

    (await finish_with(["d4", "d5"])).ok()
    assert "1. d4 d5 2. -- e6 1-0" in (await ann.get(f"games/{game_id}/pgn")).text
    warning = await finish_with(["d4", "d5", "c4"])
    assert (warning.status, warning.json["details"]["variations"]) == (409, 1)


async def test_reopening_loses_only_the_notes_that_it_warns_of(anyone):
    ann = await anyone.register("ann")
    assert (await ann.request("POST", "imports", data=ANNOTATED)).status == 200
    (row,) = (await ann.get("library/games")).ok()["games"]
    reopen = f"games/{row['gameId']}/reopen"
    before = await only_game(ann)
    assert (await ann.get(reopen)).ok() == {"comments": 2, "variations": 2, "marks": 1, "clockTimes": 1}

    sheet = (await ann.post(reopen)).ok()
    sheet = (await save(ann, sheet, ["d4"])).ok()
    assert (await ann.post(reopen)).ok() == sheet
    (await change(ann, "DELETE", sheet)).ok()
    assert await only_game(ann) == before

    sheet = (await ann.post(reopen)).ok()
    tags = sheet["writing"]["tags"] | {"black": "Botvinnik, M"}
    sheet = (await save(ann, sheet, sheet["writing"]["moves"], **tags)).ok()
    (await finish(ann, sheet)).ok()
    renamed = await only_game(ann)
    assert (renamed.tags, renamed.moves) == (before.tags | {"Black": "Botvinnik, M"}, before.moves)

    sheet = (await save(ann, (await ann.post(reopen)).ok(), ["e4", "e5", "Nc3", "Nc6", "d4"], **tags)).ok()
    warning = await finish(ann, sheet)
    assert warning.refusal == (409, "CONFLICT")
    assert warning.json["details"] == {"comments": 1, "variations": 1, "marks": 1, "clockTimes": 1}
    assert await only_game(ann) == renamed
    (await finish(ann, sheet, acceptLosses=True)).ok()
    corrected = await only_game(ann)
    assert corrected.moves[:2] == before.moves[:2]
    assert [(ply.san, ply.comments, ply.variations) for ply in corrected.moves[2:4]] == [
        ("Nc3", [], []),
        ("Nc6", [], []),
    ]
    assert corrected.tags["Annotator"] == "Coach"
    assert corrected.tags.get("ECO") != "C44"


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("e4 e6 Nf3 a6 Nxe5", "3. Nxe5 has nothing to take."),
        ("d4 d5 Nf3 Nf6 Nd2", "3. Nd2 could be played by more than one piece."),
        ("e4 --", "1... -- is not a move."),
        ("e4 e5 Nf3 a6 Ne5", None),
        ("e4 a6 e5 d5 exd6", None),
    ],
)
def test_the_first_move_that_does_not_fit(moves, cause):
    misfit = play_out(chess.Board(), moves.split())
    assert (misfit and misfit.cause.english) == cause


def transcribed(moves, start=None, **tags):
    start = start or chess.Board()
    sheet = Sheet("", "", start.fen(), start.chess960, SheetWriting(SheetTags(**tags), moves))
    game = empty_game(start)
    transcribe(sheet, game)
    return game


@pytest.mark.parametrize(
    ("moves", "tags", "words"),
    [
        (SCHOLARS_MATE, {"result": "0-1"}, "result: The result cannot be 0-1, because Black is checkmated"),
        ([], {}, "moves: The moves are missing"),
        (["e4"], {"date": "2026.02.30"}, "date: The date must be"),
        (["e4"], {"date": "3/7/26"}, "date: The date must be"),
        (["e4"], {"white_elo": "strong"}, "rating: A rating must be"),
    ],
)
def test_a_sheet_that_cannot_be_finished_says_why(moves, tags, words):
    with pytest.raises(Refusal) as refusal:
        transcribed(moves, **tags)
    assert refusal.value.reply().in_one_line().startswith(words)


def test_a_forfeit_a_year_alone_and_chess960():
    assert transcribed([], result="1-0", date="1985").tags["Date"] == "1985.??.??"
    start = chess.Board.from_chess960_pos(0)
    game = transcribed(["Nd3"], start, white=" Two\nlines ")
    assert (game.start(), game.chess960, game.tags["White"]) == (start, True, "Two lines")
