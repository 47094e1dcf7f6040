"""Tasks, drills, repertoires and insights."""

from appliance.features.training.drills.service import Drills
from appliance.features.training.drills.shapes import DrillCard, DrillMarking, DrillQueue
from appliance.features.training.hooks import AT_A_TASK, IS_NEW_TO_CHESS, TaskNews
from appliance.features.training.insights.shapes import ComputerFaced
from appliance.features.training.notes import BoardMark
from appliance.features.training.repertoire.book import Book, Entry
from appliance.features.training.repertoire.gaps import WITH_REPLIES, GapFinder
from appliance.features.training.repertoire.shapes import GapSource, RepertoireGaps
from appliance.features.training.repertoire.store import Owner, RepertoireStore
from appliance.features.training.tasks.adviser import Adviser
from appliance.features.training.tasks.against_engine import AgainstEngine
from appliance.features.training.tasks.aims import Aim, Objection
from appliance.features.training.tasks.examiner import Examiner
from appliance.features.training.tasks.lines import LineRules
from appliance.features.training.tasks.shapes import (
    LONGEST_NOTE,
    FreeBoard,
    Marking,
    MovesSoFar,
    NewTaskRequest,
    Note,
    ShownTask,
    TaskAnswer,
    Uci,
)
from appliance.features.training.tasks.solution import MOST_LINE_PLIES, Solution, columns_of, task_in
from appliance.features.training.tasks.targets import Targets
from appliance.features.training.tasks.task import Task
