"""Game chat. Only the two players can write, and only they and admins can read."""

import unicodedata
import uuid
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

import msgspec

from appliance.features.accounts import Handover
from appliance.features.chat.phrases import PHRASE_BY_ENGLISH, PHRASES, Phrase, phrase_in, text_in
from appliance.features.play import GameRequest, LiveGames, own_color_between_people
from appliance.foundation.core.access import Access, Caller, Role, Scope
from appliance.foundation.core.errors import Forbidden, GameConflict, InvalidField, RateLimited
from appliance.foundation.core.events import Bus, personal_topic
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.settings import ChatMode
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Reply
from appliance.foundation.storage import Database, Row, Statement, Writer, insert
from appliance.words import say, untranslated

LINES = Allowance("chat messages", burst=5, per_second=1 / 3)
MAX_LENGTH = 140
LINES_SHOWN = 100


class SayRequest(GameRequest):
    text: Annotated[str, msgspec.Meta(max_length=MAX_LENGTH)] | None = None
    phrase: Annotated[Phrase, msgspec.Meta(description="A set phrase, in place of `text`.")] | None = None

    def wanted_text(self) -> str:
        if self.phrase is None and self.text is not None:
            return self.text
        if self.text is None and self.phrase is not None:
            return PHRASES[self.phrase]
        raise InvalidField("text", untranslated("give either this or a phrase"))


class ChatMessage(Reply):
    id: str
    user_id: str
    name: str
    text: str
    said_at: datetime
    withheld: Annotated[bool, msgspec.Meta(description="A bot's line that nobody will see.")] = False
    phrase: (
        Annotated[Phrase, msgspec.Meta(description="The set phrase that `text` is the English of.")] | None
    ) = None


class ChatLog(Reply):
    lines: list[ChatMessage]


class ChatSaid(Reply, tag_field="t", tag="chat"):
    game_id: str
    line: ChatMessage


@dataclass
class Chat:
    live: LiveGames
    database: Database
    writer: Writer
    bus: Bus
    policy: Policy
    limits: Limits
    time: TimeSource

    def allowed_text(self, typed: str) -> str:
        text = " ".join(typed.split())
        if self.policy.chat is ChatMode.OFF:
            raise Forbidden(say("Chat is turned off on this server."))
        if self.policy.chat is ChatMode.PHRASES and text not in PHRASE_BY_ENGLISH:
            raise Forbidden(say("Only the set phrases can be sent on this server."))
        if not text or any(unicodedata.category(character) == "Cc" for character in text):
            raise InvalidField("text", say("A message must be plain text, and not empty."))
        return text

    async def hand_over(self, handover: Handover) -> None:
        """What was said in a game against the account stays the guest's."""
        sql = """UPDATE chat_lines SET user_id = $2, name = $3 WHERE user_id = $1
                 AND ($1 = $2 OR game_id NOT IN (SELECT game_id FROM seats WHERE holder = $2))"""
        await self.writer.commit([Statement(sql, (*handover.ids, handover.account.name))])


operations = Operations[Chat]()


@operations.add("chat.say", "POST /games/{gameId}/chat", Access.IDENTIFIED, Scope.PLAY, status=201)
async def send(chat: Chat, caller: Caller, request: SayRequest) -> ChatMessage:
    """Say something to the opponent, during the game or after it."""
    user, text = caller.user, request.wanted_text()
    record = (await chat.live.get_for_a_player(str(request.game_id), user)).state.record
    now = chat.time.now()
    line = ChatMessage(str(uuid.uuid4()), user.user_id, user.name, text, as_datetime(now))
    try:
        own_color_between_people(record, user)
        line.text = chat.allowed_text(text)
        line.phrase = PHRASE_BY_ENGLISH.get(line.text)
        chat.limits.charge(LINES, user.user_id)
    except (Forbidden, GameConflict, RateLimited):
        if not user.is_bot:
            raise
        # Bots greet before they move, and one whose greeting is refused may never get to its move.
        line.withheld = True
        return line

    def tell() -> None:
        message = msgspec.json.encode(ChatSaid(record.id, line))
        for holder in record.holders:
            chat.bus.publish(personal_topic(holder), message)

    columns = {
        "id": line.id,
        "game_id": record.id,
        "user_id": user.user_id,
        "name": user.name,
        "text": "" if line.phrase else line.text,
        "phrase": line.phrase and line.phrase.value,
        "said_at": now,
    }
    await chat.writer.commit([insert("chat_lines", columns)], then=tell)
    return line


@operations.add("chat.read", "GET /games/{gameId}/chat", Access.IDENTIFIED, Scope.PLAY)
async def read(chat: Chat, caller: Caller, request: GameRequest) -> ChatLog:
    """The last 100 lines, oldest first."""
    game = await chat.live.get(str(request.game_id))
    # A token for playing is no leave to read other people's chat, even if an admin made it.
    if caller.user.role is not Role.ADMIN or caller.user.scopes is not None:
        await chat.live.get_for_a_player(game.id, caller.user)
    rows = await chat.database.fetch(
        "SELECT * FROM chat_lines WHERE game_id = $1 ORDER BY said_at DESC LIMIT $2", game.id, LINES_SHOWN
    )
    return ChatLog([_line_of(row) for row in reversed(rows)])


def _line_of(row: Row) -> ChatMessage:
    said_at = as_datetime(row["said_at"])
    return ChatMessage(row["id"], row["user_id"], row["name"], text_in(row), said_at, phrase=phrase_in(row))
