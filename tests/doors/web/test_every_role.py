"""Every operation in the table, called by every role, on things that are someone else's."""

import msgspec

from appliance.app import OPERATIONS
from appliance.features.lobby.service import Lobby
from appliance.foundation.core.access import Tokens
from appliance.foundation.core.wire import Versioned
from tests.support.client import HUMAN, PASSWORD
from tests.support.features import FEATURES
from tests.support.full_club import contents

RANKS = ["nobody", "guest", "player", "coach", "admin"]
# Written out, not read from the table under test. Whatever is not named here must be for admins alone.
OPEN_TO = {
    "nobody": """
        server.info server.address auth.guest auth.register auth.login auth.card auth.createAdmin
        auth.resetPassword players.profile players.games players.leaderboards games.create games.get
        games.move games.resign games.draw games.abort games.giveTime games.undo games.setPlayers
        games.unload games.board games.history games.pgn games.invitation""",
    "guest": """
        auth.me auth.logout auth.deleteAccount games.mine games.join games.claim games.takeback
        games.rematch chat.say chat.read lobby.seek lobby.withdrawSeek lobby.acceptSeek lobby.challenge
        lobby.cancelChallenge lobby.acceptChallenge games.opponent""",
    "player": """
        auth.changePassword auth.createToken auth.listTokens auth.revokeToken classes.list classes.get
        classes.accept classes.removeMember auth.endOtherSessions auth.guestGames auth.answerGuestGames
        auth.setLanguage""",
    "coach": """
        classes.create classes.rename classes.delete classes.invite classes.export classes.previewList
        classes.addPupils classes.reprintCards classes.setPassword classes.pair classes.boards
        classes.pause classes.resume classes.abortGames classes.pupils classes.move
        classes.startSimul classes.simul
        classes.setCoaches classes.renameMember classes.setLanguage classes.setPupilLanguage""",
}
LOWEST_RANK = {
    name: RANKS.index(rank)
    for open_to in (OPEN_TO, *(feature.OPEN_TO for feature in FEATURES))
    for rank, names in open_to.items()
    for name in names.split()
}
TAKE_TEXT_OR_A_FILE = {"classes.previewList", "tournaments.readList", "members.readList"}
ONE_OF_TWO = {("chat.say", "text")}
SECRETS = ["Real Name", "owner@example.org", "private words", "argon2", "secret token name"]
# A stranger may rightly change what is stored by these, as none of them touches another person's things.
ABOUT_THE_CALLER = {"auth.guest", "auth.register", "auth.createToken", "games.create", "classes.create"}
for feature in FEATURES:
    SECRETS += feature.SECRETS
    ABOUT_THE_CALLER |= feature.ABOUT_THE_CALLER


async def someone_elses_things(club, admin):
    """A valid value for each field that any operation requires."""
    anyone = club.anyone
    owner, rival = await anyone.register("owner", email="owner@example.org"), await anyone.register("rival")
    await admin.put("admin/users/owner/role", role="coach")
    await admin.put("admin/policy", chat="free")
    match = await club.paired(owner, rival, clock={"days": 1})
    await match.play("e2e4", "e7e5")
    for route in ("draw", "takeback"):
        (await rival.act(match.id, route, action="offer")).ok()
    (await owner.act(match.id, "chat", text="private words")).ok()
    class_id = (await owner.post("classes", name="5b")).ok()["classId"]
    (card,) = (await owner.post(f"classes/{class_id}/pupils", names=["Real Name"])).ok()["cards"]
    tabs = [await client.enter_lobby() for client in (owner, rival)]
    values = {
        "gameId": match.id,
        "classId": class_id,
        "toClassId": (await owner.post("classes", name="6b")).ok()["classId"],
        "realName": "Another",
        "classes.setCoaches": {"usernames": ["coach"]},
        "userId": card["userId"],
        "userIds": [card["userId"]],
        "tokenId": (await owner.post("auth/tokens", name="secret token name", scopes=[])).ok()["tokenId"],
        # With days a move, it outlasts its maker's silent socket however slow the machine is.
        "offerId": (await owner.post("challenges", userId=rival.id, clock={"days": 1})).ok()["offerId"],
        "white": HUMAN,
        "black": HUMAN,
        "move": "g1f3",
        "action": "accept",
        "outcome": "win",
        "text": "Hello!",
        "username": "owner",
        "newName": "renamed",
        "identifier": "owner",
        "role": "player",
        "suspended": True,
        "keep": True,
        **dict.fromkeys(["password", "currentPassword", "newPassword"], "a wrong guess 1"),
        "token": "a guess",
        "code": "a guess",
        "name": "Mine",
        "names": ["Someone"],
        "scopes": [],
    }
    for feature in FEATURES:
        own_values = await feature.someone_elses_things(club, owner, values)
        # Under an operation's name stand the values that it does not share with the rest.
        values = own_values | values
        values |= {
            name: own_values | own_values.get(name, {})
            for names in feature.OPEN_TO.values()
            for name in names.split()
        }
    await club.settled()
    return tabs, values


