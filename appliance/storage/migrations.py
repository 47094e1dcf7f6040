"""The order of the migrations. Add one to the end; never edit one that has been released."""

import re
from collections.abc import Mapping

from appliance.storage.driver import Statement
from appliance.storage.schema import (
    club,
    doors,
    follow_ups,
    guest_games,
    library,
    library_reports,
    moves_tried,
    review,
    running_times,
    scoresheets,
    second_coaches,
    tournaments,
    training,
)

MIGRATIONS = [
    step.SQL
    for step in (
        club,
        follow_ups,
        review,
        training,
        library,
        scoresheets,
        tournaments,
        doors,
        running_times,
        second_coaches,
        library_reports,
        moves_tried,
        guest_games,
    )
]
LATEST_VERSION = len(MIGRATIONS)


def data_tables(version: int) -> list[str]:
    """That version's tables in the order made, which puts each after those that it refers to."""
    names = re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS[:version]))
    return [name for name in names if name != "installation"]


def upgrade_to(version: int, fragments: Mapping[str, str]) -> list[Statement]:
    """One migration with its version number, to be committed together."""
    script = MIGRATIONS[version - 1].format_map(fragments)
    steps = [Statement(sql) for sql in script.split(";\n") if sql.strip()]
    return [*steps, Statement("UPDATE installation SET schema_version = $1", (version,))]
