"""The tables of attendance and notes. A pupil's archive has their attendance, and no notes."""

from appliance.features.classes import COACHED_CLASSES
from appliance.foundation.storage.belongings import Item, TableSection
from appliance.foundation.storage.row_security import own


class OwnAttendance(TableSection[Item]):
    name, key = "attendance", ("class_id", "day")
    columns = "class_id, day, is_present, (SELECT name FROM classes WHERE id = class_id) AS class_name"


_COACHED = f"class_id IN ({COACHED_CLASSES})"

TABLES = {"class_days": _COACHED, "attendance": f"{own('user_id')} OR {_COACHED}", "pupil_notes": _COACHED}
ARCHIVE = (OwnAttendance,)
