"""What the tests that span every feature need to know about `term`."""

from appliance.features.term.days import day_of

OPEN_TO = {
    "coach": """
        term.get term.export term.addDay term.removeDay term.correct term.notes term.addNote term.editNote
        term.deleteNote"""
}
ABOUT_THE_CALLER = set()
SECRETS = ["a private note on a pupil"]


async def _keep_a_term(club, coach, class_id, user_id):
    day, notes = day_of(club.time.now()).isoformat(), f"classes/{class_id}/members/{user_id}/notes"
    (await coach.put(f"classes/{class_id}/attendance/{day}")).ok()
    (await coach.post(notes, text=SECRETS[0])).ok()
    return {"day": day, "noteId": (await coach.get(notes)).ok()["notes"][0]["noteId"], "isPresent": False}


async def someone_elses_things(club, owner, values):
    return await _keep_a_term(club, owner, values["classId"], values["userId"])


async def fill(club, admin, ann):
    """Ann has left the class, which keeps what it recorded."""
    class_id = (await admin.post("classes", name="Last year")).ok()["classId"]
    (await admin.post(f"classes/{class_id}/members", username="ann")).ok()
    await _keep_a_term(club, admin, class_id, ann.id)
    (await ann.delete(f"classes/{class_id}/members/{ann.id}")).ok()
