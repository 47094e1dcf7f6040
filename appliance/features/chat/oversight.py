"""All that has been said in the club's games, for its admins."""

from datetime import datetime
from typing import Annotated

import msgspec

from appliance.features.chat.operations import Chat
from appliance.features.chat.phrases import Phrase, phrase_in, text_in
from appliance.foundation.core import cursors
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request

# Taking the text out of a name changes it only if it is there. Unlike LIKE, that has no wildcards to escape.
_NEWEST_LINES = """
    SELECT chat_lines.*, seats.holder_name AS listener FROM chat_lines
    JOIN seats ON seats.game_id = chat_lines.game_id AND seats.holder <> chat_lines.user_id
    WHERE (said_at, chat_lines.id) < ($1, $2) AND ($4 = '' OR chat_lines.game_id IN (
        SELECT game_id FROM seats JOIN users ON users.id = holder WHERE REPLACE(name_key, $4, '') <> name_key
    ))
    ORDER BY said_at DESC, chat_lines.id DESC LIMIT $3"""


class AllChatRequest(Request):
    search: Annotated[str, msgspec.Meta(max_length=40, description="Part of either player's name.")] = ""
    limit: PageSize = 50
    cursor: Cursor | None = None


class OverheardMessage(Reply):
    id: str
    game_id: str
    name: str
    to: str
    text: str
    said_at: datetime
    phrase: Phrase | None = None


class ChatPage(Reply):
    lines: list[OverheardMessage]
    next_cursor: str | None = None


operations = Operations[Chat]()


@operations.add("chat.all", "GET /admin/chat", Access.ADMIN, Tokens.NONE)
async def all_chat(chat: Chat, caller: Caller, request: AllChatRequest) -> ChatPage:
    """The lines of every game's chat, newest first."""
    rows = await chat.database.fetch(
        _NEWEST_LINES, *cursors.bookmark(request.cursor), request.limit + 1, request.search.strip().casefold()
    )
    lines = [
        OverheardMessage(
            row["id"],
            row["game_id"],
            row["name"],
            row["listener"],
            text_in(row),
            as_datetime(row["said_at"]),
            phrase_in(row),
        )
        for row in rows[: request.limit]
    ]
    return ChatPage(lines, cursors.next_cursor(rows, request.limit, "said_at"))
