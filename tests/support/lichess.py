"""The real berserk, always pointed at a server of the test's own."""

import asyncio
import queue
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import berserk
import requests

PATIENCE_SECONDS = 60


def berserk_client(url, token):
    assert urlsplit(url).hostname == "127.0.0.1"
    session = berserk.TokenSession(token)
    session.trust_env = False  # No proxy.
    return berserk.Client(session, base_url=url, tablebase_url=url, explorer_url=url)


async def program_of(person, *scopes):
    """berserk, with a new personal token of that person's."""
    token = (await person.post("auth/tokens", name="berserk", scopes=scopes)).ok()["token"]
    return berserk_client(person.url, token)


async def in_a_thread(scenario, *arguments):
    """berserk blocks, and the server shares the test's event loop."""
    return await asyncio.to_thread(scenario, *arguments)


def refusal(call, *arguments, **options):
    try:
        call(*arguments, **options)
    except berserk.exceptions.ResponseError as error:
        return error.status_code, error.cause["error"]
    raise AssertionError("It was not refused.")


class Reader:
    """Reads one of berserk's streams in the background, until the server ends it."""

    def __init__(self, stream):
        self._events = queue.SimpleQueue()
        threading.Thread(target=self._read, args=(stream,), daemon=True).start()

    def next(self):
        """None once the stream has ended."""
        event = self._events.get(timeout=PATIENCE_SECONDS)
        if isinstance(event, Exception):
            raise event
        return event

    def until(self, kind, **fields):
        while event := self.next():
            if event["type"] == kind and fields.items() <= event.items():
                return event
        raise AssertionError(f"The stream ended with no {kind} {fields}.")

    def _read(self, stream):
        try:
            with suppress(requests.ConnectionError, requests.exceptions.ChunkedEncodingError):
                for event in stream:
                    self._events.put(event)
        except berserk.exceptions.BerserkError as error:
            self._events.put(error)
        self._events.put(None)


def play_as_a_bot(bot, moves):
    """As lichess-bot goes about it: take a challenge, greet, then move whenever a state shows its turn."""
    name, events = bot.account.get()["username"], Reader(bot.bots.stream_incoming_events())
    bot.bots.accept_challenge(events.until("challenge")["challenge"]["id"])
    game_id = events.until("gameStart")["game"]["id"]
    stream = bot.bots.stream_game_state(game_id)
    full = next(stream)
    for is_for_spectators in (False, True):
        bot.bots.post_message(game_id, f"Hi! I'm {name}. Type !help for my commands.", is_for_spectators)
    own_parity = 0 if full["white"].get("name") == name else 1
    state = full["state"]
    while state["status"] == "started":
        played = len(state["moves"].split())
        if played % 2 == own_parity:
            bot.bots.make_move(game_id, moves[played])
        state = next(event for event in stream if event["type"] == "gameState")
    return state
