"""How `course` fits into the server."""

from appliance.features.accounts import HANDING_OVER, LEARNING_ON_OFFER
from appliance.features.course import progress, tables
from appliance.features.course.endgames import operations as endgames
from appliance.features.course.results import Results
from appliance.features.course.steps import operations as steps
from appliance.features.training import IS_NEW_TO_CHESS
from appliance.foundation.feature import Feature

FEATURE = Feature(
    operations=[progress.operations, endgames.operations, steps.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    reactions=[
        HANDING_OVER.calls(Results.hand_over),
        LEARNING_ON_OFFER.calls(Results.has_any_to_hand_over),
        IS_NEW_TO_CHESS.calls(Results.has_done_a_level),
    ],
)
