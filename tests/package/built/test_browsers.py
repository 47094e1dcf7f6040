"""The one file's client in WebKit and in Firefox, at a tablet's size and outside a secure context."""

import json
import re
from contextlib import ExitStack
from http.client import HTTPConnection

import chess
import pytest

from tests.package.built.browsers import ADDRESS, CannotStart, Firefox, WebKit
from tests.package.built.person import Person
from tests.support.client import PASSWORD
from tests.support.server_process import ServerProcess

WIDTH, HEIGHT = 810, 1010  # What Safari leaves of an upright iPad.


@pytest.fixture(params=[WebKit, Firefox])
def person(request, tmp_path):
    with ExitStack() as stack:
        try:
            browser = stack.enter_context(request.param(tmp_path / "browser.log").running())
        except CannotStart as reason:
            pytest.skip(f"{request.param.__name__} cannot start here: {reason}.")
        yield Person(browser)


@pytest.fixture
def server(person, binary, tmp_path):
    """After `person`, so that it starts on the browser's network."""
    with ServerProcess(tmp_path / "data", "--lan", "--review-nodes", "3000", program=[binary]) as server:
        yield server
    assert "Traceback" not in server.output()


def test_a_game_is_played_reloaded_reviewed_and_kept(person, server):
    person.resize(WIDTH, HEIGHT)
    person.go(f"http://{ADDRESS}:{server.port}")
    assert person.run("return isSecureContext") is False
    assert person.style_of(".places [aria-current=page]", "textDecorationLine") == "underline"

    position = play_and_reload(person, server)
    resign(person)
    review(person)
    analyse(person, position)
    sign_up(person)
    assert person.errors() == []


def play_and_reload(person, server):
    """Whatever the computer answers, these moves are legal."""
    person.press("Play the computer")
    person.press("Start the game")
    sees_a_large_board(person)
    person.sees(".status-words", "Your move")
    person.tap("g1", "f3")
    person.counts(".move", 2)
    person.sees(".status-words", "Your move")
    person.drag("g2", "g3")
    person.counts(".move", 4)
    before = stored_position(person, server)
    person.sees_pieces(pieces_of(before))

    person.reload()
    person.sees(".status-words", "Your move")
    person.sees_pieces(pieces_of(before))
    person.drag("f1", "g2")
    person.counts(".move", 6)
    assert person.reads(".move.white") == ["Nf3", "g3", "Bg2"]
    return stored_position(person, server)


def resign(person):
    person.press("Resign")
    person.sees(".dialog", "Resign this game?", whose_box=is_on_screen)
    person.press("Resign", among=".dialog button")
    person.sees(".status-words", "You lost")
    person.counts(".dialog", 0)


def review(person):
    person.press("Review")
    person.sees(".moment")
    person.press("Whole game")
    person.sees(".scoreboard.leading")
    assert re.fullmatch(r"\d+% \d+%", " ".join(person.reads(".scoreboard .figure")))
    sees_a_large_board(person)
    person.counts(".move", 6)
    for part in (".scoreboard", ".move", ".win-graph polygon"):
        person.sees(part, whose_box=is_on_screen)


def analyse(person, position):
    person.press("Analyse")
    person.sees(".engine-line .evaluation")
    person.press("", among="[aria-label='Latest move']")
    sees_a_large_board(person)
    person.sees_pieces(pieces_of(position))


def sign_up(person):
    person.press("Your account")
    person.press("Create an account")
    person.fill("username", "ann")
    person.fill("password", PASSWORD)
    person.press("Create my account")
    person.sees(".identity-name .clipped", "ann")
    person.sees("a", "Play the computer")
    person.reload()
    person.press("Menu")
    person.press("My games")
    person.counts(".game-card", 1)


def sees_a_large_board(person):
    def is_large(box):
        return is_on_screen(box) and round(box["width"]) == round(box["height"]) > WIDTH / 2

    person.sees("cg-board", whose_box=is_large)
    assert person.run("return document.documentElement.scrollWidth") <= WIDTH


def is_on_screen(box):
    return 0 <= box["left"] < box["right"] <= WIDTH and 0 <= box["top"] < box["bottom"] <= HEIGHT


def stored_position(person, server):
    game_id = person.run("return location.pathname").removeprefix("/game/")
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", f"/api/games/{game_id}", headers={"Connection": "close"})
    return chess.Board(json.load(connection.getresponse())["fen"])


def pieces_of(position):
    return {
        chess.square_name(square): f"{chess.COLOR_NAMES[piece.color]} {chess.piece_name(piece.piece_type)}"
        for square, piece in position.piece_map().items()
    }
