"""Messages, and the three ways to make one."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, TypeAlias

from appliance.words.english import in_english

Value: TypeAlias = "str | int | float | Message | Sequence[str | Message]"


@dataclass(frozen=True, slots=True)
class Message:
    """Words for a person. `id` names an entry of the browser's catalogues, and is empty if there is none."""

    id: str
    values: "dict[str, str | int | float | Message | Sequence[str | Message]]"
    english: str

    def __str__(self) -> str:
        return self.english

    def __hash__(self) -> int:
        return hash((self.id, self.english))


def say(text: str, /, *, context: str = "", **values: Value) -> Message:
    """`text` is a literal in ICU's message format. `context` tells translators what a short text means."""
    return Message(id_of(text, context), values, in_english(text, values))


def untranslated(text: str) -> Message:
    """For what only programs and operators read, and for sentences that were stored as such."""
    return Message("", {}, text)


@cache
def id_of(text: str, context: str) -> str:
    return hashlib.sha256(f"{context}\x04{text}".encode()).hexdigest()[:8]


class Wording:
    """Makes messages that may be stored. Its id and its values' names are for ever; its text may change."""

    by_id: ClassVar[dict[str, "Wording"]] = {}

    def __init__(self, message_id: str, text: str) -> None:
        self.id, self.text = message_id, text
        self.by_id[message_id] = self

    def __call__(self, /, **values: Value) -> Message:
        return Message(self.id, values, in_english(self.text, values))


class Explained(Exception):
    """An error whose reason a person may be shown."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.english
