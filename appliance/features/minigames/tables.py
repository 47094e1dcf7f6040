"""The table of mini-games, and a person's own in their archive."""

from appliance.features.accounts import ADMINS
from appliance.features.classes import COACHED_CLASSES
from appliance.foundation.storage.belongings import Item, TableSection
from appliance.foundation.storage.row_security import READER


class PlayedMiniGames(TableSection[Item]):
    """To read only: they belong to a class, which no other club has."""

    name, owned = "mini_games", "(white_id = $1 OR black_id = $1)"
    columns = """id, kind, CASE WHEN white_id = $1 THEN 'w' ELSE 'b' END AS side,
                 moves, ending, winner, started_at"""


_COACHED = f"class_id IN ({COACHED_CLASSES}) OR {READER} IN ({ADMINS})"

TABLES = {"mini_games": f"{READER} IN (white_id, black_id) OR {_COACHED}"}
ARCHIVE = (PlayedMiniGames,)
