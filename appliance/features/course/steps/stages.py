"""The stages, in order."""

from dataclasses import dataclass

from appliance.words import Message, say


@dataclass(frozen=True)
class Stage:
    id: str
    title: Message
    level_ids: tuple[str, ...]


STAGES = (Stage("rook", say("The rook"), ("rook-1",)),)
