"""Operations on a class's live lesson. Each change is also pushed, whole, on the socket's `me` feed."""

from collections.abc import Callable

from appliance.features.teaching import shapes, state
from appliance.features.teaching.service import LiveLessons, scene_of
from appliance.features.teaching.shapes import CoachsLesson, LiveLessonRequest, PupilsLesson
from appliance.features.teaching.state import Scene
from appliance.foundation.core.access import Access, Caller, Tokens, as_the_server
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.operations import Operations
from appliance.words import say

operations = Operations[LiveLessons]()
_PATH = "/classes/{classId}/teaching"


@operations.add("teaching.get", f"GET {_PATH}", Access.COACH, Tokens.NONE)
async def get(lessons: LiveLessons, caller: Caller, request: LiveLessonRequest) -> CoachsLesson:
    """The class's live lesson as its coach sees it, with each pupil's answer."""
    return (await lessons.coached_by(caller, request.class_id)).for_coach(lessons.lobby.presence)


@operations.add("teaching.projector", f"GET {_PATH}/projector", Access.COACH, Tokens.NONE)
async def projector(
    lessons: LiveLessons, caller: Caller, request: LiveLessonRequest
) -> shapes.ProjectedLesson:
    """The class's live lesson as the whole room may see it."""
    return (await lessons.coached_by(caller, request.class_id)).for_projector(lessons.lobby.presence)


@operations.add("teaching.questions", f"GET {_PATH}/questions", Access.COACH, Tokens.NONE)
async def questions(
    lessons: LiveLessons, caller: Caller, request: shapes.PastQuestionsRequest
) -> shapes.PastQuestions:
    """The questions that the class was last asked, in any lesson, and what each pupil answered."""
    group = await lessons.register.coached_by(caller, request.class_id)
    with as_the_server():  # For an admin, whom row security would show none.
        found = await lessons.store.latest_questions(group.id, request.limit + 1, request.cursor)
    page = found[: request.limit]
    return shapes.PastQuestions(page, page[-1].question_id if len(found) > len(page) else None)


@operations.add("teaching.attend", f"GET {_PATH}/pupil", Access.ACCOUNT, Tokens.NONE)
async def attend(lessons: LiveLessons, caller: Caller, request: LiveLessonRequest) -> PupilsLesson:
    """The class's live lesson as one of its pupils sees it."""
    return (await lessons.attended_by(caller, request.class_id)).for_pupil(caller.user.user_id)


@operations.add("teaching.start", f"POST {_PATH}", Access.COACH, Tokens.NONE)
async def start(lessons: LiveLessons, caller: Caller, request: shapes.StartTeaching) -> CoachsLesson:
    """Begin a live lesson, and call the pupils to it. If one is on, it only shows `board`."""
    return (await lessons.start(caller, request.class_id, request.board)).for_coach(lessons.lobby.presence)


@operations.add("teaching.end", f"POST {_PATH}/end", Access.COACH, Tokens.NONE)
async def end(lessons: LiveLessons, caller: Caller, request: LiveLessonRequest) -> CoachsLesson:
    """End the live lesson. It also ends when its board has not changed for two hours."""
    return (await lessons.end(caller, request.class_id)).for_coach(lessons.lobby.presence)


@operations.add("teaching.show", f"PUT {_PATH}/board", Access.COACH, Tokens.NONE)
async def show(lessons: LiveLessons, caller: Caller, request: shapes.ShowBoard) -> CoachsLesson:
    """Show any position, with any arrows. Another position ends a question; the other modes go on."""
    return await _act(lessons, caller, request, lambda scene: state.showing(scene, request.board))


@operations.add("teaching.ask", f"POST {_PATH}/question", Access.COACH, Tokens.NONE)
async def ask(lessons: LiveLessons, caller: Caller, request: shapes.AskClass) -> CoachsLesson:
    """Ask everyone for a move in the position on show. While a question is open, this changes nothing."""
    return await _act(lessons, caller, request, lambda scene: state.asking(scene, request))


@operations.add("teaching.reveal", f"POST {_PATH}/reveal", Access.COACH, Tokens.NONE)
async def reveal(lessons: LiveLessons, caller: Caller, request: shapes.RevealAnswer) -> CoachsLesson:
    """Take no more answers, and show the right moves, if there are any. Call it again to change which."""
    question_id = str(request.question_id)
    return await _act(
        lessons, caller, request, lambda scene: state.revealing(scene, question_id, request.right)
    )


@operations.add("teaching.hand", f"POST {_PATH}/hand", Access.COACH, Tokens.NONE)
async def hand(lessons: LiveLessons, caller: Caller, request: shapes.HandBoard) -> CoachsLesson:
    """Let one pupil move on the class's board, for both sides. The coach still can."""
    lesson, user_id = await lessons.coached_by(caller, request.class_id), str(request.user_id)
    scene_of(lesson)
    if user_id not in lesson.pupils:
        raise NotFound(say("That person is not in this class."))
    await lessons.change(lesson, lambda scene: state.handing(scene, user_id))
    return lesson.for_coach(lessons.lobby.presence)


@operations.add("teaching.explore", f"POST {_PATH}/explore", Access.COACH, Tokens.NONE)
async def explore(lessons: LiveLessons, caller: Caller, request: LiveLessonRequest) -> CoachsLesson:
    """Let each pupil move alone from the position on show. Their moves stay on their own devices."""
    return await _act(lessons, caller, request, state.exploring)


@operations.add("teaching.callBack", f"POST {_PATH}/call", Access.COACH, Tokens.NONE)
async def call_back(lessons: LiveLessons, caller: Caller, request: LiveLessonRequest) -> CoachsLesson:
    """Have everyone follow the coach's board again, from any mode and any page."""
    return await _act(lessons, caller, request, state.following)


@operations.add("teaching.answer", f"PUT {_PATH}/answer", Access.ACCOUNT, Tokens.NONE)
async def answer(lessons: LiveLessons, caller: Caller, request: shapes.AnswerQuestion) -> PupilsLesson:
    """Answer the open question. A pupil may change their answer until the reveal."""
    lesson, user_id = await lessons.attended_by(caller, request.class_id), caller.user.user_id
    await lessons.answer(lesson, user_id, str(request.question_id), request.move)
    return lesson.for_pupil(user_id)


@operations.add("teaching.move", f"POST {_PATH}/moves", Access.ACCOUNT, Tokens.NONE)
async def move(lessons: LiveLessons, caller: Caller, request: shapes.MoveForClass) -> PupilsLesson:
    """Move on the class's board, as the pupil to whom it was handed."""
    lesson, user_id = await lessons.attended_by(caller, request.class_id), caller.user.user_id
    await lessons.change(lesson, lambda scene: state.moving(scene, user_id, request.fen, request.move))
    return lesson.for_pupil(user_id)


async def _act(
    lessons: LiveLessons, caller: Caller, request: LiveLessonRequest, action: Callable[[Scene], Scene]
) -> CoachsLesson:
    lesson = await lessons.coached_by(caller, request.class_id)
    await lessons.change(lesson, action)
    return lesson.for_coach(lessons.lobby.presence)
