"""The terminal client, through Textual's pilot, against a real server."""

import stat

import chess
import pytest

from appliance.doors.cli.commands.play import read_address
from appliance.doors.terminal.sign_ins import SavedSignIn
from appliance.features.lobby.shapes import MeFeed, PairedGame
from appliance.foundation.core.errors import Fatal
from tests.support.client import eventually
from tests.support.features.training import card_of_a_missed_mate
from tests.support.server_process import run_command


async def test_a_sign_in_is_private_and_lasts_until_it_is_ended(club, terminal):
    await club.anyone.register("ann")
    saved = SavedSignIn(club.url)
    async with terminal() as ann:
        await ann.signs_in("ann", "a wrong one")
        await ann.sees("password is wrong")
        await ann.types("correct horse 1")
        await ann.sees("Play the computer")
    assert [stat.S_IMODE(path.stat().st_mode) for path in (saved.path, saved.path.parent)] == [0o600, 0o700]
    assert SavedSignIn("http://127.0.0.1:1").load() is None

    for _ in range(2):  # Past the seven days of one token.
        club.time.advance(days=5)
        async with terminal() as ann:
            await ann.sees("Play the computer", "ann")
            await eventually(lambda: not ann.app._jobs - {ann.app._listening})

    async with terminal() as ann:
        await ann.sees("Sign out")
        first = club.anyone.signed_in({"token": saved.load()})
        await ann.chooses("Sign out")
        await ann.sees("You are signed out")
        assert not saved.path.exists()
        assert (await first.get("auth/me")).status == 401

        phone = await club.anyone.login("ann")
        made = (await phone.post("auth/tokens", name="terminal", scopes=["board:play"])).ok()
        await ann.signs_in("", made["token"])
        await ann.sees("Play the computer")
        (await phone.delete(f"auth/tokens/{made['tokenId']}")).ok()
        await ann.sees("Your session has ended")


async def test_a_guest_plays_the_computer_and_replays_the_game(terminal):
    async with terminal() as guest:
        await guest.sees("Play as a guest")
        await guest.pilot.press("tab", "tab", "end", "enter")
        await guest.chooses("Play the computer")
        await guest.chooses("Chick")
        await guest.sees("Your move", "♜")
        await guest.types("e5")
        await guest.sees("e5 is not a legal move here")
        await guest.types("nf3")
        await guest.sees("1. Nf3", "Your move")
        await guest.clicks("b1", "c3")
        await guest.sees("2. Nc3", "Your move")
        await guest.types("undo")
        await eventually(lambda: "Nc3" not in guest.screen())
        await guest.chooses("resign")
        await guest.sees("Press Enter to go ahead")
        await guest.pilot.press("enter")
        await guest.sees("Black won by resignation")

        await guest.pilot.press("escape", "escape")
        await guest.chooses("My games")
        await guest.chooses("0-1, 1 move")
        await guest.sees("Black won")
        await guest.pilot.press("up", "right")
        assert guest.app.screen.board.position.move_stack == [chess.Move.from_uci("g1f3")]


async def test_a_lobby_game_in_ascii_outlives_a_restart(club, terminal):
    await club.anyone.register("ann")
    bob = await club.anyone.register("bob")
    await bob.enter_lobby()
    (await bob.post("seeks", clock={"initial": 600, "increment": 5}, color="w")).ok()
    async with terminal(is_ascii=True) as ann:
        await ann.signs_in("ann")
        await ann.chooses("Play a person")
        await ann.chooses("Play bob")
        await ann.sees("White to move", "10:00", " 1 | R |")
        game_id = ann.app.screen.game_id
        await bob.play(game_id, "f2f3")
        await ann.sees("Your move")
        await ann.types("e7e5")
        await ann.sees("f3       e5")
        await bob.game_when(game_id, lambda game: len(game["moves"]) == 2)
        await ann.sees(" 9:5")
        await ann.types("say")
        await ann.sees("2=Good luck!")
        await ann.types("say 2")
        await ann.sees("ann: Good luck!")
        await bob.play(game_id, "g2g4")
        await ann.sees("Your move")

        ann.app.screen.write("notice", "Zoë \x1b[2J[b]♞")
        await ann.sees("Zoe [2J[b]?")
        assert ann.screen().isascii()

        await club.stop()
        await ann.sees("Reconnecting")
        await ann.types("Qh4#")
        await club.start()
        await ann.sees("Black won by checkmate")
        assert "Reconnecting" not in ann.screen()

        (await bob.act(game_id, "rematch")).ok()
        await ann.sees("bob asks for a rematch")
        await ann.types("rematch")
        await ann.sees("Your move")


