"""A message as the database and archives hold it: JSON of its id and values, with no sentence."""

import json
from typing import Any

from appliance.words.messages import Message, Wording, untranslated

_DEEPEST = 4


def to_stored(message: Message) -> str:
    """Only a `Wording` has an id that lasts, so a message from `say` is refused."""
    return json.dumps(message, default=_fields_of, ensure_ascii=False, separators=(",", ":"))


def from_stored(text: str) -> Message:
    """Raises ValueError for what no `Wording` of this version could have made."""
    try:
        fields = json.loads(text)
        # Python reads NaN and half a character, but no reply could hold them.
        json.dumps(fields, allow_nan=False, ensure_ascii=False).encode()
        return _message_of(fields, _DEEPEST)
    except (KeyError, TypeError, AttributeError, RecursionError, OverflowError) as error:
        raise ValueError("This is not a stored message.") from error


def _fields_of(message: Message) -> dict[str, Any]:
    if not message.id:
        return {"english": message.english}
    if message.id not in Wording.by_id:
        raise TypeError(f"Give this a Wording, to store it: {message}")
    return {"id": message.id, "values": message.values} if message.values else {"id": message.id}


def _message_of(fields: dict[str, Any], depth: int) -> Message:
    if "id" not in fields:
        return untranslated(str(fields["english"]))
    values = {name: _value_of(value, depth - 1) for name, value in fields.get("values", {}).items()}
    return Wording.by_id[fields["id"]](**values)


def _value_of(value: Any, depth: int) -> Any:
    if type(value) in (str, int, float):
        return value
    if depth == 0:
        raise TypeError("Too deep.")
    if isinstance(value, list):
        return [item if isinstance(item, str) else _message_of(item, depth) for item in value]
    return _message_of(value, depth)
