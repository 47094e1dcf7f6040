"""The terminal client: which screen is in front, and what it is told."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from appliance.doors.terminal import styles, words
from appliance.doors.terminal.connection import Connection
from appliance.doors.terminal.game import GameScreen
from appliance.doors.terminal.home import Home
from appliance.doors.terminal.page import Page
from appliance.doors.terminal.plain_text import PlainText
from appliance.doors.terminal.server import Server, Trouble
from appliance.doors.terminal.session import Session
from appliance.doors.terminal.sign_in import SignIn
from appliance.doors.web.socket.messages import Refused, ServerMessage
from appliance.features.accounts import Profile
from appliance.features.lobby import ChallengeEnded, MeFeed


class Terminal(Session):
    """Its result, if it has one, is why it could not start."""

    CSS = styles.CSS
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, url: str, *, is_ascii: bool, game_id: str | None = None) -> None:
        self._plain_text = PlainText(is_ascii=is_ascii)
        super().__init__(url, is_ascii=is_ascii)
        self._first_game_id = game_id
        self._listening: asyncio.Task[None] | None = None
        self._announced: set[str] = set()

    async def on_mount(self) -> None:
        self.server = Server(self._server_url, self._saved.load(), self._remember)
        self.connection = Connection(self.server, self)
        try:
            await self.begin()
        except Trouble as trouble:
            self.exit(str(trouble))

    async def begin(self) -> None:
        """Show the first screen for whoever the token names."""
        self.info = await self.server.call("server.info")
        if self.info.me is None:
            await self._start_over(None, SignIn())
            return
        await self._start_over(self.info.me, Home())
        self._listening = self.attempt(self._stay_connected())
        if self._first_game_id:
            self.open_game(self._first_game_id)
            self._first_game_id = None

    async def sign_out(self) -> None:
        """This computer forgets the sign-in even if the server cannot be told."""
        self._disconnect()
        with suppress(Trouble):
            await self.server.call("auth.logout")
        await self._forget("You are signed out.")

    def open_game(self, game_id: str) -> None:
        front = self.screen
        if not isinstance(front, GameScreen):
            self.push_screen(GameScreen(game_id))
        elif front.game_id != game_id:
            self.switch_screen(GameScreen(game_id))

    def hear(self, message: ServerMessage) -> None:
        if not self.is_running:
            return  # On quitting, the screens are taken apart before the connection ends.
        if isinstance(message, MeFeed):
            self.mine = message
            self.info.chat = message.chat or self.info.chat
        elif isinstance(message, Refused):
            self._say(message.error)
        elif isinstance(message, ChallengeEnded) and message.reason:
            self._say("The challenge was declined.")
        if isinstance(self.screen, Page) and self.screen.is_mounted:
            self.screen.hear(message)
        if isinstance(message, MeFeed):
            self._announce_news()

    def show_connection(self, *, is_up: bool) -> None:
        self.is_cut_off = not is_up
        if self.is_running and isinstance(self.screen, Page):
            self.screen.show_bar()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), self._plain_text]

    def _announce_news(self) -> None:
        for offer in self.challenges_to_me():
            if f"offer {offer.offer_id}" not in self._announced:
                self._announced.add(f"offer {offer.offer_id}")
                self._say(f"A challenge from {offer.by.name} ({words.terms(offer)}) is in the lobby.")
                self.bell()
        for game in self.mine.games:
            if game.is_new and game.game_id not in self._announced:
                self._announced.add(game.game_id)
                self.open_game(game.game_id)
                self.bell()

    async def _stay_connected(self) -> None:
        await self.connection.run()
        self._listening = None
        await self._forget("Your session has ended. Sign in again.")

    def _disconnect(self) -> None:
        if self._listening:
            self._listening.cancel()
        self._listening, self.is_cut_off = None, False

    async def _start_over(self, profile: Profile | None, page: Page) -> None:
        self._disconnect()
        self.mine = MeFeed([], [], [])
        self.profile = profile or self.profile  # The screens that are closing still need one.
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        self.profile = profile
        await self.push_screen(page)

    async def _forget(self, notice: str) -> None:
        self.server.token = None
        self._saved.forget()
        await self._start_over(None, SignIn(notice))

    def _say(self, notice: str) -> None:
        if isinstance(self.screen, Page):
            self.screen.say(notice)
