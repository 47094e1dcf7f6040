"""What the tests that span every feature need to know about bots and single sign-on."""

OPEN_TO = {
    "nobody": """sso.begin sso.finish auth.testTokens players.find players.bots players.export games.export
        games.watch""",
    "guest": "lobby.follow lobby.challenges lobby.getChallenge lobby.playing games.follow",
    "player": """sso.status sso.beginLink sso.finishLink sso.unlink sso.beginDelete sso.finishDelete
        players.becomeBot library.importGame""",
}
ABOUT_THE_CALLER = {"lobby.challenge", "library.importGame"}
SECRETS = ["private subject"]


async def someone_elses_things(club, owner, values):
    link = "INSERT INTO sign_on_links VALUES ('proxy', 'private subject', $1, FALSE)"
    await club.tamper(link, owner.id)
    return {
        **dict.fromkeys(["ticket", "state", "subject"], "a guess"),
        "via": "proxy",
        "tokens": ["a guess"],
        "names": "owner,rival",
        "gameIds": [values["gameId"]],
    }


async def fill(club, admin, ann):
    (await admin.put("admin/users/ann/sso", via="proxy", subject="änn")).ok()
    bot = await club.anyone.register("a_bot")
    (await bot.post("users/me/bot")).ok()
    await bot.new_game(side="both")
    (await bot.post("challenges", userId=ann.id, clock={"days": 1})).ok()
