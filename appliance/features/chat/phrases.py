"""The set phrases. They are stored and sent by id, and each browser words them for its own reader."""

from enum import StrEnum

from appliance.foundation.storage import Row


class Phrase(StrEnum):
    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    HAVE_FUN = "have_fun"
    NICE_MOVE = "nice_move"
    OOPS = "oops"
    THANK_YOU = "thank_you"
    WELL_PLAYED = "well_played"
    GOOD_GAME = "good_game"
    HAVE_TO_GO = "have_to_go"


PHRASES = {
    Phrase.HELLO: "Hello!",
    Phrase.GOOD_LUCK: "Good luck!",
    Phrase.HAVE_FUN: "Have fun!",
    Phrase.NICE_MOVE: "Nice move!",
    Phrase.OOPS: "Oops!",
    Phrase.THANK_YOU: "Thank you!",
    Phrase.WELL_PLAYED: "Well played!",
    Phrase.GOOD_GAME: "Good game!",
    Phrase.HAVE_TO_GO: "I have to go.",
}
"""As programs read and write them."""

PHRASE_BY_ENGLISH = {english: phrase for phrase, english in PHRASES.items()}


def phrase_in(line: Row) -> Phrase | None:
    return Phrase(line["phrase"]) if line["phrase"] else None


def text_in(line: Row) -> str:
    phrase = phrase_in(line)
    return PHRASES[phrase] if phrase else str(line["text"])
