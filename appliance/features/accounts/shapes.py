"""Requests and replies about accounts."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from appliance.features.accounts.sharing import QrCode
from appliance.features.accounts.users import User
from appliance.features.accounts.validation import MAX_EMAIL, MAX_NAME, MAX_PASSWORD, MIN_PASSWORD
from appliance.foundation.core.access import Role, Scope
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request

# `validation` checks these three, because its words are kinder than the decoder's.
Username = Annotated[str, Meta(description=f"1 to {MAX_NAME} letters, digits or underscores.")]
NewPassword = Annotated[
    str, Meta(description=f"{MIN_PASSWORD} to {MAX_PASSWORD} characters, with a letter and a digit.")
]
Email = Annotated[str, Meta(description="Optional everywhere: the server sends no mail.")]

Password = Annotated[str, Meta(max_length=MAX_PASSWORD)]
Secret = Annotated[str, Meta(max_length=100)]
PasswordHash = Annotated[str, Meta(max_length=300, description="Argon2id, in place of `password`.")]
# Only its shape is checked: the client's catalogues say which languages there are.
Language = Annotated[
    str,
    Meta(
        max_length=35,
        pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$(?!\n)",
        description="A tag such as `de` or `pt-BR`. Without one, the browser chooses.",
    ),
]
AccountRole = Literal["player", "coach", "admin"]


class Auth(Reply, kw_only=True):
    token: str
    user_id: str
    username: str
    email: str | None = None
    expires_at: datetime
    ends_with_browser: bool = False


class Profile(Reply, kw_only=True):
    user_id: str
    username: str
    email: str | None = None
    role: Role
    created_at: datetime
    suspended: bool = False
    bot: bool = False
    has_password: bool
    language: Language | None = None
    made_by_class: Annotated[bool, Meta(description="A class's list made this account.")] = False

    @classmethod
    def of(cls, user: User) -> "Profile":
        created_at = as_datetime(user.created_at)
        return cls(
            user_id=user.id,
            username=user.name,
            email=user.email,
            role=user.role,
            created_at=created_at,
            suspended=user.is_suspended,
            bot=user.is_bot,
            has_password=user.password_hash is not None,
            language=user.language,
            made_by_class=user.home_class is not None,
        )


class RegisterRequest(Request):
    username: Username
    password: NewPassword
    email: Email | None = None
    keep_games: Annotated[bool, Meta(description="The calling guest becomes the account.")] = False
    invitation: Secret | None = None
    language: Language | None = None


class LoginRequest(Request):
    identifier: Annotated[str, Meta(min_length=1, max_length=MAX_EMAIL, description="Name or e-mail.")]
    password: Password


class CreateAdminRequest(Request):
    token: Secret
    username: Username
    password: NewPassword


class ResetPasswordRequest(Request):
    token: Secret
    password: NewPassword


RevokeTokens = Annotated[bool, Meta(description="Also revoke all of the caller's personal tokens.")]


class ChangePasswordRequest(Request):
    current_password: Password
    new_password: NewPassword
    revoke_tokens: RevokeTokens = False


class SetLanguageRequest(Request):
    language: Language | None = None


class EndOtherSessionsRequest(Request):
    revoke_tokens: RevokeTokens = False


Purge = Annotated[bool, Meta(description="Also erase its unshared games, and take its name off the rest.")]


class DeleteAccountRequest(Request):
    password: Password | None = None
    purge: Purge = False


class CreateTokenRequest(Request):
    name: Annotated[str, Meta(min_length=1, max_length=100)]
    scopes: list[Scope]


class TokenRequest(Request):
    token_id: UUID


class NewToken(Reply):
    token_id: str
    token: str


class TokenSummary(Reply):
    token_id: str
    name: str
    scopes: list[Scope]
    created_at: datetime


class TokenList(Reply):
    tokens: list[TokenSummary]


class TestTokensRequest(Request):
    tokens: Annotated[list[Annotated[str, Meta(max_length=4000)]], Meta(max_length=100)]


class WorkingToken(Reply):
    token: str
    username: str
    scopes: list[Scope]


class WorkingTokens(Reply):
    tokens: list[WorkingToken]


class UserRequest(Request):
    username: Username


class DeleteUserRequest(UserRequest):
    purge: Purge = False


class SetPasswordRequest(UserRequest):
    password: NewPassword | None = None
    password_hash: PasswordHash | None = None


class AddUserRequest(SetPasswordRequest):
    role: AccountRole = "player"
    email: Email | None = None


class SetRoleRequest(UserRequest):
    role: AccountRole


class SetSuspendedRequest(UserRequest):
    suspended: bool


class SetEmailRequest(UserRequest):
    email: Email | None = None


class RenameRequest(UserRequest):
    new_name: Username


class ListUsersRequest(Request):
    limit: PageSize = 50
    cursor: Cursor = ""
    search: Annotated[str, Meta(max_length=100, description="Part of a username or a real name.")] = ""


class ClassPlace(Reply):
    user_id: str
    class_id: str
    class_name: str
    real_name: str


class UserPage(Reply):
    users: list[Profile]
    class_places: Annotated[list[ClassPlace], Meta(description="The classes that these users are in.")]
    next_cursor: str | None = None


LinkAddress = Annotated[
    str, Meta(description="Only a path, for a command in a container with no public-url.")
]


class OneUseLink(Reply):
    url: LinkAddress
    expires_at: datetime
    qr: Annotated[QrCode, Meta(description="Left out if no other device could open the link.")] | None = None


class AdminLink(Reply):
    path: str | None = None
    url: LinkAddress | None = None