def required_fields(operation, values):
    values = values | values.get(operation.name, {})
    return {
        field.encode_name: values[field.encode_name]
        for field in msgspec.structs.fields(operation.request)
        if field.required or (operation.name, field.name) in ONE_OF_TWO
    }


async def call(client, operation, values):
    values = values | values.get(operation.name, {})
    fields = required_fields(operation, values)
    body = {name: value for name, value in fields.items() if f"{{{name}}}" not in operation.path}
    path = operation.path.format(**fields)
    headers = {"If-Match": str(values.get("ifMatch", 1))} if issubclass(operation.request, Versioned) else {}
    options = {"json" if operation.has_json_body else "params": body}
    if operation.takes_upload:
        options["data"] = values["upload"]
    async with client.http.request(
        operation.method, client.url + path, headers=client.headers | headers, **options
    ) as reply:
        # An event stream never ends.
        is_endless = reply.content_type == "text/event-stream"
        data = await (reply.content.readany() if is_endless else reply.read())
        return reply.status, "" if operation.name == "backup.download" else data.decode(errors="replace")


def watcher_of(club):
    """Gives all that is stored but the sessions, which signing out rightly changes."""
    seen_after, tables = None, {}

    async def stored():
        nonlocal seen_after, tables
        if seen_after != club.app.writer.commits:
            seen_after = club.app.writer.commits
            tables = await contents(club.app.database)
        return tables | {
            "sessions": None,
            "offers": [proposal.id for proposal in club.app[Lobby].feeds.proposals],
        }

    return stored


async def test_every_operation_as_every_role(club, anyone):
    admin = await club.admin()
    _, values = await someone_elses_things(club, admin)
    (await admin.post("admin/users", username="coach", password=PASSWORD, role="coach")).ok()
    reader = anyone.signed_in((await admin.post("auth/tokens", name="reader", scopes=[])).ok())
    strangers = [anyone, await anyone.guest(), await anyone.register("player"), await anyone.login("coach")]
    stored = watcher_of(club)
    signing_out_last = sorted(
        OPERATIONS, key=lambda operation: (operation.signs_out, operation.name == "auth.logout")
    )

    for operation in signing_out_last:
        for rank, stranger in enumerate(strangers):
            case, before = f"{operation.name} as {RANKS[rank]}", await stored()
            status, text = await call(stranger, operation, values)
            if rank < LOWEST_RANK.get(operation.name, RANKS.index("admin")):
                assert status == (403 if rank else 401), case
            assert status < 500, case
            assert "validation failed" not in text or operation.name in TAKE_TEXT_OR_A_FILE, f"{case}: {text}"
            assert not [secret for secret in SECRETS if secret in text], case
            if operation.name not in ABOUT_THE_CALLER and not (
                operation.signs_out and RANKS[rank] == "guest"
            ):
                assert await stored() == before, case
        if operation.scope is not Tokens.ANY:
            assert (await call(reader, operation, values))[0] == 403, (
                f"{operation.name} by a token with no scope"
            )

    # Being in the class, by a card, gives no power over it or over a classmate.
    (card,) = (await admin.post(f"classes/{values['classId']}/pupils", names=["Classmate"])).ok()["cards"]
    classmate = anyone.signed_in((await anyone.post("auth/card", code=card["code"])).ok())
    for operation in signing_out_last:
        if operation.name not in ABOUT_THE_CALLER:
            before = await stored()
            await call(classmate, operation, values)
            assert await stored() == before, f"{operation.name} as a classmate"

    for operation in signing_out_last:
        status, text = await call(admin, operation, values)
        assert status < 500, f"{operation.name} as admin"
        assert operation.name in LOWEST_RANK or status not in (401, 403), f"{operation.name} as admin: {text}"
