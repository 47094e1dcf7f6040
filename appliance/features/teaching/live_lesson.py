"""One class's lesson in memory, and what each of its three audiences may see of it."""

from collections import Counter
from dataclasses import dataclass, field

from appliance.features.lobby import Presence
from appliance.features.teaching import shapes
from appliance.features.teaching.shapes import NamedMove
from appliance.features.teaching.state import Scene, named_move
from appliance.foundation.core.time_source import Instant


@dataclass(eq=False)
class LiveLesson:
    class_id: str
    version: int = 0
    scene: Scene | None = None
    """None while no lesson is on."""
    changed_at: Instant = 0
    answers: dict[str, str] = field(default_factory=dict)
    """To the question on show, by user id."""
    pupils: dict[str, str] = field(default_factory=dict)
    """Their names, by user id."""
    coach_ids: set[str] = field(default_factory=set)
    visiting_admin_ids: set[str] = field(default_factory=set)
    """An admin may teach any class, and is kept informed after looking in."""
    _last_version_taken: int = 0
    _named: dict[str, NamedMove] = field(default_factory=dict)

    def take_version(self) -> int:
        """For a change that is about to be committed. Several answers may be on their way at once."""
        self._last_version_taken = max(self._last_version_taken, self.version) + 1
        return self._last_version_taken

    def show(self, scene: Scene | None) -> None:
        question = scene and scene.question
        if not (question and self.is_asking(question.id)):
            self.answers, self._named = {}, {}
        self.scene = scene

    def is_asking(self, question_id: str) -> bool:
        question = self.scene.question if self.scene else None
        return question is not None and question.id == question_id

    def named(self, uci: str) -> NamedMove:
        """An answer to the question on show. A whole class gives only a few, so each is worked out once."""
        assert self.scene
        if uci not in self._named:
            named = named_move(self.scene.board(), uci)
            return self._named.setdefault(named.move, named)
        return self._named[uci]

    def for_pupil(self, user_id: str) -> shapes.PupilsLesson:
        if self.scene is None:
            return shapes.PupilsLesson(self.class_id, self.version, "off")
        answer = self.answers.get(user_id)
        return shapes.PupilsLesson(
            self.class_id,
            self.version,
            self.scene.mode,
            board=_board_of(self.scene),
            question=self._question(self.scene, for_coach=False),
            answer=self.named(answer) if answer else None,
            has_board=user_id == self.scene.holder_id,
        )

    def for_projector(self, presence: Presence) -> shapes.ProjectedLesson:
        if self.scene is None:
            return shapes.ProjectedLesson(self.class_id, self.version, "off")
        question, counts = self._question(self.scene, for_coach=False), self._counts()
        return shapes.ProjectedLesson(
            self.class_id,
            self.version,
            self.scene.mode,
            board=_board_of(self.scene),
            question=question,
            answered=sum(each.count for each in counts),
            expected=sum(1 for user_id in self.pupils if user_id in self.answers or presence.find(user_id)),
            counts=counts if question and question.is_revealed else [],
        )

    def for_coach(self, presence: Presence) -> shapes.CoachsLesson:
        if self.scene is None:
            return shapes.CoachsLesson(self.class_id, self.version, "off")
        return shapes.CoachsLesson(
            self.class_id,
            self.version,
            self.scene.mode,
            board=_board_of(self.scene),
            shown=self.scene.shown,
            sans=self.scene.sans,
            question=self._question(self.scene, for_coach=True),
            counts=self._counts(),
            pupils=[
                shapes.PupilInLesson(
                    user_id, name, presence.find(user_id) is not None, self.answers.get(user_id)
                )
                for user_id, name in self.pupils.items()
            ],
            holder_id=self.scene.holder_id,
        )

    def _question(self, scene: Scene, *, for_coach: bool) -> shapes.ClassQuestion | None:
        if (question := scene.question) is None:
            return None
        right = [self.named(uci) for uci in question.right if for_coach or question.is_revealed]
        return shapes.ClassQuestion(question.id, right, question.words, question.is_revealed)

    def _counts(self) -> list[shapes.AnswerCount]:
        counts = Counter(uci for user_id, uci in self.answers.items() if user_id in self.pupils)
        # Ties go by the move, as the order of arrival would tell the room whose answer is whose.
        ordered = sorted(counts, key=lambda uci: (-counts[uci], uci))
        return [shapes.AnswerCount(uci, self.named(uci).san, counts[uci]) for uci in ordered]


def _board_of(scene: Scene) -> shapes.BoardOnShow:
    shown = scene.shown
    return shapes.BoardOnShow(
        scene.fen,
        shown.orientation or "w",
        shown.drawn,
        last_move=shown.moves[-1] if shown.moves else None,
        last_san=scene.sans[-1] if scene.sans else None,
        chess960=shown.chess960,
    )
