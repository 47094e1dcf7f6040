"""How `tournaments` fits into the server."""

from appliance.features.accounts import (
    CREDENTIALS_CHANGED,
    HANDING_OVER,
    NAMES_LEFT,
    PURGING,
    TOURNAMENTS_ON_OFFER,
)
from appliance.features.members import SEEN_TOGETHER
from appliance.features.play import Scores
from appliance.features.tournaments import automatic, news, tables
from appliance.features.tournaments.accounts import AccountEntries
from appliance.features.tournaments.automatic import AutomaticDirector
from appliance.features.tournaments.club_rating import operations as club_rating
from appliance.features.tournaments.club_rating.changes import RATE
from appliance.features.tournaments.club_rating.service import DAILY_SECONDS, ClubRatings
from appliance.features.tournaments.events import operations as events
from appliance.features.tournaments.keizer import operations as ladder
from appliance.features.tournaments.membership.following import Following
from appliance.features.tournaments.membership.linking import HIDE, TIDY
from appliance.features.tournaments.operations import boards, entrants, files, whole
from appliance.features.tournaments.prizes import operations as prizes
from appliance.features.tournaments.report import operations as report
from appliance.features.tournaments.schools import operations as schools
from appliance.features.tournaments.seasons import operations as seasons
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.teams import match_operations
from appliance.features.tournaments.website import operations as website
from appliance.features.tournaments.weeks import operations as weeks
from appliance.foundation.core.policy import POLICY_CHANGED
from appliance.foundation.feature import CLEANING_UP, Every, Feature
from appliance.foundation.storage import Job

FEATURE = Feature(
    operations=[
        whole.operations,
        entrants.operations,
        boards.operations,
        match_operations.operations,
        files.operations,
        weeks.operations,
        ladder.operations,
        prizes.operations,
        events.operations,
        schools.operations,
        report.operations,
        seasons.operations,
        club_rating.operations,
        news.operations,
        website.operations,
    ],
    tables=tables.TABLES,
    jobs=[
        Job(RATE, ClubRatings.rate, in_order=True),
        Job("tournaments.findMembers", Following.find_members),
        Job("tournaments.refreshEntrants", Following.refresh_open),
        Job("tournaments.followMember", Following.follow),
        Job(TIDY, Following.tidy),
        Job(HIDE, Following.hide),
        Job(
            "tournaments.enterResult",
            AutomaticDirector.hear_of_ending,
            reads=Scores.find,
            only_if=automatic.is_from_a_tournament,
        ),
    ],
    reactions=[
        SEEN_TOGETHER.calls(Following.seen_together),
        CREDENTIALS_CHANGED.calls(news.News.hang_up_on),
        POLICY_CHANGED.calls(news.News.hang_up_on_everyone),
        PURGING.calls(AccountEntries.take_name_off),
        HANDING_OVER.calls(AccountEntries.hand_over),
        TOURNAMENTS_ON_OFFER.calls(AccountEntries.count_to_hand_over),
        NAMES_LEFT.calls(AccountEntries.names_left),
    ],
    background=[
        Every(DAILY_SECONDS, "Working out the club rating", ClubRatings.rate_everything),
        Every(automatic.BEAT_SECONDS, "Pairing arenas", AutomaticDirector.beat),
        CLEANING_UP.calls(Tournaments.let_go_of_unused),
    ],
)
