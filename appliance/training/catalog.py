"""This feature's part of the operation table."""

from appliance.core.operations import Operation
from appliance.training.drills import operations as drills
from appliance.training.homework import operations as homework
from appliance.training.insights import operations as insights
from appliance.training.repertoire import operations as repertoire

OPERATIONS: list[Operation] = [
    *drills.reading,
    *drills.operations,
    *homework.operations,
    *repertoire.operations,
    *repertoire.coaching,
    *insights.operations,
]
