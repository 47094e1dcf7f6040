"""The history is stored as ids and values, and the sentences of earlier versions are still read."""

import json

import pytest

from appliance.features.tournaments import naming
from appliance.features.tournaments.history import old_lines, sentences
from appliance.features.tournaments.history.lines import Line
from appliance.features.tournaments.state import TournamentSettings
from appliance.words import from_stored, to_stored
from tests.foundation.storage.test_earlier_versions import editing, restored
from tests.support.client import PASSWORD
from tests.support.director import Director

NAMED = [("1", "ann"), ("2", "bob")]

OLD_LINES = {
    "Made the tournament.": "made",
    "Changed the settings: name, play off clock, is public.": "changedSettings",
    "Changed the settings: nothing.": "changedNothing",
    "Set the directors: ann, bob.": "setDirectors",
    "Deleted Spring: the big day.": "deletedEvent",
    "Called a break of 5 min: Tea. Ask ann": "calledBreak",
    "Entered ann, Joanna, Stone, Ava, J. Smith.": "enteredPlayers",
    "Changed ann to Ann B., rated 1500, start number 2.": "editedPlayer",
    "Changed Cy to Cy, rated nothing, start number 2.": "editedUnratedPlayer",
    "Removed J. Smith.": "removedPlayer",
    "ann withdrew.": "playerWithdrew",
    "Guest 12 is now ann.": "guestHandedOver",
    "ann has a half-point bye in round 3.": "hasHalfBye",
    "Started Last 16, tie-break 2.": "startedRound",
    "Started Round 2. ann and bob have already met. More than one player has a bye.": "several",
    "Unpaired Round 1. Dropped: ann v Cy 1/2-1/2; Di v bob +/-.": "several",
    "Paired ann v bob; Cy v Di.": "pairedInArena",
    "Final, Armageddon, Ann B. v Former member: 0-1, in place of 1-0.": "resultCorrected",
    "Round 1, ann v bob: no result, in place of 1-0.": "resultTakenAway",
    "Arena, ann v bob: -/-. ann is out until they come back. bob is out until they come back.": "several",
    "Moved ann v Cy to table 3. Di v bob went to table 1.": "several",
    "Imported a TRF file. The file does not say how many rounds there are. 5 were set: check the settings. "
    "These tie-breaks were left out: X, Y.": "several",
    # Each of these could be read in two ways, or in none.
    "Round 1, Us v Them v ann: 1-0.": "typed",
    "Removed ann withdrew.": "typed",
    "Changed Back to Front to ann, rated 1500, start number 2.": "typed",
    "Removed ann's friend.": "typed",
    "Something that ann did.": "typed",
}


async def stored(club):
    return repr([dict(row) for row in await club.app.database.fetch("SELECT * FROM tournament_history")])


@pytest.mark.parametrize(("words", "message_id"), OLD_LINES.items())
def test_an_old_line_keeps_its_english_and_can_be_purged(words, message_id):
    message = old_lines.converted(words, NAMED)
    assert (message.id, message.english) == (f"tournaments.{message_id}", words)
    assert from_stored(to_stored(message)) == message
    purged = from_stored(to_stored(naming.without(message, "1")))
    assert purged.english == words.replace("ann", "Former member").replace("JoFormer membera", "Joanna")


def test_an_old_line_with_namesakes_is_purged_of_either():
    named = json.dumps([["1", "ann"], ["2", "ann"]])
    row = {"message": None, "words": "ann withdrew.", "named": named, "done_by": "ann"}
    for user_id in "12":
        assert "ann" not in str(Line.of(row, user_id).without(user_id).columns())


def test_a_guests_name_is_a_message_for_its_reader():
    shown = naming.shown(sentences.REMOVED(name=naming.person("1", "Guest-0412")), {})
    assert (shown.english, shown.values["name"].values) == ("Removed Guest-0412.", {"number": "0412"})


def test_every_setting_has_a_name():
    for field in TournamentSettings.__struct_fields__:
        assert sentences.SETTING(setting=field).english == field.replace("_", " ")


async def test_a_purge_replaces_the_account_and_no_word_that_looks_like_it(club, anyone):
    player = await anyone.register("table")
    director = await Director.create(await club.admin(), ["Top table"], ["table"], onServer=False)
    entrant = f"entrants/{(await director.entrant('table'))['entrantId']}"
    (await director.change("PUT", entrant, name="Tab")).ok()
    (board,) = await director.start_round()
    (await director.change("POST", "notes", text="Tab, Tabitha wants you")).ok()
    (await director.change("PUT", entrant, name="table")).ok()
    (await director.change("PUT", f"boards/{board['boardId']}/table", table=2)).ok()
    lines = (await director.read("history"))["lines"]
    assert lines[1]["text"] == "Changed Tab to table, rated nothing, start number 1."
    assert lines[0]["message"]["values"] == {"white": "table", "black": "Top table", "number": 2}
    assert "Moved" not in await stored(club)

    (await player.delete("auth/me", password=PASSWORD, purge=True)).ok()
    lines = (await director.read("history"))["lines"]
    assert [line["text"] for line in lines[1:4]] == [
        "Moved Former member v Top table to table 2.",
        "Changed Former member to Former member, rated nothing, start number 1.",
        "Posted a note: Former member, Tabitha wants you",
    ]
    assert player.id not in await stored(club)


async def test_the_first_releases_lines_are_shown_as_messages_and_purged(club, monkeypatch):
    def with_an_unclear_line(tables):
        _, entered, started = tables["tournament_history"]
        started |= {"words": "Round 1, Us v Them v ann: 1-0.", "named": entered["named"]}

    await restored(club, monkeypatch, "schema-8.jsonl", editing(with_an_unclear_line))
    root = await club.anyone.login("root")
    director = Director(root, (await root.get("tournaments")).ok()["tournaments"][0]["tournamentId"])
    unclear, entered, _ = (await director.read("history"))["lines"][-3:]
    assert unclear["message"]["english"] == "Round 1, Us v Them v ann: 1-0."
    assert entered["message"] == {
        "id": "tournaments.enteredPlayers",
        "values": {"names": ["ann", "root"]},
        "english": "Entered ann, root.",
    }

    (await (await club.anyone.login("ann")).delete("auth/me", password=PASSWORD, purge=True)).ok()
    assert [(line["by"], line["text"]) for line in (await director.read("history"))["lines"][-3:]] == [
        ("root", "Round 1, Us v Them v Former member: 1-0."),
        ("root", "Entered Former member, root."),
        ("root", "Made the tournament."),
    ]
    assert '"ann"' not in await stored(club)
