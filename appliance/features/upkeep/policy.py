"""Stores what an admin chooses on the admin page. The later of that and the operator's setting wins."""

from dataclasses import dataclass
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import asdict

from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.policy import POLICY_CHANGED, Policy
from appliance.foundation.core.settings import (
    CONTROL_CHARACTER,
    MAX_CLUB_NAME,
    ChatMode,
    Registration,
    Settings,
)
from appliance.foundation.core.wire import Request
from appliance.foundation.storage import Database, Statement, Writer, upsert
from appliance.words import say


class SetPolicyRequest(Request):
    registration: Registration | None = None
    guests: bool | None = None
    chat: ChatMode | None = None
    club_name: Annotated[str, Meta(description=f"Up to {MAX_CLUB_NAME} characters, or empty.")] | None = None


@dataclass
class StoredPolicy:
    policy: Policy
    settings: Settings
    database: Database
    writer: Writer
    hooks: Hooks

    async def load(self) -> None:
        for row in await self.database.fetch("SELECT * FROM policy"):
            name, configured = row["name"], getattr(self.settings, row["name"])
            if row["configured"] == _as_json(configured):
                setattr(self.policy, name, msgspec.json.decode(row["chosen"], type=type(configured)))

    async def drop_overruled(self) -> None:
        """For a server only: a command may not have been given the server's settings."""
        sql = "DELETE FROM policy WHERE name = $1 AND configured <> $2"
        await self.writer.commit(
            [Statement(sql, (name, self._configured(name))) for name in asdict(self.policy)]
        )

    async def choose(self, choices: dict[str, object]) -> None:
        def apply() -> None:
            for name, value in choices.items():
                setattr(self.policy, name, value)
            self.hooks.tell(POLICY_CHANGED)

        statements = [
            upsert(
                "policy", {"name": name}, {"chosen": _as_json(value), "configured": self._configured(name)}
            )
            for name, value in choices.items()
        ]
        await self.writer.commit(statements, then=apply)

    def _configured(self, name: str) -> str:
        return _as_json(getattr(self.settings, name))


def _as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _valid_club_name(typed: str) -> str:
    name = " ".join(typed.split())
    if len(name) > MAX_CLUB_NAME or CONTROL_CHARACTER.search(name):
        raise InvalidField(
            "clubName",
            say("The club's name must be plain text of at most {most} characters.", most=MAX_CLUB_NAME),
        )
    return name


operations = Operations[StoredPolicy]()


@operations.add("policy.set", "PUT /admin/policy", Access.ADMIN, Tokens.NONE)
async def set_policy(stored: StoredPolicy, caller: Caller, request: SetPolicyRequest) -> Policy:
    """Change the club's name, who may sign up or play, or what may be said. What is left out stays."""
    if request.club_name is not None:
        request.club_name = _valid_club_name(request.club_name)
    await stored.choose({name: value for name, value in asdict(request).items() if value is not None})
    return stored.policy
