"""Lessons and changes that earlier versions stored in English, and those that an archive may bring."""

import pytest

from appliance.features.training.stored_sentences import message_in
from appliance.words import to_stored, untranslated
from tests.features.training.test_drills import act, cards_of
from tests.features.training.test_repertoire import changes_of
from tests.foundation.storage.test_earlier_versions import editing, restored

ERRORS = [
    "ends the game in a draw by stalemate.",
    "ends the game in a draw by insufficient material.",
    "ends the game in a draw by threefold repetition.",
    "ends the game in a draw by the fifty-move rule.",
    "allows a draw by repetition: this is the third time.",
    "allows a draw by repetition, starting with Kg8.",
    "allows mate in 1 with O-O-O#.",
    "allows mate in 3, starting with exd8=Q+.",
    "allows a forced mate, starting with Qh4xe1+.",
    "misses mate in 1 with Qxf7#.",
    "misses mate in 2, starting with O-O+.",
    "misses a forced mate, starting with R1a3.",
    "hangs the knight on g5: Qxg5 takes it.",
    "loses the queen for a rook after Rxd8+.",
    "loses a rook for a bishop after Bxa1.",
    "gives up the queen for a pawn: Nxe5 takes back.",
    "allows Nc7+, which forks the king and the queen.",
    "allows d5, which forks a bishop and a knight.",
    "allows Nc7, which forks two rooks.",
    "loses material after e5.",
    "misses Nxg5, which takes the queen.",
    "misses Nxg5, which takes a pawn.",
    "misses Nxa8, which wins a rook for a knight.",
    "misses Nc7, which forks the queen and a rook.",
    "misses d5, which forks two knights.",
    "misses Bb5, which wins material.",
]
CHANGES = [
    "Added 1. e4.",
    "Added 1... c5 after 1. e4.",
    "Chose 1. d4.",
    "Chose 3. Bb5 after 1. e4 e5 2. Nf3 Nc6.",
    "Removed 1. e4.",
    "Removed 2... Nc6 after 1. e4 e5 2. Nf3.",
    "Imported 1 move from a file.",
    "Imported 3,078 moves from a file.",
    "Imported part of a file. Import it again for the rest.",
    "Learned 1. e4, 2. Nf3.",
    "Learned 1... e5, 2... Nc6, 3... Bc5, 4... Nf6 and 11 more.",
    "You now mainly play 5. O-O.",
    "Learned 3. Bc4. You now mainly play 1. e4, 2. Nf3, 4. c3, 5. d4 and 1 more.",
]


def test_each_kind_of_old_sentence_becomes_a_message_that_says_the_same():
    for sentence in [*(f"In your game, Nf6 {error}" for error in ERRORS), *CHANGES]:
        message = message_in(sentence)
        assert message.english == sentence
        assert "english" not in to_stored(message), sentence
        assert message_in(to_stored(message)) == message


@pytest.mark.parametrize(
    "text", ["In your game, Nf6 was odd.", "Added Queen Bee.", "Learned it. You now see."]
)
def test_any_other_sentence_is_shown_as_it_is(text):
    assert message_in(text) == untranslated(text)


@pytest.mark.parametrize(
    "stored",
    [
        "{",
        '{"id":"from.a.later.version"}',
        '{"id":"repertoire.added"}',
        '{"id":"repertoire.added","values":{"move":5}}',
        '{"id":"repertoire.imported","values":{"count":"many"}}',
        '{"id":"repertoire.imported","values":{"count":NaN}}',
        '{"english":"\\ud800"}',
    ],
)
def test_a_damaged_message_is_dropped(stored):
    assert message_in(stored) is None


def pause_the_tournament(tables):
    """Or fair play would keep the cards' answers back."""
    for game in tables["games"]:
        game["paused"] = int(game["origin"] == "tournament")


async def test_the_first_releases_lessons_and_changes_can_be_translated(club, monkeypatch):
    await restored(club, monkeypatch, "schema-8.jsonl", editing(pause_the_tournament))
    ann = await club.anyone.login("ann")
    (change,) = await changes_of(ann)
    assert change["summaryMessage"] == {
        "id": "repertoire.chose",
        "values": {"move": "1. e4"},
        "english": "Chose 1. e4.",
    }
    (card,) = [card for card in await cards_of(ann) if card.get("played") == "g2g4"]
    shown = await act(ann, card, "reveal")
    assert shown["words"] == "The move is e4. In your game, g4 allows mate in 1 with Qh4#."
    error = shown["message"]["values"]["second"]["values"]["sentenceAboutTheMove"]
    assert error["values"] == {"played": "g4", "reply": "Qh4#"}
