"""The club's logo. It is in the database, so that backups carry it, and is served from memory."""

import base64
import hashlib
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from msgspec import Meta

from appliance.features.upkeep.png import MAX_SIDE, BadPng, plain_png
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Request
from appliance.foundation.storage import Database, Statement, Writer, upsert
from appliance.words import untranslated

MAX_PICTURE_BYTES = 500_000
LOGO_PATH = "/club/logo.png"
ICON_PATH = "/club/icon.png"

_A_PNG = f"A PNG file in base64, of up to {MAX_PICTURE_BYTES // 1000} kB and {MAX_SIDE} pixels a side."


class Picture(NamedTuple):
    png: bytes
    address: str
    """It changes with the picture, so that no cache can hold an old one."""

    @classmethod
    def at(cls, path: str, png: bytes) -> "Picture":
        return cls(png, f"{path}?v={hashlib.blake2b(png, digest_size=8).hexdigest()}")


class SetLogoRequest(Request):
    logo: Annotated[bytes, Meta(description=_A_PNG)]
    icon: Annotated[bytes, Meta(description="Likewise, but square and opaque, for home screens.")] | None = (
        None
    )


@dataclass
class ClubLogo:
    database: Database
    writer: Writer
    logo: Picture | None = field(default=None, init=False)
    icon: Picture | None = field(default=None, init=False)

    async def load(self) -> None:
        for row in await self.database.fetch("SELECT logo, icon FROM club_logo"):
            self._show(base64.b64decode(row["logo"]), base64.b64decode(row["icon"]))

    async def replace(self, logo: bytes, icon: bytes) -> None:
        columns = {"logo": base64.b64encode(logo).decode(), "icon": base64.b64encode(icon).decode()}
        await self.writer.commit(
            [upsert("club_logo", {"id": "logo"}, columns)], then=lambda: self._show(logo, icon)
        )

    async def remove(self) -> None:
        await self.writer.commit([Statement("DELETE FROM club_logo")], then=self._show_none)

    def _show(self, logo: bytes, icon: bytes) -> None:
        self.logo, self.icon = Picture.at(LOGO_PATH, logo), Picture.at(ICON_PATH, icon)

    def _show_none(self) -> None:
        self.logo = self.icon = None


def _checked(field_name: str, file: bytes) -> bytes:
    """Only programs meet these refusals, as the admin page draws its own small files."""
    if len(file) > MAX_PICTURE_BYTES:
        raise InvalidField(field_name, untranslated(f"must be at most {MAX_PICTURE_BYTES // 1000} kB"))
    try:
        return plain_png(file)
    except BadPng as error:
        raise InvalidField(field_name, untranslated(str(error))) from None


operations = Operations[ClubLogo]()


@operations.add(
    "logo.set", "PUT /admin/logo", Access.ADMIN, Tokens.NONE, max_body_bytes=3 * MAX_PICTURE_BYTES
)
async def set_logo(club: ClubLogo, caller: Caller, request: SetLogoRequest) -> None:
    """Set the club's logo, which anyone can see. With no `icon`, home screens get the logo as it is."""
    logo = _checked("logo", request.logo)
    await club.replace(logo, logo if request.icon is None else _checked("icon", request.icon))


@operations.add("logo.remove", "DELETE /admin/logo", Access.ADMIN, Tokens.NONE)
async def remove_logo(club: ClubLogo, caller: Caller, request: Nothing) -> None:
    """Remove the club's logo, if it has one."""
    await club.remove()
