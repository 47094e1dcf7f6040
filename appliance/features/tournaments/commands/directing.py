"""Commands about the tournament as a whole."""

from msgspec.structs import replace

from appliance.features.classes import tidy
from appliance.features.tournaments import naming
from appliance.features.tournaments.commands import people
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.state import (
    TEAM_FORMATS,
    WITHOUT_PLANNED_ROUNDS,
    Format,
    Note,
    Step,
    TieBreak,
    Tournament,
    TournamentSettings,
)
from appliance.features.tournaments.weeks import dates
from appliance.foundation.core.errors import Conflict, InvalidField, NotFound, TooLarge
from appliance.foundation.core.time_source import SECOND, Instant, as_datetime
from appliance.words import Message, say

MAX_NOTES = 10
ARENA_MINUTES = 45

_FOR_A_ROUND_ROBIN: tuple[TieBreak, ...] = ("DE", "WIN", "SB", "KS")
_USUAL_TIE_BREAKS: dict[Format, tuple[TieBreak, ...]] = {
    "swiss": ("BH/C1", "BH", "SB", "DE", "WIN"),
    "round_robin": _FOR_A_ROUND_ROBIN,
    "double_round_robin": _FOR_A_ROUND_ROBIN,
}


def valid_title(typed: str, field: str = "name") -> str:
    title = tidy(typed)
    if not title or not title.isprintable():
        raise InvalidField(field, say("This must be plain text, and not empty."))
    return title


def completed(settings: TournamentSettings, now: Instant) -> TournamentSettings:
    """Checked, and with the usual choice for whatever was left out."""
    scoring = settings.scoring
    if not scoring.win > scoring.draw > scoring.loss or scoring.bye > scoring.win:
        raise InvalidField(
            "scoring", say("A win must beat a draw, a draw a loss, and a bye must not beat a win.")
        )
    if settings.format in TEAM_FORMATS:
        settings = replace(settings, scoring=replace(scoring, bye=scoring.win))  # As an empty board gives.
    usual = _USUAL_TIE_BREAKS.get(settings.format, ())
    return replace(
        settings,
        name=valid_title(settings.name),
        day=settings.day or as_datetime(now).astimezone().date(),
        minutes=settings.minutes or (ARENA_MINUTES if settings.format == "arena" else 0),
        tie_breaks=tuple(dict.fromkeys(settings.tie_breaks))
        if usual and settings.tie_breaks is not None
        else usual,
    )


def configure(state: Tournament, asked: TournamentSettings, now: Instant) -> Step:
    before, after = state.settings, completed(replace(asked, day=asked.day or state.settings.day), now)
    # Who sees it, and whether it is rated, decide no result, and must be changeable without reopening it.
    if replace(after, is_club_rated=before.is_club_rated, is_public=before.is_public) != before:
        state.require_open()
    if state.rounds and after.format != before.format:
        raise Conflict(say("The format cannot be changed once a round has been paired."))
    if after.play_off_games != before.play_off_games and any(played.play_off for played in state.rounds):
        raise Conflict(say("The number of tie-break games cannot be changed once one has been paired."))
    if after.format in ("swiss", "keizer") and after.rounds < len(state.rounds):
        too_few = say(
            "{count, plural, one {# round has been paired already.} "
            "other {# rounds have been paired already.}}",
            count=len(state.rounds),
        )
        raise InvalidField("rounds", too_few)
    changed = replace(state, settings=after)
    if after.format != before.format:
        changed = _fitted_to_format(changed)
    if after.day and after.day != before.day and 1 in changed.round_days:
        changed = dates.with_days(changed, dates.planned_days(changed) | {1: after.day}, "day")
    if after.minutes != before.minutes:
        # A new length is how an arena that was stopped goes on.
        changed = replace(changed, rounds=tuple(replace(played, stopped_at=0) for played in state.rounds))
    people.require_room(changed, len(state.entrants))
    names = [name for name in after.__struct_fields__ if getattr(after, name) != getattr(before, name)]
    if not names:
        return Step(changed, sentences.CHANGED_NOTHING())
    settings = [sentences.SETTING(setting=name) for name in names]
    return Step(changed, sentences.CHANGED_SETTINGS(settings=settings))


def _fitted_to_format(state: Tournament) -> Tournament:
    """Without what was chosen for another format, where it would act with no screen to undo it."""
    entrants = tuple(replace(entrant, absences={}, announced=()) for entrant in state.entrants)
    state = replace(state, entrants=entrants, attendance_taken_for=0)
    if state.format in WITHOUT_PLANNED_ROUNDS:
        state = replace(state, self_service=replace(state.self_service, absences=False))
    if state.format == "arena":
        state = replace(state, round_days={})
    return state


def add_note(state: Tournament, text: str, break_minutes: int | None, now: Instant) -> Step:
    """A break replaces the one before it."""
    state.require_open()
    note = Note(state.next_id, valid_title(text, "text"))
    kept, message = state.notes, sentences.POSTED_NOTE(note=_quoted(note, state))
    if break_minutes:
        note = replace(note, break_until=now + break_minutes * 60 * SECOND)
        kept = tuple(other for other in kept if other.break_until is None)
        message = sentences.CALLED_BREAK(minutes=break_minutes, note=_quoted(note, state))
    if len(kept) >= MAX_NOTES:
        raise TooLarge(say("There are {count, number} notes on show. Take one down first.", count=MAX_NOTES))
    return Step(replace(state, notes=(*kept, note), next_id=state.next_id + 1), message)


def remove_note(state: Tournament, note_id: int) -> Step:
    note = next((note for note in state.notes if note.id == note_id), None)
    if note is None:
        raise NotFound(say("There is no such note."))
    notes = tuple(other for other in state.notes if other is not note)
    return Step(replace(state, notes=notes), sentences.TOOK_DOWN_NOTE(note=_quoted(note, state)))


def _quoted(note: Note, state: Tournament) -> Message:
    return naming.typed(note.text, naming.accounts_of(state))


def set_closed(state: Tournament, *, is_closed: bool) -> Step:
    if is_closed and state.pending_boards:
        raise Conflict(say("Some games have no result yet. Enter them, or unpair the round, before closing."))
    if is_closed and state.outstanding_boards:
        raise Conflict(say("A postponed game has no result yet. Enter one, or a forfeit, before closing."))
    return Step(
        replace(state, is_closed=is_closed, notes=() if is_closed else state.notes),
        sentences.CLOSED() if is_closed else sentences.REOPENED(),
    )
