from appliance.features.chat.tables import ChatMessages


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


async def test_a_phrase_is_stored_by_its_id_and_programs_read_its_english(club, anyone):
    match, admin = await club.match(), await club.admin()
    (await match.white.act(match.id, "chat", phrase="good_luck")).ok()
    (await say(match.black, match.id, "Thank you!")).ok()
    expected = [("good_luck", "Good luck!"), ("thank_you", "Thank you!")]
    for reply in (await match.black.get(f"games/{match.id}/chat"), await admin.get("admin/chat")):
        assert sorted((line["phrase"], line["text"]) for line in reply.ok()["lines"]) == expected
    assert [row["text"] for row in await club.app.database.fetch("SELECT text FROM chat_lines")] == ["", ""]

    archive = ChatMessages(club.app.database, club.app.writer)
    speaker = (await match.white.get("server")).ok()["me"]["userId"]
    assert [line["text"] async for lines in archive.items(speaker) for line in lines] == ["Good luck!"]

    for fields in ({}, {"phrase": "rude"}, {"phrase": "oops", "text": "Oops!"}):
        assert (await match.white.act(match.id, "chat", **fields)).status == 400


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


async def test_a_change_of_mode_reaches_those_who_are_here(club, anyone):
    tab, admin = await (await anyone.guest()).enter_lobby(), await club.admin()
    await admin.put("admin/policy", chat="off")
    assert (await tab.until("me"))["chat"] == "off"


async def test_an_admin_reads_all_chat_by_the_page_and_by_either_players_name(club, anyone):
    ann, bob, admin = await anyone.register("Ann_1"), await anyone.register("bob"), await club.admin()
    theirs, other = await club.paired(ann, bob), await club.match()
    (await say(ann, theirs.id, "Hello!")).ok()
    (await say(bob, theirs.id, "Good luck!")).ok()
    (await say(other.white, other.id, "Oops!")).ok()

    first = (await admin.get("admin/chat", limit=2)).ok()
    rest = (await admin.get("admin/chat", limit=2, cursor=first["nextCursor"])).ok()
    assert [line["text"] for line in first["lines"] + rest["lines"]] == ["Oops!", "Good luck!", "Hello!"]
    assert "nextCursor" not in rest
    found = (await admin.get("admin/chat", search="ANN_")).ok()["lines"]
    assert [(line["name"], line["to"]) for line in found] == [("bob", "Ann_1"), ("Ann_1", "bob")]
    assert (await admin.get("admin/chat", search="%")).ok()["lines"] == []
