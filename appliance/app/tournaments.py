"""Wires `tournaments` into the app."""

from typing import TYPE_CHECKING

from appliance.app.part import Part
from appliance.storage.change_lock import ChangeLock
from appliance.tournaments import (
    events,
    files,
    forgetting,
    news,
    operations,
    people_operations,
    round_operations,
    scoresheets,
    seasons,
)
from appliance.tournaments.hall import Hall
from appliance.tournaments.hosting import Hosting
from appliance.tournaments.reckoner import Reckoner
from appliance.tournaments.room import Event
from appliance.tournaments.steward import BEAT_SECONDS, Steward
from appliance.tournaments.store import Shelf, TournamentStore

if TYPE_CHECKING:
    from appliance.app import App


class TournamentPart(Part):
    def __init__(self, app: "App") -> None:
        self._app = app
        self.hall = hall = Hall(
            TournamentStore(app.database),
            Shelf(app.database, "tournament_events", Event),
            ChangeLock(app.writer),
            Hosting(app.games.pairing, app.directory.users, app.lobby.presence),
            Reckoner(app.workers.new()),
            news.News(app.bus),
            app.register,
            app.time,
        )
        self.steward = Steward(hall)
        app.aftermath.hooks.append(self.steward.hear_of_ending)
        app.directory.before_purging.append(lambda user: forgetting.take_name_off(hall, user.id))
        app.authenticator.after_forgetting.append(hall.news.hang_up_on)

        for group in (operations, people_operations, round_operations, events):
            app.dispatcher.bind(group.operations, hall)
        app.dispatcher.bind(files.operations, files.Files(hall, app.scores))
        app.dispatcher.bind(
            seasons.operations, seasons.Seasons(hall, Shelf(app.database, "seasons", seasons.Season))
        )
        app.dispatcher.bind(
            scoresheets.operations, scoresheets.Attachments(hall, app.scoresheets.desk, app.scores)
        )
        app.dispatcher.bind(news.operations, hall.news)

    def start_upkeep(self) -> None:
        self._app.stored_policy.after_changing.append(self.hall.news.hang_up_on_everyone)
        self._app.background.every(BEAT_SECONDS, "Pairing arenas", self.steward.beat)

    async def clean_up(self) -> None:
        self.hall.let_go_of_unused()
