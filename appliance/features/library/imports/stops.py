"""Why an import ended early. Its report stores the reason."""

from appliance.words import Wording

CANCELLED = Wording("import.cancelled", "The import was cancelled. Repeat it to finish it.")
UNFINISHED = Wording("import.unfinished", "The import did not finish. Repeat it to finish it.")
BROKEN_OFF = Wording(
    "import.broken_off",
    "The import had not finished, and may have added more than this. Repeat it to finish it.",
)
LIBRARY_FULL = Wording(
    "import.library_full",
    "Your library is full: it takes {games, number} games or {megabytes, number} MB. "
    "Delete some games to make room. The games from line {line} on were not imported.",
)
DISK_FULL = Wording(
    "import.disk_full",
    "The server's disk is nearly full. Ask whoever runs it to make room. "
    "Then import the file again to get the rest.",
)
DISK_FULL_AT_LINE = Wording(
    "import.disk_full_at_line",
    "The server's disk is nearly full. Ask whoever runs it to make room. "
    "The games from line {line} on were not imported.",
)
COLLECTION_FULL = Wording(
    "import.collection_full",
    "A collection takes {most, number} games. Use a saved search for more. "
    "Import the file again without the collection to get the rest.",
)
COLLECTION_DELETED = Wording(
    "import.collection_deleted", "The collection was deleted meanwhile. Import the file again to get it back."
)
TOO_MANY_COLLECTIONS = Wording(
    "import.too_many_collections", "You can have {most, number} collections. Delete one first."
)
TOO_MANY_GAMES = Wording(
    "import.too_many_games",
    "A collection takes {most, number} games. Rename yours, and import the file again.",
)
TOO_MANY_POSITIONS = Wording(
    "import.too_many_positions",
    "Your collection of that name would have over {most, number} positions. "
    "Rename it, and the file gets one of its own.",
)
