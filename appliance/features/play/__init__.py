"""Games being played, and their records."""

from appliance.features.play.commands.permissions import own_color_between_people
from appliance.features.play.commands.timing import Lag
from appliance.features.play.live.assistance import Assistance
from appliance.features.play.live.attendance import Attendance
from appliance.features.play.live.engagements import BUSY_ELSEWHERE, ENGAGEMENT_CHANGED, Engagements
from appliance.features.play.live.fair_play import FairPlay
from appliance.features.play.live.games import GAME_CHANGED, PLAIN_MOVE, LiveGame, LiveGames
from appliance.features.play.live.pairing import Pairing, Terms
from appliance.features.play.live.watching import GameDescribed, PositionReached, WatchedEvent
from appliance.features.play.records.bulk_export import REVIEWED_AMONG, ExportedGame
from appliance.features.play.records.export import played_game, tags_of
from appliance.features.play.records.lists import GameLists
from appliance.features.play.records.reads import StoredGames
from appliance.features.play.records.scores import KEPT_ELSEWHERE, Contestant, Score, Scores
from appliance.features.play.records.writes import GAME_ENDED
from appliance.features.play.service import Games
from appliance.features.play.shapes import (
    COMPUTER,
    HUMAN,
    ClockTerms,
    Game,
    GameChanged,
    GamePage,
    GamePageRequest,
    GameRequest,
    GameSummary,
    History,
    MovePlayed,
    MoveText,
    Player,
    Players,
    PlyNumber,
    Preview,
    TermsRequest,
    Variant,
)
from appliance.features.play.state import GameState, Origin, Record, Seat
