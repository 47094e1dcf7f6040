"""What each column of a list of people holds, going by its heading and by the shape of its cells."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal[
    "given", "middle", "infix", "family", "whole",
    "fide_id", "national_id", "id", "federation", "title", "birth_year", "sex", "club",
    "fide_rating", "national_rating", "fide", "national", "elo", "rating", "grade", "other",
]  # fmt: skip

_PERSON = r"(pupil|student|child|player|member|participant|entrant)"
_WHOSE = re.compile(rf"\A({_PERSON}(['\u2019]?s)?|legal|full) ?(?=\w{{4}})| of (the )?{_PERSON}s?\Z")
_ID = r"(id|no|nr|n[°º]|number|nummer|num[ée]ro|code|c[óo]digo|fin|#)"
_NATIONAL = r"(nat|national\w*|nacional|uscf|us chess|ecf|cfc|acf|knsb|nwsrs|dsb|ffe|feda|ösb|ssb)"
_FIDE = r"(fide|int|internationale?|internacional)"
_STRENGTH = r"(rating|rtg|elo|grade|wertung|classement)"
_HEADINGS: dict[Kind, str] = {
    "given": r"(first|given|christian|fore|preferred) ?names?|first|vorname|pr[ée]noms?|voornaam|roepnaam"
    r"|imi[ęe]|jméno|f[öo]rnamn|fornavn|имя",
    "middle": r"(middle|second) ?(names?|initials?)|middle|отчество",
    "infix": r"tussenvoegsels?|voorvoegsels?|infix",
    "family": r"(last|family|sur) ?names?|last|nachname|familienname|nom( de famille)?|achternaam|cognome"
    r"|(primer |segundo )?apellidos?( [12])?|sobrenome|apelido"
    r"|nazwisko|příjmení|efternamn|e[ft]ternavn|фамилия",
    "whole": rf"names?|{_PERSON}s?|naam|nome|nombre|namn|navn|фио|sch[üu]ler|[ée]l[èe]ve|spieler|joueur"
    r"|spielername|teilnehmer|mitglied|jugador|nombre completo|nom complet|nom pr[ée]nom",
    "fide_id": rf"fide ?{_ID}|{_ID} ?(de )?fide",
    "national_id": rf"{_NATIONAL} ?{_ID}|{_ID} ?{_NATIONAL}|ident ?(nr|nummer|number)|pnr|pkz"
    rf"|({_ID} (de )?)?(licen[cs]e|licencia|lizenz)( ?{_ID})?",
    "id": r"id( no| nr)?",
    "federation": r"(fide )?(f[eé]d|f[ée]d[ée]|f[eéö]d[eé]ra[tc]i[oó]n|land|country|nation|pays|pa[ií]s)",
    "title": r"(fide ?)?(tit|title|titel|titre|t[ií]tulo)( fide)?",
    "birth_year": r"(year of |date of )?birth ?(year|date|day)?|born|yob|dob|d o b|b ?(day|year)"
    r"|geb|geboren|(geburts|geb ?)(jahr|datum|tag)|jahrgang|jg|n[ée]e?( e)? ?le"
    r"|((date|ann[ée]e) de )?naissance|((fecha|año|f) (de )?)?(nacimiento|nac)",
    "sex": r"sex[eo]?|gender|geschlecht|genre|g[ée]nero|m/[fw]|h/[fm]",
    "club": r"(club|school|team|verein|schule|mannschaft|[ée]cole|[ée]quipe|colegio|escuela|equipo)"
    r"( ?s?name| ?/ ?\w+| (or|oder|ou|o) \w+)?",
    "fide_rating": rf"{_FIDE} ?{_STRENGTH}|{_STRENGTH} ?(i|{_FIDE})|irtg|fide standard( rating)?",
    "national_rating": rf"{_NATIONAL} ?{_STRENGTH}|{_STRENGTH} ?(n|{_NATIONAL})|nrtg|dwz|nwz"
    r"|revised standard",
    # These stand over ratings or over ids.
    "fide": r"fide",
    "national": _NATIONAL,
    "elo": r"elo",
    "other": r".*\b(id|no|nr|number|code|year|born|birth\w*|yob|dob|age|date|jahrgang|geburts\w+|class|form"
    r"|room|house|club|team|school|teacher|parent|e ?mail|phone|sex|gender|points|score|fee|notes?)\b.*|#",
    "rating": r".*\b(rating|rtg|elo|dwz|рейтинг)\b.*|classement|wertung",
    # In England it is a rating, and in America a year at school.
    "grade": r"(\w+ )?grad(e|ing)",
}
_FAST_CHESS = re.compile(r"rapid|r[áa]pid|blitz|quick|active|schnell|bullet", re.IGNORECASE)
_NAME_PARTS: tuple[Kind, ...] = ("given", "middle", "infix", "family", "whole")
_LONGEST_HEADING = 60
_LONGEST_ENTRY = 200

_FIGURE = r"(?P<rating>[1-3]\d{3}|[1-9]\d\d)"
_RATING = re.compile(r"([1-3][,. '\u2019]?\d{3}|[1-9]\d\d)([.,]0{1,2})?")
_NO_RATING = re.compile(r"[-\u2013\u20140?]*|unr(ated)?\.?|ungraded|none|new|n/?a", re.IGNORECASE)
_BETWEEN = r"[-\u2013\u2014\s,;:|]"
_RATING_LAST = re.compile(rf"(?P<name>.*?[^\d\s])(?:{_BETWEEN}+[(\[]?|[(\[]){_FIGURE}[)\]]?")
_UNRATED_LAST = re.compile(rf"(?P<name>.*?\S){_BETWEEN}+[(\[]?(unr(ated)?\.?|ungraded)[)\]]?", re.IGNORECASE)
_RATING_FIRST = re.compile(rf"{_FIGURE}{_BETWEEN}+(?P<name>\D+)")
_NUMBERING = re.compile(r"\A(\d{1,3}[.):]\s*|\d\d?\s+|[-*•]\s+)")
_CODE = re.compile(r"[A-Z]|[a-z]|(?i:boy|girl|male|female|yes|no)")


class Person(NamedTuple):
    name: str
    rating: int | None = None
    """The one to seed them by: the list's plain rating, or else FIDE's, or else the national one."""
    fide_rating: int | None = None
    national_rating: int | None = None
    fide_id: str | None = None
    national_id: str | None = None
    federation: str | None = None
    title: str | None = None
    birth_year: int | None = None
    sex: Literal["m", "f"] | None = None
    club: str | None = None


def without_numbering(text: str) -> str:
    return _NUMBERING.sub("", text)


def person_in(text: str) -> Person:
    """As typed on a line: perhaps numbered, and perhaps with a rating."""
    text = without_numbering(text)
    if len(text) > _LONGEST_ENTRY:
        return Person(text)
    if found := _RATING_LAST.fullmatch(text) or _RATING_FIRST.fullmatch(text):
        return Person(found["name"], int(found["rating"]))
    if found := _UNRATED_LAST.fullmatch(text):
        return Person(found["name"])
    return Person(text)


def rating_in(cell: str) -> int | None:
    found = _RATING.fullmatch(cell)
    return int(re.sub(r"\D", "", found[1])) if found else None


def means_unrated(cell: str) -> bool:
    return bool(_NO_RATING.fullmatch(cell))


def is_wordy(cell: str) -> bool:
    name = person_in(cell).name
    return any(map(str.isalpha, name)) and not re.search(r"[\d@]", name) and not _CODE.fullmatch(name)


def has_several_words(cell: str) -> bool:
    return " " in person_in(cell).name


def kind_of(heading: str) -> Kind | None:
    if len(heading) > _LONGEST_HEADING:
        return None
    label = re.sub(r"\(s\)", "", heading.casefold())
    label = " ".join(re.sub(r"[-_:*.()]", " ", label).split())
    for wording in (label, _WHOSE.sub("", label)):
        for kind, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, wording):
                return kind
    # Such as "Surname, first name" and "Imię i nazwisko".
    parts = re.split(r" ?[,/&+] ?| (?:and|und|et|en|e|i|y) ", label)
    return "whole" if len(parts) == 2 and all(kind_of(part) in _NAME_PARTS for part in parts) else None


def heads_names(row: list[str]) -> bool:
    """A row such as "Ann, Last, 1500" or "Ben Ng, Student" is a person."""
    kinds = [kind_of(cell) for cell in row if cell]
    if not {*kinds} & {*_NAME_PARTS} or any(rating_in(cell) for cell in row[:3]):
        return False
    return kinds[0] is not None or len(kinds) > 2 or not is_wordy(next(filter(None, row)))


@dataclass
class Column:
    index: int
    heading: str
    cells: list[str]
    """Without the empty ones."""

    @cached_property
    def kind(self) -> Kind | None:
        return kind_of(self.heading)

    @property
    def is_for_fast_chess(self) -> bool:
        return bool(_FAST_CHESS.search(self.heading))

    @property
    def is_varied(self) -> bool:
        return 2 * len(set(self.cells)) > len(self.cells)

    @property
    def only_counts_the_rows(self) -> bool:
        return all(cell.rstrip(".)") == str(number) for number, cell in enumerate(self.cells, start=1))

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) > len(self.cells)


def name_columns(columns: list[Column], *, is_typed: bool) -> list[Column]:
    """In the order in which their cells make a name."""
    # Under a lone "Name", commas may have split "Stone, Ava".
    is_headed = sum(bool(column.heading) for column in columns) > 1
    by_heading = _names_by_heading(columns) if is_headed else []
    unknown = [column for column in columns if column.kind in (None, *_NAME_PARTS)]
    return by_heading or _names_by_shape(unknown, is_typed=is_typed) or columns[:1]


def _names_by_heading(columns: list[Column]) -> list[Column]:
    found = {
        kind: [column for column in columns if column.kind == kind and column.mostly(_has_letters)]
        for kind in _NAME_PARTS
    }
    # Of "Preferred name" and "Legal forename", one may be filled in for only a few.
    given = sorted(found["given"], key=lambda column: -len(column.cells))[:1]
    family = sorted(found["family"], key=lambda column: -len(column.cells))[:1]
    whole = sorted(found["whole"], key=lambda column: not column.mostly(is_wordy))[:1]
    if family and "apellido" in family[0].heading.casefold():
        family = found["family"][:2]
    if not (given and family):
        part = given or family
        if not part or (whole and _includes(whole[0], part[0])):
            return whole
        # Beside one part of a name, "Name" is the other. So is a neighbour with a heading that we lack.
        other = whole or _neighbour([column for column in columns if column.kind is None], part[0])
        given, family = given or other, family or other
    return [*given, *found["middle"][:1], *found["infix"][:1], *family]


def surname_first(chosen: list[Column]) -> list[list[Column]]:
    """The surname's columns and then the first names', if the headings tell them apart."""
    if len(chosen) < 2 or not (chosen[0].kind == "given" or chosen[-1].kind == "family"):
        return [chosen]
    given = [chosen[0], *(column for column in chosen[1:] if column.kind == "middle")]
    return [[column for column in chosen if column not in given], given]


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _includes(whole: Column, part: Column) -> bool:
    pairs = zip(whole.cells, part.cells, strict=False)
    return 2 * sum(f" {piece} " in f" {name.replace(',', ' ')} " for name, piece in pairs) > len(part.cells)


def _neighbour(columns: list[Column], of: Column) -> list[Column]:
    return [column for column in columns if abs(column.index - of.index) == 1 and column.mostly(is_wordy)][:1]


def _names_by_shape(columns: list[Column], *, is_typed: bool) -> list[Column]:
    """The first two columns of words that differ from row to row, and any words between them."""
    wordy = [column for column in columns if column.mostly(is_wordy)]
    varied = [column for column in wordy if column.is_varied] or wordy
    if not varied:
        return []
    first, *later = varied
    # Whoever types "García López, José" means one name.
    is_surname = is_typed and later and not later[0].mostly(has_several_words)
    if all(map(has_several_words, first.cells)) and not is_surname:
        return [first]
    # A middle name, or the "van der" of a Dutch one, is often empty or in small letters.
    full = [one for one in later if len(one.cells) >= len(first.cells) and not one.mostly(str.islower)]
    # Brothers and sisters make a column that does not vary.
    second = next(iter(full or later or _neighbour(wordy, first)), first)
    start, end = sorted((first.index, second.index))
    return [column for column in wordy if start <= column.index <= end]


def rating_column(columns: list[Column]) -> Column | None:
    """The fullest whose heading says so or, failing that, the only one that looks like it."""
    rated = [column for column in columns if any(map(rating_in, column.cells))]
    for kinds in (("rating", "elo"), ("grade",)):
        if headed := [column for column in rated if column.kind in kinds]:
            headed = [column for column in headed if not column.is_for_fast_chess] or headed
            return max(headed, key=lambda column: sum(bool(rating_in(cell)) for cell in column.cells))
    likely = [
        column
        for column in rated
        if column.kind is None
        and not column.only_counts_the_rows
        and column.mostly(lambda cell: rating_in(cell) or means_unrated(cell))
    ]
    return likely[0] if len(likely) == 1 else None
