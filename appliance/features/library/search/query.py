"""The syntax of queries: `sicilian white:tal|petrosian -eco:B9 event:"world championship" blunder`."""

import difflib
import re
from typing import NamedTuple

from appliance.features.library.shapes import TermMeaning
from appliance.foundation.core.errors import InvalidRequest
from appliance.words import Explained, Message, say, untranslated

MAX_TERMS = 20
MAX_CHOICES = 10

PLAIN = ""
"""The key of a term that is only words."""
PLAIN_EXAMPLE = "sicilian"


def explained(term: str, message: Message) -> TermMeaning:
    return TermMeaning(term, message.english[0].upper() + message.english[1:], message)


SEARCH_TERMS = [
    explained(*pair)
    for pair in {
        PLAIN_EXAMPLE: say("A plain word is looked for in the players' names, the event and the opening"),
        "player:tal": say('Either player has this word in their name. Also "tal mikhail", kasp* and me.'),
        "white:tal": say("The same, for White"),
        "black:me": say("The same, for Black"),
        "winner:tal": say("This player won"),
        "loser:me": say("This player lost"),
        "result:1-0": say("1-0, 0-1, draw or *"),
        "year:1960..1965": say("Either end of a range may be left out"),
        "date:2024-03..2024-06-15": say("Days, months or years"),
        "rating:2000..": say("Either player's rating"),
        "whiterating:..1500": say("White's rating"),
        "blackrating:1200..1400": say("Black's rating"),
        "eco:B9": say("Opening codes that begin so, or a range such as B20..B99"),
        "opening:najdorf": say("Words in the opening's name"),
        'event:"club night"': say("Words in the event"),
        "site:riga": say("Words in the site"),
        "moves:..25": say("The game's length"),
        'fen:"8/8/8/4k3/8/8/4P3/4K3 w - -"': say("This exact position arises in the main line"),
        "material:KRPvKR": say("This material arises, for either colour. It also takes a FEN."),
        'structure:"8/pp3ppp/4p3/8/3P4/8/PP3PPP/8"': say("A similar pawn structure arises"),
        "comment:zugzwang": say("Text in a comment"),
        "blunder": say("A review found one. Also blunder:white, blunder:black and blunder:me."),
        "mistake": say("The same, for a mistake"),
        "inaccuracy": say("The same, for an inaccuracy"),
        "error:30..": say("The game's worst move lost this many points of winning chances"),
        "accuracy:90..": say("Either player's accuracy"),
        "reviewed": say("It has a review"),
        "annotated": say("It has comments or variations"),
        "source:imported": say("played, imported or entered"),
        "import:ID": say("This import added it"),
        "all": say("Every game that you may see"),
        "mine": say("You own it or played it"),
        "pupils": say("One of your pupils owns it or played it"),
        "owner:ann": say("This account owns it or played it"),
        'collection:"my endgames"': say("It is in this collection, given by name or id"),
    }.items()
]
KEYS = [entry.term.partition(":")[0] for entry in SEARCH_TERMS if entry.term != PLAIN_EXAMPLE]

_KEYS_WITH_NO_VALUE = {entry.term for entry in SEARCH_TERMS} & set(KEYS)
_BETWEEN_NAMES = {"-", "\u2013", "\u2014", "&", "v", "vs", "vs."}

_VALUE = r'(?:"[^"]*"|[^\s"|]+)'
_WORDS = r'(?:"[^"]*"|[^\s"|:]+)'
_KEYED = rf'(?P<key>[^\s:"]+):(?P<values>{_VALUE}(?:\|{_VALUE})*)'
_TERM = re.compile(rf"(?P<minus>-?)(?:{_KEYED}|(?P<words>{_WORDS}(?:\|{_WORDS})*))(?:\s+|$)")
_CURLY_QUOTES = str.maketrans(dict.fromkeys("\u201c\u201d\u201e", '"'))
_RANGE = re.compile(r"(?P<low>.*?)\.\.(?P<high>.*)")


class Term(NamedTuple):
    text: str
    key: str
    values: list[str]
    """Any of them will do."""
    is_negated: bool


class BadValue(Explained):
    """The message is a sentence that says what the term needs."""


class BadTerm(InvalidRequest):
    def __init__(self, term: str, message: Message) -> None:
        super().__init__(message, {"term": term})


def parse(query: str) -> list[Term]:
    # Phones curl quotes as they are typed.
    query = query.translate(_CURLY_QUOTES).strip()
    terms, at = [], 0
    while at < len(query):
        found = _TERM.match(query, at)
        if found is None:
            text = query[at:].split()[0]
            raise BadTerm(
                text,
                say(
                    'The search term "{term}" cannot be read. '
                    'Write key:value, or key:"some words", with no gap.',
                    term=text,
                ),
            )
        if found[0].strip().lower() not in _BETWEEN_NAMES:
            terms.append(_term(found))
            _check(terms[-1], len(terms))
        at = found.end()
    return terms


def _term(found: re.Match[str]) -> Term:
    text, words, is_negated = found[0].strip(), found["words"], bool(found["minus"])
    if words and words.lower() in _KEYS_WITH_NO_VALUE:
        return Term(text, words.lower(), [], is_negated)
    values = [value.strip('"') for value in re.findall(_VALUE, words or found["values"])]
    return Term(text, PLAIN if words else found["key"].lower(), values, is_negated)


def _check(term: Term, number: int) -> None:
    if term.key not in (PLAIN, *KEYS):
        raise BadTerm(term.text, _unknown(term))
    if number > MAX_TERMS:
        raise BadTerm(
            term.text,
            say(
                'The search term "{term}" is one too many: a search takes {most}.',
                term=term.text,
                most=MAX_TERMS,
            ),
        )
    if len(term.values) > MAX_CHOICES:
        raise BadTerm(
            term.text,
            say('The search term "{term}" has more than {most} choices.', term=term.text, most=MAX_CHOICES),
        )


def _unknown(term: Term) -> Message:
    if close := difflib.get_close_matches(term.key, KEYS, 1, cutoff=0.7):
        return say('The search term "{term}" is not known. Did you mean {key}?', term=term.text, key=close[0])
    return say(
        'The search term "{term}" is not known. To look for these words, put them in quotes.', term=term.text
    )


def ends_of(value: str) -> tuple[str, str]:
    """Of a range. An open end is empty, and a single value is both ends."""
    found = _RANGE.fullmatch(value)
    return (found["low"], found["high"]) if found else (value, value)


def range_in_words(low: str, high: str) -> Message:
    if low == high:
        return untranslated(low)
    if low and high:
        return say("from {low} to {high}", context="a search's {range}", low=low, high=high)
    if low:
        return say("at least {low}", context="a search's {range}", low=low)
    return say("at most {high}", context="a search's {range}", high=high)
