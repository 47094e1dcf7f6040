"""What an import could not keep, or had to choose. These stay in the tournament's history."""

from appliance.words import Wording

ACCELERATED = Wording(
    "tournaments.trf.accelerated",
    "The file accelerates some pairings. The rounds to come are not accelerated.",
)
KEPT_APART = Wording(
    "tournaments.trf.keptApart",
    "The file keeps some players apart. Check each proposal, and swap them by hand.",
)
TEAMS = Wording("tournaments.trf.teams", "Teams were left out. Each player is paired and ranked alone.")
TEAM_BYES = Wording(
    "tournaments.trf.teamByes",
    "The byes that the file gives to whole teams were left out. Give them to their players.",
)
ADJUSTED_SCORES = Wording(
    "tournaments.trf.adjustedScores", "The file adjusts some scores. Those adjustments were left out."
)
RENUMBERED = Wording(
    "tournaments.trf.renumbered",
    "The start numbers had gaps, so the players were numbered again, in the same order.",
)
MISCOUNTED = Wording(
    "tournaments.trf.miscounted", "The file says that it has {written} players, but lists {count, number}."
)
NO_TIE_BREAKS = Wording(
    "tournaments.trf.noTieBreaks",
    "The file names no tie-breaks that are offered here, so the usual ones were set. "
    "Players on equal points may not be in the file's order: check the settings.",
)
OTHER_TIE_BREAKS = Wording(
    "tournaments.trf.otherTieBreaks", "These tie-breaks were left out: {codes, commas}."
)
POINTS_FOR_A_REST = Wording(
    "tournaments.trf.pointsForARest",
    "The file gives points for a round's rest. In a round robin here, it scores nothing.",
)
NO_BRACKET = Wording(
    "tournaments.trf.noBracket",
    "The file's games do not fit a bracket seeded by start numbers, so it was opened as a Swiss. "
    "Its standings go by points, and may not show who won the knockout.",
)
PLAY_OFF_GAMES_CHOSEN = Wording(
    "tournaments.trf.playOffGamesChosen",
    "The file does not say how many tie-break games come before Armageddon. "
    "{count, plural, one {# was set} other {# were set}}.",
)
ROUNDS_CHOSEN = Wording(
    "tournaments.trf.roundsChosen",
    "The file does not say how many rounds there are. "
    "{count, plural, one {# was set} other {# were set}}: check the settings.",
)
ROUNDS_TO_COME = Wording(
    "tournaments.trf.roundsToCome",
    "Rounds from {number} on have no results, and will be paired here one at a time.",
)
OTHER_SYSTEM = Wording(
    "tournaments.trf.otherSystem",
    "The file's pairing system cannot be continued, so it was opened as a plain Dutch Swiss.",
)
UNCLEAR_DATE = Wording(
    "tournaments.trf.unclearDate", 'The date "{written}" is unclear, so today\'s was set: check the settings.'
)
OTHER_POINTS = Wording(
    "tournaments.trf.otherPoints",
    "{outcome, select, "
    "absence {In the file, an absence scores {inFile, number}.} "
    "forfeitLoss {In the file, a loss by forfeit scores {inFile, number}.} "
    "forfeitWin {In the file, a win by forfeit scores {inFile, number}.} "
    "fullBye {In the file, a full-point bye scores {inFile, number}.} "
    "halfBye {In the file, a half-point bye scores {inFile, number}.} "
    "blackWin {In the file, a win with Black scores {inFile, number}.} "
    "blackDraw {In the file, a draw with Black scores {inFile, number}.} "
    "other {In the file, a loss with Black scores {inFile, number}.}} "
    "Here it scores {here, number}.",
)
UNEXPLAINED_POINTS = Wording(
    "tournaments.trf.unexplainedPoints",
    "The file's points for {names, commas} do not match the results, which were kept.",
)
