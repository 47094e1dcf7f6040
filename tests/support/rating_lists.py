"""Made-up rating lists, in FIDE's formats."""

from html import escape
from typing import NamedTuple

_START = f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit {'OTit':15}FOA "
COMBINED = f"{_START}SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
STANDARD = f"{_START}JAN27 Gms K  B-day Flag"


class Rated(NamedTuple):
    fide_id: str
    name: str
    rating: int | str = ""
    title: str = ""
    sex: str = "M"
    born: str = "1990"


def fide_line(player, headings=COMBINED):
    fast = "1601  0   20 1602  0   20 " if headings == COMBINED else ""
    return (
        f"{player.fide_id:15}{player.name:61}ENG {player.sex:4}{player.title:29}"
        f"{player.rating!s:6}0   20 {fast}{player.born:10}\r\n"
    )


def fide_text(players, headings=COMBINED):
    return f"{headings}\r\n" + "".join(fide_line(player, headings) for player in players)


def fide_element(player):
    fields = {
        "fideid": player.fide_id, "name": player.name, "country": "ENG", "sex": player.sex,
        "title": player.title, "w_title": "", "o_title": "", "foa_title": "",
        "rating": player.rating, "games": 0, "k": 20,
        "rapid_rating": 1601, "rapid_games": 0, "rapid_k": 20,
        "blitz_rating": 1602, "blitz_games": 0, "blitz_k": 20,
        "birthday": player.born, "flag": "",
    }  # fmt: skip
    children = "".join(f"<{tag}>{escape(str(value))}</{tag}>\n" for tag, value in fields.items())
    return f"<player>\n{children}</player>\n"


def fide_xml(players):
    return f"<playerslist>\n{''.join(map(fide_element, players))}</playerslist>\n"
