"""Tournaments."""

from appliance.features.tournaments.club_rating.service import ClubRatings
from appliance.features.tournaments.formats.fide import berger_table
