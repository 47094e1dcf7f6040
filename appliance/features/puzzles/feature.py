"""How `puzzles` fits into the server."""

from appliance.features.accounts import HANDING_OVER, LEARNING_ON_OFFER
from appliance.features.puzzles import tables
from appliance.features.puzzles.harvest.service import CONFIRM, Harvest
from appliance.features.puzzles.imported import operations as imports
from appliance.features.puzzles.imported.service import Importer
from appliance.features.puzzles.solving import operations as solving
from appliance.features.puzzles.solving.store import SolverStore, hand_over
from appliance.features.puzzles.stock import service as stock
from appliance.features.review import Reviews
from appliance.foundation.feature import CLEANING_UP, Feature
from appliance.foundation.storage import Job

FEATURE = Feature(
    operations=[solving.operations, stock.operations, imports.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    jobs=[
        Job("puzzles.followGame", Harvest.follow_game, only_if=lambda game: not (game and game.ending)),
        Job(CONFIRM, Harvest.confirm, reads=Reviews.reviewed, in_order=True),
    ],
    reactions=[HANDING_OVER.calls(hand_over), LEARNING_ON_OFFER.calls(SolverStore.has_any_to_hand_over)],
    background=[CLEANING_UP.calls(Importer.remove_leftovers)],
)
