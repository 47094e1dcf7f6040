"""The table of chat, and what a person has said, for their archive."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from appliance.features.chat.phrases import text_in
from appliance.foundation.storage.belongings import Item, TableSection
from appliance.foundation.storage.row_security import ANYONE


class ChatMessages(TableSection[Item]):
    name, columns = "chat_lines", "id, game_id, said_at, text, phrase"

    async def items(self, user_id: str) -> AsyncIterator[Sequence[Mapping[str, Any]]]:
        async for lines in super().items(user_id):
            yield [{**line, "text": text_in(dict(line))} for line in lines]


TABLES = {"chat_lines": ANYONE}
ARCHIVE = (ChatMessages,)
