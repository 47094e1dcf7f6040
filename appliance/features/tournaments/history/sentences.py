"""What a line of the history can say. A past tense with no subject is what a director did."""

from appliance.words import Message, Wording

_SEVERAL = Wording("tournaments.several", "{sentences, sentences}")


def together(*sentences: Message) -> Message:
    return _SEVERAL(sentences=list(sentences)) if len(sentences) > 1 else sentences[0]


# The tournament as a whole
MADE = Wording("tournaments.made", "Made the tournament.")
IMPORTED = Wording("tournaments.imported", "Imported a TRF file.")
CLOSED = Wording("tournaments.closed", "Closed the tournament.")
REOPENED = Wording("tournaments.reopened", "Reopened the tournament.")
CHANGED_SETTINGS = Wording("tournaments.changedSettings", "Changed the settings: {settings, commas}.")
CHANGED_NOTHING = Wording("tournaments.changedNothing", "Changed the settings: nothing.")
SETTING = Wording(
    "tournaments.nameOfSetting",
    "{setting, select, name {name} format {format} day {day} rounds {rounds} on_server {on server} "
    "clock {clock} rated {rated} no_show_minutes {no show minutes} minutes {minutes} tie_breaks {tie breaks} "
    "scoring {scoring} play_off_games {play off games} play_off_clock {play off clock} "
    "ladder {ladder} "
    "is_club_rated {is club rated} "
    "is_public {is public} is_open_to_join {is open to join} other {another}}",
)
SET_DIRECTORS = Wording("tournaments.setDirectors", "Set the directors: {names, commas}.")
JOINED_EVENT = Wording("tournaments.joinedEvent", "Made it a section of {event}.")
LEFT_EVENT = Wording("tournaments.leftEvent", "Took it out of its event.")
DELETED_EVENT = Wording("tournaments.deletedEvent", "Deleted {event}.")
POSTED_NOTE = Wording("tournaments.postedNote", "Posted a note: {note}")
CALLED_BREAK = Wording("tournaments.calledBreak", "Called a break of {minutes, number} min: {note}")
TOOK_DOWN_NOTE = Wording("tournaments.tookDownNote", "Took down: {note}")

# Players
ENTERED = Wording("tournaments.enteredPlayers", "Entered {names, commas}.")
EDITED = Wording(
    "tournaments.editedPlayer", "Changed {oldName} to {newName}, rated {rating}, start number {number}."
)
EDITED_UNRATED = Wording(
    "tournaments.editedUnratedPlayer", "Changed {oldName} to {newName}, rated nothing, start number {number}."
)
REMOVED = Wording("tournaments.removedPlayer", "Removed {name}.")
WITHDREW = Wording("tournaments.playerWithdrew", "{name} withdrew.")
WAS_WITHDRAWN = Wording("tournaments.directorWithdrewPlayer", "Withdrew {name}.")
CAME_BACK = Wording("tournaments.cameBack", "{name} came back.")
IS_AWAY = Wording("tournaments.isAway", "{name} is away for round {number}.")
HAS_HALF_BYE = Wording("tournaments.hasHalfBye", "{name} has a half-point bye in round {number}.")
HAS_FULL_BYE = Wording("tournaments.hasFullBye", "{name} has a full-point bye in round {number}.")
IS_ON_DUTY = Wording("tournaments.isOnDuty", "{name} is on club duty in round {number}.")
PLAYS_AFTER_ALL = Wording("tournaments.playsAfterAll", "{name} plays in round {number}.")
IS_OUT = Wording("tournaments.isOutOfArena", "{name} is out until they come back.")
HANDED_OVER = Wording("tournaments.guestHandedOver", "{oldName} is now {newName}.")
FOLLOWED_REGISTER = Wording(
    "tournaments.followedRegister", "Players were updated from the register of members."
)
ERASED = Wording("tournaments.accountErased", "A player's account was erased.")

# Rounds' names
ROUND = Wording("tournaments.roundName.numbered", "Round {number}")
ARENA = Wording("tournaments.roundName.arena", "Arena")
FINAL = Wording("tournaments.roundName.final", "Final")
SEMI_FINALS = Wording("tournaments.roundName.semiFinals", "Semi-finals")
QUARTER_FINALS = Wording("tournaments.roundName.quarterFinals", "Quarter-finals")
EARLIER_STAGE = Wording("tournaments.roundName.playersLeft", "Last {number, number}")
PLAY_OFF = Wording("tournaments.roundName.playOff", "{stageName}, tie-break {number}")
ARMAGEDDON = Wording("tournaments.roundName.armageddon", "{stageName}, Armageddon")

# Pairings
STARTED = Wording("tournaments.startedRound", "Started {roundName}.")
HAVE_MET = Wording("tournaments.haveMet", "{white} and {black} have already met.")
SEVERAL_BYES = Wording("tournaments.severalByes", "More than one player has a bye.")
SECOND_BYE = Wording("tournaments.secondBye", "{name} has already had a bye, or won without playing.")
UNPAIRED = Wording("tournaments.unpairedRound", "Unpaired {roundName}.")
DROPPED = Wording("tournaments.droppedResults", "Dropped: {games, semicolons}.")
GAME_WITH_RESULT = Wording("tournaments.gameWithResult", "{white} v {black} {result}")
PAIRED = Wording("tournaments.pairedInArena", "Paired {games, semicolons}.")
GAME = Wording("tournaments.game", "{white} v {black}")
STOPPED_ARENA = Wording("tournaments.stoppedArena", "Stopped the arena from starting games.")

# Boards
RESULT = Wording("tournaments.result", "{roundName}, {white} v {black}: {result}.")
RESULT_CORRECTED = Wording(
    "tournaments.resultCorrected", "{roundName}, {white} v {black}: {result}, in place of {oldResult}."
)
NO_RESULT = Wording("tournaments.noResult", "{roundName}, {white} v {black}: no result.")
RESULT_TAKEN_AWAY = Wording(
    "tournaments.resultTakenAway", "{roundName}, {white} v {black}: no result, in place of {oldResult}."
)
CALLED_OFF = Wording(
    "tournaments.calledOff", "{white} v {black} was called off, and needs a result or a table."
)
MOVED = Wording("tournaments.movedToTable", "Moved {white} v {black} to table {number}.")
MADE_WAY = Wording("tournaments.wentToTable", "{white} v {black} went to table {number}.")
ATTACHED = Wording("tournaments.attachedScoresheet", "Attached a scoresheet to {white} v {black}.")
