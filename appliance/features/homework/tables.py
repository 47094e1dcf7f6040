"""The tables of homework, and a person's results in their archive."""

from appliance.features.accounts import ADMINS
from appliance.features.classes import COACHED_CLASSES, JOINED_CLASSES, PUPILS
from appliance.foundation.storage.belongings import Item, TableSection
from appliance.foundation.storage.row_security import READER, own


class HomeworkResults(TableSection[Item]):
    name, key = "homework_results", ("task_id",)
    columns = "task_id, standing, misses, tried, wrong_moves, finished_at, fen"


_IS_ADMIN = f"{READER} IN ({ADMINS})"
_OF_A_PUPIL = f"{own('user_id', PUPILS)} OR {_IS_ADMIN}"

# A rule that reads another table gets only the rows that that table's rule allows.
TABLES = {
    "homework": f"""class_id IN ({COACHED_CLASSES}) OR {_IS_ADMIN}
        OR (NOT is_draft AND class_id IN ({JOINED_CLASSES}))""",
    "homework_tasks": "homework_id IN (SELECT id FROM homework)",
    "homework_puzzles": f"({_OF_A_PUPIL}) AND task_id IN (SELECT id FROM homework_tasks)",
    "homework_results": _OF_A_PUPIL,
}
ARCHIVE = (HomeworkResults,)
