"""People in messages. An account is a value of its own, so that it can be shown under another name.

What is stored has only usernames, whoever will read it.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from appliance.features.accounts import in_readers_words
from appliance.features.tournaments.state import Board, Entrant, Tournament
from appliance.foundation.core.access import FORMER_MEMBER
from appliance.words import Message, Value, Wording

Named = tuple[str, str]
"""An account's id, and what it is called in a message."""


class _Verbatim(Wording):
    """The same in every language, and so in no catalogue. Its `text` may be a list, which is run together."""

    def __call__(self, /, **values: Value) -> Message:
        text = values["text"]
        return Message(self.id, values, "".join(map(str, text if isinstance(text, list) else [text])))


_ACCOUNT = _Verbatim("tournaments.account", "{text}")
_TYPED = _Verbatim("tournaments.typed", "{text}")
_FORMER_MEMBER = Wording("tournaments.formerMember", "Former member")


def person(user_id: str | None, name: str) -> str | Message:
    if name == FORMER_MEMBER:
        return _FORMER_MEMBER()
    return _ACCOUNT(text=name, userId=user_id) if user_id else name


def player(entrant: Entrant) -> str | Message:
    return person(entrant.user_id, entrant.name)


def opponents(state: Tournament, board: Board) -> dict[str, str | Message]:
    """The values `white` and `black`, of a board that is no bye."""
    white, black = (player(state.entrant(entrant_id)) for entrant_id in board.players)
    return {"white": white, "black": black}


def accounts_of(state: Tournament) -> list[Named]:
    return [(entrant.user_id, entrant.name) for entrant in state.entrants if entrant.user_id]


def typed(text: str, accounts: Sequence[Named]) -> Message:
    """Free text, such as a note, with the accounts that it mentions set apart for a purge to find."""
    mentioned = {name: user_id for user_id, name in reversed(accounts) if name in text}
    if not mentioned:
        return _TYPED(text=text)
    any_name = "|".join(map(re.escape, sorted(mentioned, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({any_name})(?!\w)", text)
    return _TYPED(text=[person(mentioned.get(piece), piece) for piece in pieces if piece])


def accounts_in(message: Message) -> Iterator[Named]:
    if message.id == _ACCOUNT.id:
        yield str(message.values["userId"]), message.english
    for value in message.values.values():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, Message):
                yield from accounts_in(item)


def shown(message: Message, real_names: Mapping[str, str]) -> Message:
    """For one reader: each account is a plain name, and the real one if they know it."""
    return _with_accounts(message, lambda user_id, name: real_names.get(user_id) or in_readers_words(name))


def without(message: Message, purged_id: str) -> Message:
    return _with_accounts(
        message, lambda user_id, name: person(user_id, FORMER_MEMBER if user_id == purged_id else name)
    )


def _with_accounts(message: Message, change: Callable[[str, str], str | Message]) -> Message:
    """Only a `Wording` can be made again with other values, so a refusal that names a player is one too."""

    def changed(value: str | Message) -> str | Message:
        if isinstance(value, str):
            return value
        if value.id == _ACCOUNT.id:
            return change(str(value.values["userId"]), value.english)
        return _with_accounts(value, change)

    if message.id not in Wording.by_id:
        return message
    values = dict(message.values)
    for key, value in message.values.items():
        if isinstance(value, Message):
            values[key] = changed(value)
        elif isinstance(value, list):
            values[key] = [changed(item) for item in value]
    return Wording.by_id[message.id](**values)


def renamed(state: Tournament, names: Mapping[str, str]) -> Tournament:
    """Only to be written out. It must not be saved, nor given to `Calculations`, which shares its answers."""
    entrants = (replace(one, name=names.get(one.user_id or "", one.name)) for one in state.entrants)
    return replace(state, entrants=tuple(entrants))
