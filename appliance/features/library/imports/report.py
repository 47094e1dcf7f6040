"""What an import has come to so far, and the events that tell of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import msgspec

from appliance.features.library import shapes
from appliance.features.library.imports.stored_reports import store_problem, store_report
from appliance.features.library.words import name_key
from appliance.foundation.core.text_files import Encoding
from appliance.words import Message, to_stored

MOST_PROBLEMS = 1000
MOST_NAMES = 10

_NAMES_COUNTED = 2000

ImportEvent = shapes.ImportProgress | shapes.ImportDone


@dataclass(kw_only=True)
class Report:
    id: str
    encoding: Encoding = "utf_8"
    passed_over: list[str] = field(default_factory=list)
    collection: shapes.ArrivedCollection | None = None
    stopped: Message | None = None
    imported: int = 0
    duplicates: int = 0
    problems: list[shapes.ImportProblem] = field(default_factory=list)
    stored_problems: list[msgspec.Raw] = field(default_factory=list)
    """Made once, since the report is stored again after every batch."""
    problems_by_kept: Counter[bool] = field(default_factory=Counter)
    names: Counter[str] = field(default_factory=Counter)

    def count_games(self, games: int, new: int) -> None:
        self.imported += new
        self.duplicates += games - new

    def count_problems(self, problems: Iterable[shapes.ImportProblem]) -> None:
        for problem in problems:
            self.problems_by_kept[problem.kept] += 1
            if self.problems_by_kept[problem.kept] <= MOST_PROBLEMS:
                self.problems.append(problem)
                self.stored_problems.append(store_problem(problem))

    def count_names(self, names: Iterable[str]) -> None:
        self.names.update(names)
        if len(self.names) > 2 * _NAMES_COUNTED:
            self.names = Counter(dict(self.names.most_common(_NAMES_COUNTED)))

    def progress(self, share: float, new_problems: list[shapes.ImportProblem]) -> shapes.ImportProgress:
        return shapes.ImportProgress(
            import_id=self.id, progress=round(share, 4), problems=new_problems, **self._counts()
        )

    def done(self) -> shapes.ImportDone:
        names = [shapes.NameCount(*pair) for pair in self.names.most_common() if name_key(pair[0]).strip()]
        return shapes.ImportDone(
            **self._counts(),
            problems=self.problems,
            import_id=self.id,
            encoding=self.encoding,
            names=names[:MOST_NAMES],
            passed_over=self.passed_over[:MOST_PROBLEMS],
            collection=self.collection,
            stopped=self.stopped.english if self.stopped else None,
            stopped_message=self.stopped,
        )

    def as_row(self, stopped: Message | None) -> dict[str, Any]:
        """The columns that store it."""
        reason = to_stored(stopped) if stopped else None
        return {
            "imported": self.imported,
            "refused": self.problems_by_kept[False],
            "stopped": reason,
            "report": store_report(self.done(), self.stored_problems, reason),
        }

    def _counts(self) -> dict[str, int]:
        refused = self.problems_by_kept[False]
        return {"imported": self.imported, "duplicates": self.duplicates, "refused": refused}
