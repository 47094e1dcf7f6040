"""How `classes` fits into the server."""

from appliance.features.accounts import CLASS_PLACES, ENDING_CARD
from appliance.features.classes import enrolment, games, operations, simul, tables
from appliance.features.classes.store import ClassStore
from appliance.foundation.feature import Feature

FEATURE = Feature(
    operations=[operations.operations, enrolment.operations, games.operations, simul.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    reactions=[CLASS_PLACES.calls(ClassStore.places), ENDING_CARD.calls(ClassStore.end_card)],
)
