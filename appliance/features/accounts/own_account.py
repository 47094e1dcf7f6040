"""What people do with their own account."""

from dataclasses import dataclass, replace

from appliance.features.accounts import shapes
from appliance.features.accounts.credentials import links, personal_tokens, sessions
from appliance.features.accounts.credentials.passwords import Passwords
from appliance.features.accounts.directory import Directory
from appliance.features.accounts.erasing import DELETING_SECONDS, Eraser
from appliance.features.accounts.sign_in import SignIn
from appliance.features.accounts.users import User, Users
from appliance.features.accounts.validation import valid_password
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import Forbidden, NotFound, TooLarge
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import Nothing
from appliance.foundation.storage import Database, Statement
from appliance.words import say

_WRONG_PASSWORD = say("That is not your password.")


@dataclass
class OwnAccount:
    directory: Directory
    users: Users
    eraser: Eraser
    sign_in: SignIn
    passwords: Passwords
    database: Database
    time: TimeSource

    async def user(self, caller: Caller) -> User:
        user = await self.users.by_id(caller.user.user_id)
        if user is None:
            raise sessions.BadToken
        return user

    async def confirmed_user(self, caller: Caller, password: str | None) -> User:
        """A device left signed in is not enough to take over or delete an account."""
        user = await self.user(caller)
        if not user.is_guest and not await self.sign_in.proves_password(
            caller, user.name, user, password or ""
        ):
            raise Forbidden(_WRONG_PASSWORD)
        return user


operations = Operations[OwnAccount]()


@operations.add("auth.me", "GET /auth/me", Access.IDENTIFIED, Tokens.ANY)
async def me(own: OwnAccount, caller: Caller, request: Nothing) -> shapes.Profile:
    """Who the caller is."""
    return shapes.Profile.of(await own.user(caller))


@operations.add("auth.setLanguage", "PUT /auth/me/language", Access.ACCOUNT, Tokens.NONE)
async def set_language(own: OwnAccount, caller: Caller, request: shapes.SetLanguageRequest) -> None:
    """Choose the language in which the caller reads, on every device."""
    async with own.directory.changing(caller.user.user_id) as user:
        await own.directory.commit([], [replace(user, language=request.language).save()])


@operations.add("auth.logout", "POST /auth/logout", Access.IDENTIFIED, Tokens.NONE, signs_out=True)
async def logout(own: OwnAccount, caller: Caller, request: Nothing) -> Nothing:
    """End this session. The user's other devices stay signed in."""
    async with own.directory.lock:
        await own.directory.commit([caller.user.user_id], [sessions.revoke(caller.user.session_id or "")])
    return Nothing()


@operations.add("auth.endOtherSessions", "DELETE /auth/sessions", Access.ACCOUNT, Tokens.NONE)
async def end_other_sessions(
    own: OwnAccount, caller: Caller, request: shapes.EndOtherSessionsRequest
) -> None:
    """Sign the caller's other devices out."""
    async with own.directory.changing(caller.user.user_id) as user:
        await own.directory.commit([user.id], _shut_others_out(caller, tokens_too=request.revoke_tokens))


def _shut_others_out(caller: Caller, *, tokens_too: bool) -> list[Statement]:
    user = caller.user
    tokens = [personal_tokens.revoke_all(user.user_id)] if tokens_too else []
    return [sessions.revoke_all(user.user_id, but=user.session_id), *tokens]


@operations.add("auth.changePassword", "POST /auth/password", Access.ACCOUNT, Tokens.NONE)
async def change_password(own: OwnAccount, caller: Caller, request: shapes.ChangePasswordRequest) -> None:
    """Change the caller's password, and sign their other devices out. Tokens end only if asked."""
    password = valid_password(request.new_password, "newPassword")
    confirmed = await own.confirmed_user(caller, request.current_password)
    password_hash = await own.passwords.hash(password)
    async with own.directory.changing(confirmed.id) as user:
        if user.password_hash != confirmed.password_hash:
            raise Forbidden(_WRONG_PASSWORD)
        changes = [
            replace(user, password_hash=password_hash).save(),
            *_shut_others_out(caller, tokens_too=request.revoke_tokens),
            links.withdraw_all(user.id),
        ]
        await own.directory.commit([user.id], changes)


@operations.add(
    "auth.deleteAccount",
    "DELETE /auth/me",
    Access.IDENTIFIED,
    Tokens.NONE,
    signs_out=True,
    extra_seconds=DELETING_SECONDS,
)
async def delete_account(own: OwnAccount, caller: Caller, request: shapes.DeleteAccountRequest) -> None:
    """Delete the caller's account and all that is private. A guest's unshared games go too."""
    user = await own.confirmed_user(caller, request.password)
    await own.eraser.delete(user.id, purge=request.purge)


@operations.add("auth.createToken", "POST /auth/tokens", Access.ACCOUNT, Tokens.NONE, status=201)
async def create_token(
    own: OwnAccount, caller: Caller, request: shapes.CreateTokenRequest
) -> shapes.NewToken:
    """Make a personal token for a program. It is shown only this once."""
    if caller.user.from_card:
        raise Forbidden(say("A card's sign-in cannot make tokens, which would outlast it."))
    async with own.directory.changing(caller.user.user_id) as user:
        if len(await personal_tokens.held_by(own.database, user.id)) >= personal_tokens.MAX_PER_USER:
            raise TooLarge(
                say(
                    "An account may have {most, number} tokens. Revoke one first.",
                    most=personal_tokens.MAX_PER_USER,
                )
            )
        token_id, token, insert = personal_tokens.mint(user.id, request.name, request.scopes, own.time.now())
        await own.directory.commit([user.id], [insert])
    return shapes.NewToken(token_id=token_id, token=token)


@operations.add("auth.listTokens", "GET /auth/tokens", Access.ACCOUNT, Tokens.NONE)
async def list_tokens(own: OwnAccount, caller: Caller, request: Nothing) -> shapes.TokenList:
    """The caller's personal tokens, without their secrets."""
    return shapes.TokenList(await personal_tokens.held_by(own.database, caller.user.user_id))


@operations.add("auth.testTokens", "POST /auth/token-test", Access.PUBLIC, Tokens.ANY)
async def test_tokens(
    own: OwnAccount, caller: Caller, request: shapes.TestTokensRequest
) -> shapes.WorkingTokens:
    """Which of these personal tokens work, and what they may do."""
    working = []
    for token in request.tokens:
        if row := await personal_tokens.look_up(own.database, token):
            working.append(
                shapes.WorkingToken(token, row["name"], sorted(personal_tokens.read_scopes(row["scopes"])))
            )
    return shapes.WorkingTokens(working)


@operations.add("auth.revokeToken", "DELETE /auth/tokens/{tokenId}", Access.ACCOUNT, Tokens.NONE)
async def revoke_token(own: OwnAccount, caller: Caller, request: shapes.TokenRequest) -> None:
    """Revoke a personal token."""
    token_id = str(request.token_id)
    async with own.directory.changing(caller.user.user_id) as user:
        held = await personal_tokens.held_by(own.database, user.id)
        if not any(token.token_id == token_id for token in held):
            raise NotFound(say("You have no such token."))
        await own.directory.commit([user.id], [personal_tokens.revoke(token_id)])
