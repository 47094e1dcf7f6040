"""The game library."""

from appliance.features.library.collections.texts import CollectionTexts
from appliance.features.library.games.records import Records
from appliance.features.library.games.service import REVIEWED_GAME_CHANGED, LibraryGames
from appliance.features.library.search.query import SEARCH_TERMS
from appliance.features.library.shapes import (
    MAX_PGN_BODY_BYTES,
    Among,
    AnnotatedGame,
    GameOrder,
    ImportedGame,
    LibraryGame,
    LibraryPage,
    Name,
)
