"""Other spellings of a name, and which names are a person's own."""

from dataclasses import dataclass
from functools import cached_property

import msgspec

from appliance.features.accounts import Users
from appliance.features.library.shapes import NameAliases
from appliance.features.library.words import name_key, words_in
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.storage import Database, Statement, upsert
from appliance.rules.sides import Side
from appliance.words import say


@dataclass(frozen=True)
class Spellings:
    username: str
    aliases: NameAliases

    @property
    def own_names(self) -> list[str]:
        return [self.username, *self.aliases.mine]

    @property
    def groups(self) -> list[list[str]]:
        return [self.own_names, *self.aliases.groups] if self.aliases.mine else self.aliases.groups

    def own_side(self, white: str, black: str) -> Side | None:
        """Only a whole name counts, as a surname alone could be a brother's."""
        own = {name_key(name) for name in self.own_names if name_key(name).strip()}
        is_white, is_black = name_key(white) in own, name_key(black) in own
        return None if is_white == is_black else "w" if is_white else "b"

    def own_side_after(self, side: Side | None, former: "Spellings", white: str, black: str) -> Side | None:
        """A side that the former names did not decide was chosen by hand or by playing, and it stands."""
        return self.own_side(white, black) if side in (None, former.own_side(white, black)) else side

    def others_for(self, name: str) -> list[str]:
        """The spellings of whoever has these words in one of theirs."""
        words = set(words_in(name))
        groups = [group for group in self._words_by_group if any(map(words.issubset, group.values()))]
        return [one for group in groups for one in group if not words <= group[one]]

    @cached_property
    def _words_by_group(self) -> list[dict[str, set[str]]]:
        return [{one: set(words_in(one)) for one in group} for group in self.groups]


def tidied(field: str, names: list[str]) -> list[str]:
    distinct: dict[str, str] = {}
    for name in names:
        if not name_key(name).strip():
            raise InvalidField(field, say('"{name}" has no letter or digit.', name=name))
        distinct.setdefault(name_key(name), " ".join(name.split()))
    return list(distinct.values())


def save(user_id: str, aliases: NameAliases) -> Statement:
    return upsert("library_aliases", {"user_id": user_id}, {"aliases": msgspec.json.encode(aliases).decode()})


@dataclass
class AliasStore:
    database: Database
    users: Users

    async def of(self, user_id: str) -> Spellings:
        user = await self.users.by_id(user_id)
        row = await self.database.fetch_one("SELECT aliases FROM library_aliases WHERE user_id = $1", user_id)
        aliases = msgspec.json.decode(row["aliases"], type=NameAliases) if row else NameAliases([], [])
        return Spellings(user.name if user else "", aliases)