async def test_watching_a_game_and_joining_one_by_its_link(club, terminal):
    match = await club.paired(await club.anyone.register("ann"), await club.anyone.register("bob"))
    await match.play("e2e4", "e7e5")
    promoting = await match.white.new_game(fen="4k3/8/8/8/8/8/p7/4K3 b - - 0 40", side="w")
    async with terminal(game_id=promoting) as guest:
        await guest.chooses("Play as a guest")
        await guest.sees("Open seat")
        await guest.types("join")
        await guest.sees("Your move")
        await guest.clicks("a2", "a1")
        await guest.sees("Press Enter for a queen")
        await guest.pilot.press("backspace", "r", "enter")
        await guest.sees("40. ...      a1=R+")

        await guest.pilot.press("escape")
        await guest.chooses("Watch")
        await guest.chooses("ann - bob")
        await match.play("g1f3")
        await guest.sees("2. Nf3", "Black to move")
        await guest.types("Nc6")
        await guest.sees("You are only watching")


async def test_replaying_an_imported_game(club, terminal):
    pgn = '[Event "Open"]\n[White "Zoë"]\n[Black "Ed"]\n\n1. e4 (1. d4) e5 2. Nf3 1-0'
    (await (await club.anyone.register("ann")).post("library/imported-games", pgn=pgn)).ok()
    async with terminal() as ann:
        await ann.signs_in("ann")
        await ann.chooses("Library")
        await ann.chooses("Zoë - Ed")
        await ann.sees("Rookhall  Open", "2. Nf3", "White won")
        await ann.pilot.press("right")
        assert ann.app.screen.board.position.peek().uci() == "e2e4"


async def test_news_that_comes_while_quitting_is_passed_over(terminal):
    async with terminal() as person:
        await person.sees("Name or e-mail")
    person.app.hear(MeFeed([], [], [], joined=[PairedGame("a game", "bob", is_new=True)]))
    person.app.show_connection(is_up=False)
    assert person.app.mine.joined == []


async def test_the_days_drills(club, terminal):
    ann = await club.anyone.register("ann")
    (await ann.post("training/cards", fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", move="a1a8")).ok()
    async with terminal() as person:
        await person.signs_in("ann")
        await person.chooses("Today's drills")
        await person.sees("0 done, 1 to go")
        await person.types("hint")
        await eventually(lambda: person.app.screen.board.is_open)
        await person.types("Ra8")
        await person.sees("Press Enter to go on")
        await person.pilot.press("enter")
        await person.sees("1 done", "That is all for today")
    assert (await ann.get("training/progress")).ok()["doneToday"] == 1


async def test_a_drill_that_is_a_line(club, terminal):
    await card_of_a_missed_mate(await club.anyone.register("ann"))
    async with terminal() as person:
        await person.signs_in("ann")
        await person.chooses("Today's drills")
        await person.sees("0 done, 1 to go")
        await person.types("Re8")
        await person.sees("Re8+ is right")
        await person.types("Rxe8")
        await person.sees("Press Enter to go on")


async def test_it_says_when_there_is_no_server_or_no_terminal(club, terminal):
    await club.stop()
    async with terminal() as person:
        pass
    assert person.app.return_value == f"There is no answer from {club.url}."
    assert "needs a terminal" in run_command("play", club.url).stderr


def test_an_address_is_read_however_it_is_typed():
    game_id = "0b0e1c1e-7c57-4a5e-9a53-0d1f1f6f5c00"
    assert read_address(" Club.local:8080/ ") == ("http://club.local:8080", None)
    assert read_address(f"HTTPS://club.test:443/game/{game_id}#3") == ("https://club.test", game_id)
    assert read_address("[::1]:81") == ("http://[::1]:81", None)
    for typed in ("", "ftp://club.test", "club.test:port", "http://[", "a..b"):
        with pytest.raises(Fatal, match="not a server's address"):
            read_address(typed)
