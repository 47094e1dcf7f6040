"""Lines of the history."""

from appliance.words import Wording

SET_DAYS = Wording("tournaments.setRoundDays", "Set the rounds' dates.")
SET_SELF_SERVICE = Wording("tournaments.setSelfService", "Changed what players can do from their phones.")
POSTPONED = Wording("tournaments.postponed", "Postponed {white} v {black}.")
POSTPONED_TO = Wording("tournaments.postponedTo", "Postponed {white} v {black} to {day, day}.")
NOT_POSTPONED = Wording("tournaments.notPostponed", "{white} v {black} is played now after all.")
REPORTED = Wording("tournaments.reportedResult", "Reported {white} v {black} as {result}.")
TOOK_BACK_REPORT = Wording("tournaments.tookBackReport", "Took back the report of {white} v {black}.")
CONFIRMED = Wording("tournaments.confirmedReport", "Confirmed the opponent's report.")
