"""The tables of live lessons, and a pupil's answers for their archive."""

from appliance.features.classes import COACHED_CLASSES, PUPILS
from appliance.foundation.storage.belongings import Item, TableSection
from appliance.foundation.storage.row_security import READER, own


class Answers(TableSection[Item]):
    """Without the right moves, which may not have been revealed yet."""

    name, key = "class_answers", ("question_id",)
    columns = (
        "question_id, (SELECT fen FROM class_questions WHERE id = question_id) AS fen, move, answered_at"
    )


_COACHED = f"class_id IN ({COACHED_CLASSES})"
_ANSWERED = f"id IN (SELECT question_id FROM class_answers WHERE user_id = {READER})"

TABLES = {
    "live_lessons": _COACHED,
    "class_questions": f"{_COACHED} OR {_ANSWERED}",
    "class_answers": own("user_id", PUPILS),
}
ARCHIVE = (Answers,)
