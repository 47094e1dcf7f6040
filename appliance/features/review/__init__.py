"""Review and analysis."""

from appliance.features.review.analysis.analyst import GOOD_WITHIN_POINTS, Analyst
from appliance.features.review.findings import Effort, Variation
from appliance.features.review.jobs.queue import GAME_REVIEWED
from appliance.features.review.jobs.remote import work_for
from appliance.features.review.offline import review_pgn
from appliance.features.review.openings import LONGEST_PLIES, Opening, opening_of
from appliance.features.review.service import Reviewed, Reviews, forget_review
from appliance.features.review.shapes import (
    Accuracy,
    Evaluation,
    OpeningName,
    Phase,
    Review,
    ReviewedMove,
    Verdict,
)
from appliance.features.review.tables import OWN_GAME_IDS, REVIEW_ARRIVED, check_lines
from appliance.features.review.verdicts import sentences
from appliance.features.review.verdicts.errors import Theme
from appliance.features.review.verdicts.grading import CLAMP_CP, MISTAKE_POINTS, Grade
from appliance.features.review.verdicts.report import phase_of
from appliance.features.review.verdicts.sentences import about_move
