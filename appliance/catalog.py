"""The whole operation table. A new group of operations is listed here, and bound to its service in `app`."""

from appliance import about
from appliance.accounts import (
    administration,
    former_members,
    guest_games,
    own_account,
    own_data,
    sign_in_operations,
    sign_on_operations,
)
from appliance.chat import following, oversight
from appliance.chat import operations as chat
from appliance.classes import enrolment, lesson
from appliance.classes import operations as classes
from appliance.core.operations import Operation
from appliance.library import catalog as library
from appliance.lobby import events, players, profiles
from appliance.lobby import operations as lobby
from appliance.play import archive, bulk_export, practice
from appliance.play import operations as games
from appliance.review import catalog as review
from appliance.scoresheets import catalog as scoresheets
from appliance.tournaments import catalog as tournaments
from appliance.training import catalog as training
from appliance.upkeep import backups, integrity, policy, status

OPERATIONS: list[Operation] = [
    *about.operations,
    *sign_in_operations.operations,
    *sign_on_operations.operations,
    *own_account.operations,
    *own_data.operations,
    *guest_games.operations,
    *administration.operations,
    *former_members.operations,
    *games.operations,
    *archive.operations,
    *practice.operations,
    *bulk_export.operations,
    *following.operations,
    *chat.operations,
    *oversight.operations,
    *lobby.operations,
    *events.operations,
    *profiles.operations,
    *players.operations,
    *classes.operations,
    *enrolment.operations,
    *lesson.operations,
    *review.OPERATIONS,
    *training.OPERATIONS,
    *library.OPERATIONS,
    *scoresheets.OPERATIONS,
    *tournaments.OPERATIONS,
    *policy.operations,
    *backups.operations,
    *integrity.operations,
    *status.operations,
]
