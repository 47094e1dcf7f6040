"""Operations on a class's term. All are for its own coaches: being an admin opens none."""

from dataclasses import dataclass
from uuid import UUID

from appliance.features.classes import Group, Register
from appliance.features.term import shapes
from appliance.features.term.attendance import Attendance
from appliance.features.term.days import Span
from appliance.features.term.notes import Notebook
from appliance.features.term.progress import ProgressTable
from appliance.features.term.spreadsheet import rows_of
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import Forbidden, NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.spreadsheet import csv_file
from appliance.foundation.core.wire import Attachment
from appliance.words import say


@dataclass
class Term:
    register: Register
    table: ProgressTable
    attendance: Attendance
    notebook: Notebook

    async def own_class(self, caller: Caller, class_id: UUID) -> Group:
        group = await self.register.coached_by(caller, class_id)
        if not group.is_coached_by(caller):
            raise Forbidden(say("Only the class's coach can do this."))
        return group

    async def member_id(self, group: Group, user_id: UUID) -> str:
        if group.id not in await self.register.class_ids_of(str(user_id)):
            raise NotFound(say("That person is not in this class."))
        return str(user_id)


operations = Operations[Term]()
_DAY = "/classes/{classId}/attendance/{day}"
_NOTES = "/classes/{classId}/members/{userId}/notes"
_NOTE = "/classes/{classId}/notes/{noteId}"


@operations.add("term.get", "GET /classes/{classId}/term", Access.COACH, Tokens.NONE)
async def get(term: Term, caller: Caller, request: shapes.TermRequest) -> shapes.ClassTerm:
    """Each pupil's progress, and who was at each lesson."""
    group = await term.own_class(caller, request.class_id)
    return await term.table.of(group, Span.between(request.first, request.last), caller.user.user_id)


@operations.add("term.export", "GET /classes/{classId}/term/export", Access.COACH, Tokens.NONE)
async def export(term: Term, caller: Caller, request: shapes.TermRequest) -> Attachment:
    """The same as CSV, with no notes."""
    return csv_file(f"term-{str(request.class_id)[:8]}.csv", rows_of(await get(term, caller, request)))


@operations.add("term.addDay", f"PUT {_DAY}", Access.COACH, Tokens.NONE)
async def add_day(term: Term, caller: Caller, request: shapes.ClassDayRequest) -> None:
    """Record a lesson that was held away from the screens, with everyone present. One that is there stays."""
    group = await term.own_class(caller, request.class_id)
    await term.attendance.add_day(group.id, request.day)


@operations.add("term.removeDay", f"DELETE {_DAY}", Access.COACH, Tokens.NONE)
async def remove_day(term: Term, caller: Caller, request: shapes.ClassDayRequest) -> None:
    """Forget a day that was no lesson, and its attendance."""
    group = await term.own_class(caller, request.class_id)
    await term.attendance.remove_day(group.id, request.day)


@operations.add("term.correct", f"PUT {_DAY}/{{userId}}", Access.COACH, Tokens.NONE)
async def correct(term: Term, caller: Caller, request: shapes.CorrectAttendanceRequest) -> None:
    """Say whether a pupil was at a lesson. Only a coach changes that again."""
    group = await term.own_class(caller, request.class_id)
    user_id = await term.member_id(group, request.user_id)
    await term.attendance.correct(group.id, request.day, user_id, is_present=request.is_present)


@operations.add("term.notes", f"GET {_NOTES}", Access.COACH, Tokens.NONE)
async def notes(term: Term, caller: Caller, request: shapes.PupilNotesRequest) -> shapes.PupilNotes:
    """This class's notes on a pupil, even one who has left it."""
    group = await term.own_class(caller, request.class_id)
    return shapes.PupilNotes(await term.notebook.about(group.id, str(request.user_id)))


@operations.add("term.addNote", f"POST {_NOTES}", Access.COACH, Tokens.NONE)
async def add_note(term: Term, caller: Caller, request: shapes.AddPupilNoteRequest) -> None:
    """Add a note that only the class's coaches can read."""
    group = await term.own_class(caller, request.class_id)
    await term.notebook.add(group.id, await term.member_id(group, request.user_id), request.text)


@operations.add("term.editNote", f"PUT {_NOTE}", Access.COACH, Tokens.NONE)
async def edit_note(term: Term, caller: Caller, request: shapes.EditPupilNoteRequest) -> None:
    """Change a note's text. It keeps its date."""
    group = await term.own_class(caller, request.class_id)
    await term.notebook.edit(group.id, str(request.note_id), request.text)


@operations.add("term.deleteNote", f"DELETE {_NOTE}", Access.COACH, Tokens.NONE)
async def delete_note(term: Term, caller: Caller, request: shapes.PupilNoteRequest) -> None:
    """Delete a note."""
    group = await term.own_class(caller, request.class_id)
    await term.notebook.delete(group.id, str(request.note_id))
