"""Homework: what a coach sets for a class, and how each pupil did."""

from appliance.features.homework.dealing import Dealer
from appliance.features.homework.entries import Entry
from appliance.features.homework.service import Assignments, Seen
from appliance.features.homework.store import Homework, HomeworkStore
from appliance.features.homework.tallies import Tallies, Tally
