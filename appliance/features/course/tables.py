"""The table of results, and a person's own in their archive."""

from typing import Annotated

from msgspec import Meta

from appliance.features.classes import PUPILS
from appliance.features.course.results import MOST_STARS, Kind, keeping_the_best
from appliance.foundation.storage import Statement
from appliance.foundation.storage.belongings import Arrival, Item, Moment, TableSection
from appliance.foundation.storage.row_security import own


class ResultItem(Item):
    kind: Kind
    name: Annotated[str, Meta(pattern=r"\A[\w-]{1,60}\Z")]
    stars: Annotated[int, Meta(ge=1, le=MOST_STARS)]
    done_at: Moment


class CourseResults(TableSection[ResultItem]):
    name, key, shape, most = "course_results", ("kind", "name"), ResultItem, 10_000

    def adding(self, arrival: Arrival, item: ResultItem) -> Statement:
        return keeping_the_best(arrival.user_id, item.kind, item.name, item.stars, item.done_at)


TABLES = {"course_results": own("user_id", PUPILS)}
ARCHIVE = (CourseResults,)
