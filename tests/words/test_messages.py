import json
import pickle

import pytest

from appliance.words import Explained, Wording, from_stored, say, to_stored, untranslated
from appliance.words.extracting import messages_in

PAIRED = Wording("test.paired", "{names, list} met in {round}.")
ROUND = Wording("test.round", "the {number, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} round")


def test_a_message_carries_its_id_its_values_and_the_english():
    games = "{count, plural, =0 {No games} one {# game} other {# games}} for {side, side}."
    none, one, many = (say(games, count=count, side="white") for count in (0, 1, 1234.5))
    assert [str(none), str(one), str(many)] == [
        "No games for White.",
        "1 game for White.",
        "1,234.5 games for White.",
    ]
    assert none.id == many.id != say(games, context="another meaning", count=0, side="white").id
    assert one.values == {"count": 1, "side": "white"}


def test_a_value_is_never_read_as_a_placeholder():
    assert str(say("{name} and {other}", name="{other} #", other="}")) == "{other} # and }"


def test_an_error_keeps_its_message_on_its_way_from_a_helper_process():
    error = Explained(say("No {piece, piece}.", piece="rook"))
    assert pickle.loads(pickle.dumps(error)).message == error.message


def test_what_is_stored_has_no_sentence_and_gives_the_message_back():
    message = PAIRED(names=["Zoë", untranslated("Old words")], round=ROUND(number=22))
    stored = to_stored(message)
    assert "met" not in stored
    assert from_stored(stored) == message
    assert str(message) == "Zoë and Old words met in the 22nd round."


def test_a_message_whose_id_follows_its_text_is_not_stored():
    with pytest.raises(TypeError, match="Wording"):
        to_stored(PAIRED(names=[], round=say("the final")))


def nested(depth):
    return {"id": "test.paired", "values": {"names": [], "round": nested(depth - 1) if depth else "x"}}


@pytest.mark.parametrize(
    "stored",
    [
        "A sentence.",
        "[]",
        "null",
        '{"id": "test.unknown"}',
        '{"id": "test.round"}',
        '{"id": "test.round", "values": {"number": "two"}}',
        '{"id": "test.round", "values": {"number": null}}',
        '{"id": "test.round", "values": {"number": NaN}}',
        '{"id": "test.paired", "values": {"names": 2, "round": "x"}}',
        pytest.param(json.dumps(nested(20)), id="deep"),
        pytest.param("[" * 100_000, id="deeper"),
    ],
)
def test_what_no_wording_made_is_refused(stored):
    with pytest.raises(ValueError):  # noqa: PT011
        from_stored(stored)


@pytest.mark.parametrize("call", ['say(f"Hello {name}")', 'say("Hello {name}")', 'say("Hello", name=name)'])
def test_a_call_that_could_not_be_translated_or_filled_in_stops_the_extraction(call):
    with pytest.raises(SystemExit, match=r"greeting\.py:2"):
        list(messages_in(f"\n{call}", "greeting.py"))
