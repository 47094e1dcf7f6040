"""The first steps and the endgames, and how far each person has come in them."""

from appliance.features.course.endgames.positions import ENDGAMES
from appliance.features.course.results import Results
from appliance.features.course.steps.stages import LEVELS, STAGES
