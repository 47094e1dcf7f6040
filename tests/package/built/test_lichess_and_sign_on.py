"""The Lichess API and single sign-on, from the one file and inside its sandbox."""

import asyncio

from tests.support.certificates import Certificate
from tests.support.client import FOOLS_MATE, Client, http_session
from tests.support.lichess import Reader, in_a_thread, play_as_a_bot, program_of
from tests.support.openid_provider import API, SCRIPTS, OpenIdProvider
from tests.support.server_process import ServerProcess


async def test_berserk_plays_a_bot_and_exports_the_game(binary, tmp_path):
    def challenge_and_lose(ann):
        events = Reader(ann.board.stream_incoming_events())
        game_id = ann.challenges.create("bot", False, 300, 0, color="white")["id"]
        events.until("gameStart")
        table = Reader(ann.board.stream_game_state(game_id))
        table.until("gameFull")
        ann.board.make_move(game_id, FOOLS_MATE[0])
        table.until("gameState", moves=" ".join(FOOLS_MATE[:2]))
        ann.board.make_move(game_id, FOOLS_MATE[2])
        table.until("gameState", status="mate")
        return ann.games.export(game_id)

    with ServerProcess(tmp_path / "data", "--no-auto-review", program=[binary]) as server:
        async with http_session() as http:
            anyone = Client(http, server.url)
            ann = await program_of(await anyone.register("ann"), "board:play")
            bot = await program_of(await anyone.register("bot"), "bot:play")
        await in_a_thread(bot.account.upgrade_to_bot)
        game, _ = await asyncio.gather(
            in_a_thread(challenge_and_lose, ann), in_a_thread(play_as_a_bot, bot, FOOLS_MATE)
        )
    assert (game["moves"], game["players"]["black"]["user"]["title"]) == ("f3 e5 g4 Qh4#", "BOT")


async def test_a_provider_over_https_signs_a_person_and_a_script_in(binary, tmp_path):
    certificate = Certificate(tmp_path)
    with OpenIdProvider(tmp_path, certificate) as provider:
        flags = [*provider.flags, "--oidc-bearer-clients", SCRIPTS[0], "--oidc-audience", API]
        trusting = {"SSL_CERT_FILE": str(certificate.file)}
        async with http_session() as http:
            with ServerProcess(tmp_path / "data", *flags, program=[binary], env=trusting) as server:
                provider.start(server.url)
                ann = await provider.sign_in(Client(http, server.url), "ann")
                script = ann.signed_in({"token": (await provider.tokens("ann"))["access_token"]})
                assert (await script.get("auth/me")).ok()["userId"] == ann.id
            with ServerProcess(tmp_path / "data", *flags, program=[binary]) as server:
                assert (await Client(http, server.url).post("auth/sso")).status == 503
                server.wait_for_output("CERTIFICATE_VERIFY_FAILED")
