"""How `training` fits into the server."""

from appliance.features.accounts import HANDING_OVER
from appliance.features.training import tables
from appliance.features.training.drills import operations as drills
from appliance.features.training.handing_over import hand_over
from appliance.features.training.insights import operations as insights
from appliance.features.training.intake import Intake
from appliance.features.training.repertoire import ledger
from appliance.features.training.repertoire import operations as repertoire
from appliance.features.training.repertoire.checking import Checker
from appliance.features.training.repertoire.ledger import Ledger
from appliance.foundation.feature import Feature
from appliance.foundation.storage import Job

FEATURE = Feature(
    operations=[
        drills.reading,
        drills.operations,
        repertoire.operations,
        repertoire.coaching,
        insights.operations,
    ],
    tables=tables.TABLES,
    also_reads=tables.ALSO_READS,
    archive=tables.ARCHIVE,
    jobs=[
        Job("training.countGame", Intake.after_ending),
        Job("training.learnFromReview", Intake.after_review),
        Job("training.startAfresh", Intake.start_afresh, only_if=lambda game: not (game and game.ending)),
        Job(ledger.SETTLE, Ledger.settle_changes),
        Job(ledger.REBUILD, Ledger.rebuild_after_archive),
        Job(ledger.CHECK, Checker.take_a_turn, in_order=True),
    ],
    reactions=[HANDING_OVER.calls(hand_over)],
)
