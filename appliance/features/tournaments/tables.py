"""The tables of tournaments. They are the club's record, and in nobody's archive."""

from appliance.foundation.storage.row_security import ANYONE

TABLES = dict.fromkeys(
    [
        "tournaments",
        "tournament_changed_boards",
        "tournament_history",
        "tournament_games",
        "tournament_events",
        "seasons",
        "club_rating_seeds",
        "club_rating_lines",
    ],
    ANYONE,
)
