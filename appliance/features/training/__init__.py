"""Drills, homework, repertoires and insights."""

from appliance.features.training.drills.shapes import DrillCard, DrillMarking, DrillQueue
from appliance.features.training.insights.shapes import ComputerFaced
from appliance.features.training.repertoire.book import Book, Entry
from appliance.features.training.repertoire.gaps import WITH_REPLIES, GapFinder
from appliance.features.training.repertoire.shapes import GapSource, RepertoireGaps
from appliance.features.training.repertoire.store import Owner, RepertoireStore
