async def say(client, game_id, text):
    return await client.act(game_id, "chat", text=text)


async def test_players_hear_each_others_phrases_and_spectators_do_not(club, anyone):
    match, spectator = await club.match(), await anyone.guest()
    tab, onlooker = await match.black.enter_lobby(), await spectator.enter_lobby()
    await onlooker.watch(match.id)
    phrase = (await anyone.get("server")).ok()["chatPhrases"][0]
    line = (await say(match.white, match.id, phrase)).ok()
    assert await tab.until("chat") == {"t": "chat", "gameId": match.id, "line": line}
    assert await onlooker.has_nothing_more()
    assert (await say(match.white, match.id, "anything else")).status == 403
    assert (await say(spectator, match.id, phrase)).status == 403
    assert (await spectator.get(f"games/{match.id}/chat")).status == 403
    await club.restart()
    assert (await match.black.get(f"games/{match.id}/chat")).ok() == {"lines": [line]}


async def test_the_admin_can_allow_free_text_or_turn_chat_off(club):
    match, admin = await club.match(), await club.admin()
    await admin.put("admin/policy", chat="free")
    assert (await say(match.white, match.id, " <b>hi</b>\nthere ")).ok()["text"] == "<b>hi</b> there"
    for text in ("", "x" * 141, "\x1b[2J"):
        assert (await say(match.white, match.id, text)).status == 400
    await admin.put("admin/policy", chat="off")
    assert (await say(match.white, match.id, "Hello!")).status == 403


async def test_chat_is_rate_limited(club):
    club.time.freeze()
    await club.restart(rate_limit=50)
    match = await club.match()
    assert [(await say(match.white, match.id, "Hello!")).status for _ in range(6)] == [201] * 5 + [429]
